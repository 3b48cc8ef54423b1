#pragma once

#include "core/fish/facts.h"
#include "core/fish/growth_stages.h"
#include "core/game/run.h"

namespace levelscope::fish {

struct Course;
struct Tank;

/// In the order of `GameInfo::events`.
enum class EventType : std::uint8_t { Eat, Eaten, Grow, Meal, Arrive, Respawn };

/// A frame indexes the fish where they are, steers them, resolves meals, moves them, then brings new ones. One that is
/// given up at a `checkpoint` leaves the run as it was.
class FishRun final : public Run {
 public:
  FishRun(LevelPtr shared, std::uint64_t seed);

  const Shoal& fish() const { return m_fish; }
  Ending ending() const { return m_ending; }
  /// Where the player is, or last was.
  Vec2 playerAt() const { return m_playerAt; }
  double playerSize() const { return m_playerSize; }
  const std::optional<Vec2>& target() const { return m_target; }
  const std::vector<GrowthStage>& stages() const { return *m_stages; }
  int stage() const { return stageAt(stages(), m_playerSize); }
  Frame framesSinceMeal() const { return m_frame - m_lastMeal; }

  /// Valid until another run steps on this thread.
  Tank indexed() const;
  /// Where the `perfect` bot would go now. The player must be alive.
  Course botCourse() const;
  /// Appends the input that sends the player there, unless it is on its way.
  void steerTowards(Vec2 target, std::vector<Input>& inputs) const;

  std::unique_ptr<Run> clone() const override { return std::make_unique<FishRun>(*this); }
  const FishLevel& level() const override { return asFish(*m_level); }
  Frame frame() const override { return m_frame; }
  Outcome outcome() const override;
  std::int64_t score() const override { return m_score; }
  bool awaitsInput() const override { return false; }
  std::uint64_t hash() const override;
  std::size_t memoryBytes() const override;

  void step(std::span<const Input> inputs, std::vector<Event>& events) override;
  std::unique_ptr<Trace> stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                    const TraceOptions& options) override;
  void decide(std::vector<Input>& inputs) override;
  void useMethod(std::size_t method) override { m_method = static_cast<PairMethod>(method); }

  // In fish_report.cpp.
  std::vector<Reading> readings() const override;
  std::vector<Reading> readingsOf(ThingId thing) const override;
  std::vector<ThingId> things() const override { return m_fish.id; }
  std::string nameOf(ThingId thing) const override;
  std::string describe(const Event& event) const override;
  void inspect(JsonWriter& json) override;
  std::string inspect() override;

 private:
  /// A population's part of the state.
  struct Stock {
    std::int32_t alive = 0;
    double owed = 0;  ///< Fish earned by respawning, short of a whole one.
  };

  template <class AnyTracer>
  void advance(std::span<const Input> inputs, std::vector<Event>& events, std::optional<Slot> focus, AnyTracer& tracer);
  template <class AnyTracer>
  void steerAll(const Tank& tank, std::optional<Slot> focus, AnyTracer& tracer);
  template <class AnyTracer>
  void feed(const Tank& tank, std::vector<Event>& events, Slot focus, AnyTracer& tracer);
  void noteMeal(Slot eater, Slot prey, std::vector<Event>& events);
  template <class AnyTracer>
  void restock(std::vector<Event>& events, AnyTracer& tracer);
  Ending judge() const;

  LevelPtr m_level;
  std::shared_ptr<const std::vector<GrowthStage>> m_stages;
  std::uint64_t m_seed;
  std::size_t m_mostFish;
  bool m_anySteers = false;
  PairMethod m_method = PairMethod::Grid;
  /// Shared by clones until one steps, so that an index built for one state is never used for another.
  std::uint64_t m_stateTag;

  Shoal m_fish;
  std::vector<Stock> m_stocks;
  Random m_random;
  Frame m_frame = 0;
  std::optional<Vec2> m_target;
  Vec2 m_playerAt;
  double m_playerSize;
  std::int64_t m_score = 0;
  int m_fishEaten = 0;
  Frame m_lastMeal = 0;  ///< Decides nothing in the run, so it is not hashed.
  Ending m_ending = Ending::None;
};

inline const FishRun& asFish(const Run& run) { return static_cast<const FishRun&>(run); }

inline Frame framesIn(double seconds) { return static_cast<Frame>(std::ceil(seconds * kFramesPerSecond - 1e-6)); }

}  // namespace levelscope::fish
