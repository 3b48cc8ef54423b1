#pragma once

#include "core/tiles/performance.h"
#include "core/tiles/recent.h"

namespace levelscope::tiles {

/// A performance cut into frames. A frame takes its inputs in order, each at its own time.
class TilesRun final : public Run {
 public:
  TilesRun(LevelPtr shared, std::uint64_t seed);

  const Performance& performance() const { return m_performance; }
  const Recent& recent() const { return m_recent; }
  const FrameTimes& times() const { return m_times; }
  /// When the next frame begins.
  double nowMs() const { return m_times.msAt(m_frame); }

  std::unique_ptr<Run> clone() const override { return std::make_unique<TilesRun>(*this); }
  const TilesLevel& level() const override { return asTiles(*m_level); }
  Frame frame() const override { return m_frame; }
  Outcome outcome() const override { return m_performance.outcome(); }
  std::int64_t score() const override { return m_performance.tally().score; }
  bool awaitsInput() const override { return false; }
  std::uint64_t hash() const override;
  std::size_t memoryBytes() const override;

  void step(std::span<const Input> inputs, std::vector<Event>& events) override;
  std::unique_ptr<Trace> stepTraced(std::span<const Input> inputs, std::vector<Event>& events,
                                    const TraceOptions& options) override;
  void decide(std::vector<Input>& inputs) override;

  // In tiles_report.cpp.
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

  LevelPtr m_level;
  FrameTimes m_times;
  Performance m_performance;
  Recent m_recent;
  Frame m_frame = 0;
};

inline const TilesRun& asTiles(const Run& run) { return static_cast<const TilesRun&>(run); }

}  // namespace levelscope::tiles
