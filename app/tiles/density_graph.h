#pragma once

#include <QImage>

#include "app/tiles/chart_painter.h"

namespace levelscope::tiles {

/// The whole chart as a strip, its start at the bottom: notes a second, and where the problems are.
class DensityGraph {
 public:
  /// `problemsMs` are the times to mark, in order. It draws again only if `version`, the strip or the theme has
  /// changed.
  void paint(QPainter& painter, const ChartFrame& strip, const TilesLevel& level, std::span<const double> problemsMs,
             std::uint64_t version);
  /// The part of a rectangle that stands for a stretch of time, clear of the captions.
  static ChartFrame stripIn(const QRectF& area, double fromMs, double toMs);

 private:
  using Look = std::tuple<std::uint64_t, QRectF, double, double, double, bool>;

  QImage m_picture;
  Look m_look;
};

}  // namespace levelscope::tiles
