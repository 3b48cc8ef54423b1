#pragma once

#include "core/fruit/round.h"

namespace levelscope::fruit {

/// A round as the debugger and the command line see it, with both planners' opinions of each frame.
class FruitRun final : public Run {
 public:
  FruitRun(LevelPtr shared, std::uint64_t seed) : m_round(std::move(shared), seed) {}

  const Round& round() const { return m_round; }

  std::unique_ptr<Run> clone() const override { return std::make_unique<FruitRun>(*this); }
  const FruitLevel& level() const override { return m_round.level(); }
  Frame frame() const override { return m_round.frame(); }
  Outcome outcome() const override { return m_round.outcome(); }
  std::int64_t score() const override { return m_round.score(); }
  bool awaitsInput() const override { return false; }
  std::uint64_t hash() const override { return m_round.hash(); }
  std::size_t memoryBytes() const override { return sizeof(*this) + m_round.air().size() * sizeof(Flyer); }

  void step(std::span<const Input> inputs, std::vector<Event>& events) override;
  std::unique_ptr<Trace> stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                    const TraceOptions& options) override;
  void decide(std::vector<Input>& inputs) override;

  // In fruit_report.cpp.
  std::vector<Reading> readings() const override;
  std::vector<Reading> totals() const override;
  std::vector<Reading> readingsOf(ThingId thing) const override;
  std::vector<ThingId> things() const override;
  std::string nameOf(ThingId thing) const override;
  std::string describe(const Event& event) const override;
  void inspect(JsonWriter& json) override;
  std::string inspect() override;

 private:
  Round m_round;
};

inline const Round& roundOf(const Run& run) { return static_cast<const FruitRun&>(run).round(); }

}  // namespace levelscope::fruit
