#include "core/debug/timeline.h"

#include <bit>

namespace levelscope {

void Timeline::Shelf::add(const Snapshot& snapshot) {
  if (snapshots.emplace(snapshot->frame(), snapshot).second) bytes += snapshot->memoryBytes();
}

void Timeline::Shelf::removeWhere(const std::function<bool(Frame)>& unwanted) {
  std::erase_if(snapshots, [&](const auto& entry) {
    if (!unwanted(entry.first)) return false;
    bytes -= entry.second->memoryBytes();
    return true;
  });
}

Timeline::Timeline(Script script, std::size_t budgetBytes)
    : m_script(std::move(script)), m_budgetBytes(budgetBytes), m_length(m_script.frames) {
  m_keyframes.add(m_script.start());
}

std::size_t Timeline::memoryBytes() const {
  return m_keyframes.bytes + m_nearby.bytes + m_script.inputs.capacity() * sizeof(Input) +
         m_marks.capacity() * sizeof(EventMarks);
}

void Timeline::noteFrame(const Run& run, const std::vector<Event>& events) {
  EventMarks marks = 0;
  for (const Event& event : events) marks |= static_cast<EventMarks>(1U << event.kind);
  m_marks.push_back(marks);
  if (run.frame() % m_keyframeInterval == 0) m_keyframes.add(run.clone());
  thinKeyframes();
}

void Timeline::thinKeyframes() {
  while (memoryBytes() - m_nearby.bytes > m_budgetBytes - nearbyBudget() && m_keyframes.snapshots.size() > 1) {
    m_keyframeInterval *= 2;
    m_keyframes.removeWhere([this](Frame frame) { return frame % m_keyframeInterval != 0; });
  }
}

bool Timeline::survey(const KeepGoing& keepGoing) {
  m_marks.clear();
  m_lacksMarks = false;
  const std::unique_ptr<Run> run = snapshotBefore(0)->clone();
  for (std::vector<Event> events; m_script.advance(*run, events);) {
    noteFrame(*run, events);
    if (!keepGoing(run->frame())) return false;
  }
  m_length = run->frame();
  return true;
}

void Timeline::adoptSurvey(Timeline surveyed) {
  if (!std::exchange(m_lacksMarks, false)) {
    *this = std::move(surveyed);
    return;
  }
  std::copy_n(surveyed.m_marks.begin(), std::min(surveyed.m_marks.size(), m_marks.size()), m_marks.begin());
  for (const auto& [frame, snapshot] : surveyed.m_keyframes.snapshots) {
    if (frame % m_keyframeInterval == 0) m_keyframes.add(snapshot);
  }
  thinKeyframes();
}

void Timeline::record(Run& run, std::span<const Input> inputs, std::vector<Event>& events, bool byBot) {
  events.clear();
  if (run.outcome() != Outcome::Playing) return;
  run.step(inputs, events);
  append(run, inputs, events, byBot);
}

void Timeline::append(const Run& run, std::span<const Input> inputs, const std::vector<Event>& events, bool byBot) {
  for (Input input : inputs) {
    input.frame = m_length;
    m_script.inputs.push_back(input);
  }
  m_script.frames = ++m_length;
  m_script.byBot = byBot;
  noteFrame(run, events);
}

void Timeline::cutAt(Frame frame) {
  m_script.frames = m_length = std::min(frame, m_length);
  std::erase_if(m_script.inputs, [this](const Input& input) { return input.frame >= m_length; });
  m_lacksMarks = m_lacksMarks || std::ssize(m_marks) < m_length;
  m_marks.resize(m_length);
  for (Shelf* shelf : {&m_keyframes, &m_nearby}) shelf->removeWhere([this](Frame each) { return each > m_length; });
}

Snapshot Timeline::snapshotBefore(Frame frame) const {
  const auto keyframe = std::prev(m_keyframes.snapshots.upper_bound(std::max(frame, 0)));
  const auto nearby = m_nearby.snapshots.upper_bound(frame);
  if (nearby != m_nearby.snapshots.begin() && std::prev(nearby)->first > keyframe->first)
    return std::prev(nearby)->second;
  return keyframe->second;
}

std::vector<Snapshot> Timeline::approach(Frame frame, const KeepGoing& keepGoing) const {
  std::vector<Snapshot> found{snapshotBefore(frame)};
  if (found[0]->frame() >= frame) return found;
  std::unique_ptr<Run> run = found[0]->clone();
  const std::size_t room = std::min<std::size_t>(nearbyBudget() / run->memoryBytes(), 30);
  for (std::vector<Event> events; m_script.advance(*run, events) && run->frame() < frame && keepGoing(run->frame());) {
    // At 1, 2, 4... frames short, a long walk backward costs only a few steps a frame.
    const auto left = static_cast<std::size_t>(frame - run->frame());
    if (std::has_single_bit(left) && (left >> room) == 0) found.push_back(run->clone());
  }
  found.push_back(std::move(run));
  return found;
}

void Timeline::remember(const std::vector<Snapshot>& snapshots, std::optional<Frame> from) {
  constexpr std::size_t kMostNearby = 256;
  for (const Snapshot& snapshot : snapshots) {
    if (!m_keyframes.snapshots.contains(snapshot->frame())) m_nearby.add(snapshot);
  }
  const Frame cursor = from.value_or(snapshots.back()->frame());
  // What lies ahead is quick to reach by playing on, so it goes first; then what is furthest behind.
  const auto distance = [cursor](Frame frame) {
    return frame > cursor ? std::int64_t{frame - cursor} << 20U : cursor - frame;
  };
  while (m_nearby.bytes > nearbyBudget() || m_nearby.snapshots.size() > kMostNearby) {
    const Frame furthest =
        std::ranges::max({m_nearby.snapshots.begin()->first, m_nearby.snapshots.rbegin()->first}, {}, distance);
    m_nearby.removeWhere([furthest](Frame frame) { return frame == furthest; });
  }
}

Snapshot Timeline::seek(Frame frame) {
  const std::vector<Snapshot> found = approach(frame, toTheEnd);
  remember(found);
  return found.back();
}

std::unique_ptr<Run> Timeline::runAt(Frame frame, const KeepGoing& keepGoing) const {
  std::unique_ptr<Run> run = snapshotBefore(frame)->clone();
  for (std::vector<Event> events; run->frame() < frame && m_script.advance(*run, events);) {
    if (!keepGoing(run->frame())) return nullptr;
  }
  return run;
}

std::optional<Frame> Timeline::nextMarked(Frame frame, int direction, EventMarks wanted) const {
  const auto count = static_cast<Frame>(m_marks.size());
  for (frame = direction < 0 ? std::min(frame, count) - 1 : std::max(frame + 1, 0); frame >= 0 && frame < count;
       frame += direction) {
    if ((m_marks[frame] & wanted) != 0) return frame;
  }
  return std::nullopt;
}

EventMarks marksFor(const Game& game, std::initializer_list<EventKind::Use> uses) {
  EventMarks marks = 0;
  for (std::size_t kind = 0; kind < game.info().events.size(); ++kind) {
    if (std::ranges::find(uses, game.info().events[kind].use) != uses.end())
      marks |= static_cast<EventMarks>(1U << kind);
  }
  return marks;
}

}  // namespace levelscope
