#include "app/debugger/stepping.h"

#include <limits>

namespace levelscope {
namespace {

/// Goes to the nearest step that is no deeper than `depth`, from one step on or else from the frame's edge.
bool findStep(Session& session, std::optional<std::size_t> after, int direction, int depth) {
  const Trace& trace = *session.trace();
  std::ptrdiff_t step = after           ? static_cast<std::ptrdiff_t>(*after) + direction
                        : direction > 0 ? 0
                                        : std::ssize(trace) - 1;
  for (; step >= 0 && step < std::ssize(trace); step += direction) {
    if (trace.depth(step) > depth) continue;
    session.setStep(step);
    return true;
  }
  return false;
}

void stepNoDeeperThan(Session& session, int direction, int depth) {
  session.pause();
  session.whenTraced([&session, direction, depth] {
    if (findStep(session, session.step(), direction, depth)) return;
    session.stepFrames(direction, [&session, direction, depth, before = session.frame()] {
      if (session.frame() != before)
        session.whenTraced([&session, direction, depth] { findStep(session, std::nullopt, direction, depth); });
    });
  });
}

int currentDepth(Session& session) {
  const std::optional<std::size_t> step = session.step();
  return step ? session.trace()->depth(*step) : 0;
}

}  // namespace

void stepInto(Session& session, int direction) {
  stepNoDeeperThan(session, direction, std::numeric_limits<int>::max());
}
void stepOver(Session& session, int direction) { stepNoDeeperThan(session, direction, currentDepth(session)); }

void stepOut(Session& session) {
  const int depth = currentDepth(session);
  depth == 0 ? session.setStep(std::nullopt) : stepNoDeeperThan(session, 1, depth - 1);
}

void stepToEvent(Session& session, int direction) {
  const Frame from = session.frame();
  const EventMarks wanted = marksFor(session.timeline().game(), {EventKind::Use::Reported, EventKind::Use::Marked});
  const auto goToNext = [&session, from, direction, wanted] {
    session.seek(session.timeline()
                     .nextMarked(from, direction, wanted)
                     .value_or(direction > 0 ? session.timeline().length() : 0));
  };
  const auto nothingYet = [&session, from, wanted] {
    const bool marked = session.frame() > from + 1 && (session.timeline().marks().back() & wanted) != 0;
    return !marked && (session.pilot() == Pilot::Bot || !session.run().awaitsInput());
  };
  direction > 0 && !session.timeline().nextMarked(from, 1, wanted) ? session.playNewFrames(nothingYet, goToNext)
                                                                   : goToNext();
}

}  // namespace levelscope
