#pragma once

#include "core/fish/shoal.h"

namespace levelscope::fish {

/// The data of a FishIndex: fish sorted by size class, then row, then column, so that a stretch of a row is one span.
struct SortedGrid {
  static constexpr std::size_t kMostClasses = 4;
  /// Floats that may be read past the last fish.
  static constexpr std::size_t kPadding = 16;

  /// Adding this rounds a float to a whole number, which then stands in its low bits. It is quicker than converting.
  static constexpr float kRounder = 0x1p23F;

  /// One size class. Its rows are as tall as its largest fish, and an empty row follows its last.
  struct Layer {
    float largestRadius = 0;
    float perColumn = 0;  ///< 1 / the width of a column.
    float perRow = 0;
    std::int32_t columns = 1;
    std::int32_t rows = 1;
    std::int32_t firstCell = 0;
  };

  float left = 0;
  float top = 0;
  std::vector<Layer> layers;  ///< Smallest fish first.
  std::vector<std::uint32_t> cellStart;
  std::vector<Slot> slot;
  std::vector<float> x;
  std::vector<float> y;
  std::vector<float> radius;
  std::vector<std::uint32_t> cellOfSlot;  ///< This and the next serve only while sorting.
  std::vector<std::uint32_t> placeOfSlot;

  /// Fish beyond the grid count as in its border cells.
  static std::int32_t indexOf(float offset, float perCell, std::int32_t count) {
    return static_cast<std::int32_t>(std::min(std::max(offset * perCell, 0.0F), static_cast<float>(count - 1)) +
                                     kRounder - kRounder);
  }

  /// Visits `(begin, end)` for each row of a layer's cells that come within `reach` of a point.
  void forEachSpan(const Layer& layer, float centreX, float centreY, float reach, auto visit) const {
    reach *= 1.0001F;
    const std::int32_t firstColumn = indexOf(centreX - reach - left, layer.perColumn, layer.columns);
    const std::int32_t lastColumn = indexOf(centreX + reach - left, layer.perColumn, layer.columns);
    const std::int32_t lastRow = indexOf(centreY + reach - top, layer.perRow, layer.rows);
    for (std::int32_t row = indexOf(centreY - reach - top, layer.perRow, layer.rows); row <= lastRow; ++row) {
      const std::uint32_t* cells = cellStart.data() + layer.firstCell + row * layer.columns;
      visit(cells[firstColumn], cells[lastColumn + 1]);
    }
  }
};

}  // namespace levelscope::fish
