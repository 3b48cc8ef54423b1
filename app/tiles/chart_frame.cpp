#include "app/tiles/chart_frame.h"

namespace levelscope::tiles {

QRectF ChartFrame::areaOf(int lane, double ms, double endMs) const {
  const double inset = laneWidth() > 30 ? 3 : 1;
  const double half = tileHeight() / 2;
  return {QPointF(field.left() + lane * laneWidth() + inset, std::min(yOf(ms) - half, yOf(endMs))),
          QPointF(field.left() + (lane + 1) * laneWidth() - inset, yOf(ms) + half)};
}

QRectF ChartFrame::band(double fromMs, double toMs) const {
  const auto within = [this](double ms) { return std::clamp(yOf(ms), field.top(), field.bottom()); };
  return {QPointF(field.left(), within(toMs)), QPointF(field.right(), within(fromMs))};
}

}  // namespace levelscope::tiles
