#pragma once

#include <deque>

#include "core/bubble/flight.h"
#include "core/bubble/turn.h"

namespace levelscope::bubble {

/// In the order of `GameInfo::events`.
enum class EventType : std::uint8_t { Fire, Shot, Pop, Drop, Descend, Bounce, Popped, Fell, Swap, Freed };

struct Flight {
  Aim aim;
  int frames = 0;
};

class BubbleRun final : public Run {
 public:
  BubbleRun(LevelPtr level, std::uint64_t seed)
      : m_level(std::move(level)),
        m_board(asBubble(*m_level).startingBoard(seed)),
        m_turn(asBubble(*m_level), seed, m_board.colours()) {}

  const Board& board() const { return m_board; }
  const Turn& turn() const { return m_turn; }
  const std::optional<Flight>& flight() const { return m_flight; }
  /// Of the latest shot.
  Aim aim() const { return m_aim; }
  int bubblesCleared() const { return m_cleared; }
  Path pathOf(Aim aim) const { return {m_board.grid(), m_turn.launchHeight(), aim}; }
  Vec2 launcher() const { return launcherAt(m_board.grid(), m_turn.launchHeight()); }
  double flown() const { return m_flight ? m_flight->frames * level().rules.speed : 0; }

  std::unique_ptr<Run> clone() const override { return std::make_unique<BubbleRun>(*this); }
  const BubbleLevel& level() const override { return asBubble(*m_level); }
  Frame frame() const override { return m_frame; }
  Outcome outcome() const override { return m_turn.outcome(); }
  std::int64_t score() const override { return m_turn.score(); }
  bool awaitsInput() const override { return !m_flight && m_waiting.empty(); }
  std::uint64_t hash() const override;
  std::size_t memoryBytes() const override;

  void step(std::span<const Input> inputs, std::vector<Event>& events) override;
  std::unique_ptr<Trace> stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                    const TraceOptions& options) override;
  void decide(std::vector<Input>& inputs) override;

  // In bubble_report.cpp.
  std::vector<Reading> readings() const override;
  std::vector<Reading> totals() const override;
  std::vector<Reading> readingsOf(ThingId thing) const override;
  std::vector<ThingId> things() const override;
  std::string nameOf(ThingId thing) const override;
  std::string describe(const Event& event) const override;
  void inspect(JsonWriter& json) override;
  std::string inspect() override;

 private:
  template <class AnyTracer>
  void advance(std::span<const Input> inputs, std::vector<Event>& events, AnyTracer& tracer);
  template <class AnyTracer>
  void settle(const Contact& contact, std::vector<Event>& events, AnyTracer& tracer);
  template <class AnyTracer>
  void takeSwaps(std::vector<Event>& events, AnyTracer& tracer);
  void report(Cell cell, const Cleared& cleared, std::vector<Event>& events) const;

  LevelPtr m_level;
  Board m_board;
  Turn m_turn;
  Frame m_frame = 0;
  std::optional<Flight> m_flight;
  std::deque<std::optional<Aim>> m_waiting;  // Asked for while a shot was in the air. With no aim, a swap.
  Aim m_aim = kStraightUp;
  int m_cleared = 0;
};

inline const BubbleRun& asBubble(const Run& run) { return static_cast<const BubbleRun&>(run); }

}  // namespace levelscope::bubble
