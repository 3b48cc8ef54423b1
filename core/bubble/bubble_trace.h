#pragma once

#include "core/bubble/tracer.h"

namespace levelscope::bubble {

/// A frame's facts, put into words.
class BubbleTrace final : public Tracer {
 public:
  BubbleTrace(const Grid& grid, double contact) : m_grid(grid), m_contact(contact) {}

  std::string describe(std::size_t step) const override;
  bool involves(std::size_t step, ThingId thing) const override;
  std::string explain(ThingId thing) const override;

 private:
  Grid m_grid;
  double m_contact;
};

std::string describe(const Worth& worth);
std::string describe(Ending ending);

}  // namespace levelscope::bubble
