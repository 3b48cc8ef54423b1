#pragma once

#include "core/fish/fish_run.h"

namespace levelscope::fish {

/// A frame's facts, put into words.
class FishTrace final : public Tracer {
 public:
  /// `start` is the run before the frame.
  FishTrace(FishRun start, PairMethod method) : m_start(std::move(start)), m_method(method) {}

  PairMethod method() const { return m_method; }

  std::string describe(std::size_t step) const override;
  bool involves(std::size_t step, ThingId thing) const override;
  std::string explain(ThingId thing) const override;

 private:
  FishRun m_start;
  PairMethod m_method;
};

std::string describe(Ending ending);
std::string describe(const fact::CutDown& cut);
std::string describeMeal(ThingId eater, ThingId prey, double preySize, double newSize);

}  // namespace levelscope::fish
