#include "core/bubble/bubble_run.h"

#include "core/base/hasher.h"
#include "core/bubble/bot.h"
#include "core/bubble/bubble_trace.h"

namespace levelscope::bubble {

std::uint64_t BubbleRun::hash() const {
  // Recordings number an empty cell as Random is numbered, which no board in play holds.
  std::vector<Kind> kinds = m_board.kinds();
  for (Kind& kind : kinds) kind = kind == Kind::Empty ? Kind::Random : kind;
  Hasher hasher;
  hasher.add(kinds).add(m_frame, m_turn.height(), m_turn.shotsFired(), m_turn.score(), m_turn.current(), m_turn.next(),
                        m_turn.ending(), m_turn.randomFingerprint());
  if (m_flight) hasher.add(m_flight->aim, flown());
  // Waiting shots are left out: they are inputs, and a run is the same whenever they were asked for.
  return hasher.value();
}

std::size_t BubbleRun::memoryBytes() const {
  constexpr std::size_t kEmptyDequeBytes = 600;
  return sizeof *this + m_board.grid().cellCount() + kEmptyDequeBytes + m_waiting.size() * sizeof(std::optional<Aim>);
}

void BubbleRun::step(std::span<const Input> inputs, std::vector<Event>& events) {
  NoTrace silent;
  advance(inputs, events, silent);
}

std::unique_ptr<Trace> BubbleRun::stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                             const TraceOptions& options) {
  auto trace = std::make_unique<BubbleTrace>(m_board.grid(), level().rules.contact);
  Tracer& tracer = *trace;
  if (outcome() == Outcome::Playing && awaitsInput()) {
    tracer.open(fact::BotLooks{m_turn.current(), options.botPlays});
    chooseMove(m_board, m_turn, tracer);
    tracer.close();
  }
  advance(inputs, events, tracer);
  return trace;
}

void BubbleRun::decide(std::vector<Input>& inputs) {
  NoTrace silent;
  if (outcome() != Outcome::Playing || !awaitsInput()) return;
  chooseMove(m_board, m_turn, silent).appendTo(inputs, m_frame);
}

template <class AnyTracer>
void BubbleRun::takeSwaps(std::vector<Event>& events, AnyTracer& tracer) {
  for (; !m_waiting.empty() && !m_waiting.front(); m_waiting.pop_front()) {
    if (!level().rules.swap) continue;
    m_turn.swap();
    tracer.note(fact::Swapped{m_turn.current(), m_turn.next()});
    events.push_back(eventOf(EventType::Swap, {static_cast<double>(m_turn.current())}));
  }
}

template <class AnyTracer>
void BubbleRun::advance(std::span<const Input> inputs, std::vector<Event>& events, AnyTracer& tracer) {
  if (outcome() != Outcome::Playing) return;
  const Rules& rules = level().rules;
  ++m_frame;
  for (const Input& input : inputs)
    m_waiting.push_back(isSwap(input) ? std::nullopt : std::optional(rules.aimNear(input.values[0])));
  if (!m_flight) {
    takeSwaps(events, tracer);
    if (m_waiting.empty()) return;
    m_aim = m_waiting.front().value_or(kStraightUp);
    m_waiting.pop_front();
    m_flight = Flight{m_aim};
    tracer.note(fact::Fired{m_turn.current(), m_aim});
    events.push_back(eventOf(EventType::Fire, {degreesOf(m_aim)}));
  }

  const Path path = pathOf(m_aim);
  const double from = flown();
  ++m_flight->frames;
  tracer.open(fact::Swept{m_aim, from, flown()});
  const std::optional<Contact> contact = sweep(m_board, path, rules.contact, from, flown(), tracer);
  tracer.close();
  if (path.legIndexAt(contact ? contact->flown : flown()) > path.legIndexAt(from))
    events.push_back(eventOf(EventType::Bounce));
  if (contact) settle(*contact, events, tracer);
}

template <class AnyTracer>
void BubbleRun::settle(const Contact& contact, std::vector<Event>& events, AnyTracer& tracer) {
  m_flight.reset();
  tracer.open(fact::Snapping{contact.point});
  const Bubble shot{snap(m_board, contact, tracer), m_turn.current()};
  tracer.note(fact::Settled{shot.cell, shot.kind});
  tracer.close();

  const Turn before = m_turn;
  const int marksBefore = m_board.markCount();
  const Cleared cleared = resolveShot(m_board, shot, level().rules.match, tracer);
  const auto popped = static_cast<int>(cleared.popped.size());
  const auto dropped = static_cast<int>(cleared.dropped.size());
  const int freed = marksBefore - m_board.markCount();
  m_turn.finishShot({.popped = popped, .dropped = dropped, .freed = freed}, m_board.colours(), m_board.usedRows());
  m_cleared += popped + dropped;
  report(shot.cell, cleared, events);
  if (popped > 0) tracer.note(fact::Scored{popped, dropped, score() - before.score()});
  if (freed > 0) {
    tracer.note(fact::Freed{freed, m_turn.freed(), m_turn.needed()});
    events.push_back(eventOf(EventType::Freed, {static_cast<double>(freed), static_cast<double>(m_turn.freed())}));
  }
  if (m_turn.height() != before.height()) {
    tracer.note(fact::Descended{m_turn.height()});
    events.push_back(eventOf(EventType::Descend, {static_cast<double>(m_turn.height())}));
  }
  if (m_turn.ending() == Ending::None) {
    if (const int rows = before.launchHeight() - m_turn.launchHeight(); rows != 0 && level().rules.scrollGap > 0)
      tracer.note(fact::Scrolled{rows, m_turn.launchHeight() + 1 - m_board.usedRows()});
    tracer.note(fact::Loaded{m_turn.current(), m_turn.next()});
  } else {
    tracer.note(fact::Ended{m_turn.ending()});
  }
}

void BubbleRun::report(Cell cell, const Cleared& cleared, std::vector<Event>& events) const {
  const auto number = [](auto value) { return static_cast<double>(value); };
  const Place place = m_board.grid().placeOf(cell);
  constexpr std::size_t kOtherEvents = 5;
  if (const std::size_t more = kOtherEvents + cleared.popped.size() + cleared.dropped.size(); more > events.size())
    events.reserve(events.size() + more);
  events.push_back(eventOf(EventType::Shot,
                           {number(place.row), number(place.column), number(cleared.popped.size()),
                            number(cleared.dropped.size()), number(score()), degreesOf(m_aim)},
                           place.thing()));
  const auto reportAll = [&](const std::vector<Bubble>& bubbles, EventType whole, EventType each) {
    if (!bubbles.empty()) events.push_back(eventOf(whole, {number(bubbles.size())}));
    for (const Bubble& bubble : bubbles) {
      const Place where = m_board.grid().placeOf(bubble.cell);
      events.push_back(eventOf(each, {number(where.row), number(where.column), number(bubble.kind)}, where.thing()));
    }
  };
  reportAll(cleared.popped, EventType::Pop, EventType::Popped);
  reportAll(cleared.dropped, EventType::Drop, EventType::Fell);
}

}  // namespace levelscope::bubble
