#pragma once

#include "core/fruit/facts.h"
#include "core/fruit/flight.h"

namespace levelscope::fruit {

/// In the order of `GameInfo::actions`.
enum class Action : std::uint8_t { Swipe, Drag, Release };
/// In the order of `GameInfo::events`.
enum class EventType : std::uint8_t { Swipe, Cut, Stroke, Bomb, Drop, Throw, GreedyShort };

inline Input inputOf(Action action, Frame frame, const Swipe& swipe) {
  return {frame, static_cast<std::uint8_t>(action),
          action == Action::Release ? std::array<double, 4>{swipe.to.x, swipe.to.y} : swipe.ends()};
}

/// The game's state, and its one step: swipes, then movement and drops, then the next frame's throws.
class Round {
 public:
  static constexpr Frame kStrokeFrames = 10;

  Round(LevelPtr shared, std::uint64_t seed);

  const FruitLevel& level() const { return asFruit(*m_level); }
  Frame frame() const { return m_frame; }
  Ending ending() const { return m_ending; }
  Outcome outcome() const;
  std::int64_t score() const { return m_score; }
  int livesLost() const { return m_livesLost; }
  int livesLeft() const { return std::max(0, level().rules.lives - m_livesLost); }
  Kind lastLostTo() const { return m_lastLostTo; }
  /// Fruit cut since a life was last lost.
  int streak() const { return m_streak; }
  /// What the stroke under way has met.
  const Haul& stroke() const { return m_stroke; }
  std::optional<Frame> lastSwipe() const { return m_lastSwipe; }
  std::size_t throwsLeft() const { return m_order->size() - m_thrown; }
  /// The frame of the last placed throw.
  Frame lastThrowFrame() const { return m_lastThrow; }

  /// How many have been in the air with any fruit, summed over the frames: what it has cost a bot to watch them.
  std::int64_t crowding() const { return m_crowding; }

  /// For how long fruit has hung in the air with nothing thrown or cut.
  Frame stalemate() const { return hasFruitInAir() ? m_frame - m_lastChange : 0; }

  bool hasFruitInAir() const { return m_fruitInAir > 0; }
  /// In the order thrown.
  const std::vector<Flyer>& air() const { return m_air; }
  const Flyer* find(ThingId id) const;
  /// Of any throw of this run, in the air or not.
  std::optional<Flight> flightOf(ThingId id) const;
  /// What a swipe could cut now.
  std::vector<Disc> discs() const;
  std::uint64_t hash() const;

  template <class AnyTracer>
  void step(std::span<const Input> inputs, std::vector<Event>& events, AnyTracer& tracer);
  void step(std::span<const Input> inputs, std::vector<Event>& events);
  /// While there is nothing to cut or to score, goes to the frame before the next placed throw. For bots' games only,
  /// since a bomb that should have left stays until the next step.
  void skipLull();

 private:
  template <class AnyTracer>
  void take(const Input& input, std::vector<Event>& events, AnyTracer& tracer);
  template <class AnyTracer>
  void cut(const Swipe& swipe, std::vector<Event>& events, AnyTracer& tracer);
  template <class AnyTracer>
  void endStroke(std::vector<Event>& events, AnyTracer& tracer);
  template <class AnyTracer>
  void drop(std::vector<Event>& events, AnyTracer& tracer);
  void loseLife(Kind cause);
  void throwNew();
  void send(ThingId id, const Launch& launch);
  Frame nextThrowFrame() const { return throwsLeft() > 0 ? level().throws[(*m_order)[m_thrown]].frame : kForever; }
  bool isOutOfLives() const { return level().rules.lives > 0 && livesLeft() == 0; }
  bool isEmptyForGood() const { return m_air.empty() && throwsLeft() == 0 && !level().waves.enabled; }

  LevelPtr m_level;
  std::shared_ptr<const std::vector<std::uint32_t>> m_order;  ///< Placed throws by frame.
  std::uint64_t m_seed;
  Frame m_lastThrow;

  Frame m_frame = 0;
  std::size_t m_thrown = 0;
  Frame m_nextThrow = 0;
  std::vector<Flyer> m_air;
  Frame m_firstGone = 0;  ///< None of them leaves before this, so most frames need not look.
  int m_fruitInAir = 0;
  std::int64_t m_crowding = 0;
  Frame m_lastChange = 0;
  Haul m_stroke;
  std::optional<Frame> m_firstCut;
  Vec2 m_lastCutAt;
  std::optional<Frame> m_lastSwipe;
  std::int64_t m_score = 0;
  int m_livesLost = 0;
  Kind m_lastLostTo = Kind::Apple;
  int m_streak = 0;
  Ending m_ending = Ending::None;
};

inline Disc discOf(const Flyer& flyer, Frame frame) {
  return {flyer.id, flyer.launch().kind, flyer.at(frame), flyer.launch().radius};
}

}  // namespace levelscope::fruit
