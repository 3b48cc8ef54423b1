#include "core/formats/tiled_forecast.h"

#include "core/bubble/grid.h"

namespace levelscope::tiled {

void Forecast::add(const Attributes& layer, const QRect& area, const Fill& fill) {
  readLayerData(layer, [&] { requireRoomForCells(m_cells += std::int64_t{area.width()} * area.height()); });
  const std::array reaches{-area.left(), area.right(), -area.top(), area.bottom()};
  for (std::size_t side = 0; side < reaches.size(); ++side) {
    std::optional<Outermost>& outermost = m_outermost[side];
    if (!outermost || reaches[side] > outermost->reach) outermost = Outermost{reaches[side], layer, area, fill};
  }
}

void Forecast::finish() {
  if (!m_outermost[0]) return;
  const auto spanOf = [&](std::size_t side) {
    return std::int64_t{m_outermost[side]->reach} + m_outermost[side + 1]->reach + 1;
  };
  const bool turned = m_map.isTransposed();
  if (spanOf(turned ? 2 : 0) <= bubble::kMostColumns && spanOf(turned ? 0 : 2) <= bubble::kMostRows) return;
  // Only tiles count, not empty cells.
  std::vector<QRect> filled;
  for (const auto& outermost : m_outermost) {
    if (std::ranges::find(filled, outermost->area) != filled.end()) continue;
    filled.push_back(outermost->area);

    Patch patch(m_map, outermost->area);
    readLayerData(outermost->layer, [&] { outermost->fill(patch); });
  }
}

}  // namespace levelscope::tiled
