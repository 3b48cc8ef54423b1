#pragma once

#include <QPainter>

#include "core/rating/statistics.h"

namespace levelscope {

/// A pack's win rates in order, with harder levels drawn higher and spikes flagged.
struct DifficultyChart {
  std::vector<Summary> levels;
  QRectF area{};
  std::optional<std::size_t> current{};

  void paint(QPainter& painter) const;
  std::size_t levelAt(double x) const;
  QPointF placeOf(std::size_t level, double winRate) const;
  std::vector<std::size_t> spikes() const;

  /// With a heading, as the bytes of a PNG file.
  std::string png(const QString& title, const QString& subtitle) const;
};

}  // namespace levelscope
