#include "core/debug/breakpoint.h"

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace levelscope {
namespace {

double fieldOf(const Event& event, const EventKind& kind, std::size_t field) {
  std::size_t offset = 0;
  for (std::size_t before = 0; before < field; ++before) offset += kind.fields[before].count;
  return event.values[offset];
}

bool firesOn(const Breakpoint& breakpoint, const Event& event, const Game& game) {
  return std::visit(Overloaded{[&](const Breakpoint::OnEvent& on) { return event.kind == on.kind; },
                               [&](const Breakpoint::OnThing& on) { return event.involves(on.thing); },
                               [&](const Breakpoint::OnEventField& on) {
                                 return event.kind == on.kind &&
                                        on.comparison.holdsFor(fieldOf(event, game.info().events[on.kind], on.field));
                               },
                               [](const Breakpoint::OnReading&) { return false; }},
                    breakpoint.trigger);
}

bool holdsIn(const Breakpoint& breakpoint, const Run& run) {
  const auto* on = std::get_if<Breakpoint::OnReading>(&breakpoint.trigger);
  const std::optional<double> value = on != nullptr ? on->watch.valueIn(run) : std::nullopt;
  return value && on->comparison.holdsFor(*value);
}

/// Plays from `first` to `last`, and gives each hit to `visit` until it returns false. False if it gave up.
bool forEachHit(const Timeline& timeline, const std::vector<Breakpoint>& breakpoints, Frame first, Frame last,
                const KeepGoing& keepGoing, auto visit) {
  const std::unique_ptr<Run> run = timeline.runAt(first, keepGoing);
  if (!run) return false;
  BreakpointWatcher watcher(breakpoints, *run);
  for (std::vector<Event> events; run->frame() < last && timeline.script().advance(*run, events);) {
    if (!std::ranges::all_of(watcher.afterStep(*run, events), visit)) break;
    if (!keepGoing(run->frame())) return false;
  }
  return true;
}

}  // namespace

bool Comparison::holdsFor(double number) const {
  switch (op) {
    case Operator::AtLeast:
      return number >= value;
    case Operator::Above:
      return number > value;
    case Operator::Equal:
      return number == value;
    case Operator::NotEqual:
      return number != value;
    case Operator::Below:
      return number < value;
    case Operator::AtMost:
      return number <= value;
  }
  return false;
}

std::string Comparison::text() const {
  return fmt::format("{} {}", kSigns[static_cast<std::size_t>(op)], rounded(value, 6));
}

std::string Breakpoint::title(const Run& run) const {
  const std::vector<EventKind>& kinds = run.level().game().info().events;
  return std::visit(Overloaded{[&](const OnEvent& on) { return translated(kinds[on.kind].label); },
                               [&](const OnThing& on) { return say("{}: any event", run.nameOf(on.thing)); },
                               [&](const OnEventField& on) {
                                 return fmt::format("{}: {} {}", translated(kinds[on.kind].label),
                                                    translated(kinds[on.kind].fields[on.field].key),
                                                    on.comparison.text());
                               },
                               [&](const OnReading& on) { return on.watch.title(run) + ' ' + on.comparison.text(); }},
                    trigger);
}

BreakpointWatcher::BreakpointWatcher(std::vector<Breakpoint> breakpoints, const Run& run)
    : m_breakpoints(std::move(breakpoints)) {
  for (const Breakpoint& breakpoint : m_breakpoints) m_held.push_back(holdsIn(breakpoint, run));
}

std::vector<BreakpointHit> BreakpointWatcher::afterStep(const Run& run, std::span<const Event> events) {
  std::vector<BreakpointHit> hits;
  for (std::size_t index = 0; index < m_breakpoints.size(); ++index) {
    const Breakpoint& breakpoint = m_breakpoints[index];
    if (!breakpoint.enabled) continue;
    if (std::ranges::any_of(events,
                            [&](const Event& event) { return firesOn(breakpoint, event, run.level().game()); })) {
      hits.push_back({run.frame() - 1, index});
    }
    const bool holds = holdsIn(breakpoint, run);
    if (holds && !m_held[index]) hits.push_back({run.frame(), index});
    m_held[index] = holds;
  }
  std::ranges::stable_sort(hits, {}, &BreakpointHit::frame);
  return hits;
}

std::optional<BreakpointHit> findBreakpoint(const Timeline& timeline, const std::vector<Breakpoint>& breakpoints,
                                            Frame from, int direction, const KeepGoing& keepGoing) {
  std::optional<BreakpointHit> found;
  if (direction > 0) {
    forEachHit(timeline, breakpoints, from, timeline.length(), keepGoing, [&](const BreakpointHit& hit) {
      if (hit.frame > from) found = hit;
      return !found;
    });
    return found;
  }
  // A run only plays forward, so go back a snapshot at a time and take the last hit of the first stretch that has any.
  for (Frame last = from; last > 0 && !found;) {
    const Frame first = timeline.snapshotBefore(last - 1)->frame();
    const bool finished = forEachHit(timeline, breakpoints, first, last, keepGoing, [&](const BreakpointHit& hit) {
      if (hit.frame < from) found = hit;
      return true;
    });
    if (!finished) return std::nullopt;
    last = first;
  }
  return found;
}

}  // namespace levelscope
