#pragma once

#include <algorithm>
#include <cmath>

#include <QRectF>

#include "core/tiles/schedule.h"

namespace levelscope::tiles {

/// Where the lanes are on the screen, and which times they show. Later is higher, as in play.
struct ChartFrame {
  QRectF field;
  double bottomMs = 0;
  double pixelsPerMs = 1;

  double topMs() const { return msAt(field.top()); }
  double yOf(double ms) const { return field.bottom() - (ms - bottomMs) * pixelsPerMs; }
  double msAt(double y) const { return bottomMs + (field.bottom() - y) / pixelsPerMs; }
  double laneWidth() const { return field.width() / kLanes; }
  /// The nearest, for a place beside the field.
  int laneAt(double x) const {
    return static_cast<int>(std::clamp((x - field.left()) / laneWidth(), 0.0, kLanes - 1.0));
  }
  double tileHeight() const { return std::round(std::clamp(pixelsPerMs * 70, 3.0, std::max(3.0, laneWidth() / 4))); }
  /// A tap, or with the whole of a hold.
  QRectF areaOf(int lane, double ms, double endMs) const;
  /// The part of the field between two times.
  QRectF band(double fromMs, double toMs) const;
  /// Visits the notes in sight. Of those that are within `grainPixels` of each other it may give only some.
  void forNotes(const Schedule& schedule, double grainPixels, auto visit) const {
    const double marginMs = tileHeight() / 2 / pixelsPerMs;
    schedule.forEach(bottomMs - marginMs, topMs() + marginMs, grainPixels / pixelsPerMs, visit);
  }
};

}  // namespace levelscope::tiles
