#include "core/debug/history.h"

#include <set>

namespace levelscope {

std::unique_ptr<Trace> traceNextFrame(const Run& run, std::span<const Input> inputs, const TraceOptions& options,
                                      std::size_t method) {
  const std::unique_ptr<Run> copy = run.clone();
  copy->useMethod(method);
  std::vector<Event> events;
  return copy->stepTraced(inputs, events, options);
}

std::vector<Remark> historyOf(const Timeline& timeline, ThingId thing, const KeepGoing& keepGoing) {
  std::vector<Remark> history;
  const std::unique_ptr<Run> run = timeline.snapshotBefore(0)->clone();
  for (std::vector<Event> events; timeline.script().advance(*run, events) && keepGoing(run->frame());) {
    for (const Event& event : events) {
      if (event.involves(thing)) history.push_back({run->frame() - 1, run->describe(event)});
    }
  }
  return history;
}

std::vector<Remark> earlierAnswers(const Timeline& timeline, ThingId thing, std::optional<Frame> lastOwnEvent,
                                   Frame before, const KeepGoing& keepGoing) {
  std::set<Frame, std::greater<>> frames;
  for (const auto frame :
       {lastOwnEvent, timeline.nextMarked(before, -1, marksFor(timeline.game(), {EventKind::Use::Reported}))}) {
    if (frame) frames.insert(*frame);
  }
  std::vector<Remark> answers;
  for (const Frame frame : frames) {
    const std::unique_ptr<Run> run = timeline.runAt(frame, keepGoing);
    if (!run) break;
    std::string text =
        traceNextFrame(*run, timeline.script().inputsAt(frame), {thing, timeline.script().byBot})->explain(thing);
    if (!text.empty()) answers.push_back({frame, std::move(text)});
  }
  return answers;
}

}  // namespace levelscope
