#pragma once

#include "app/canvas/surface.h"
#include "core/fruit/flight.h"
#include "core/fruit/swipe.h"

namespace levelscope::fruit {

constexpr QRectF kScreenRect(0, 0, kScreenWidth, kScreenHeight);

inline QRectF boxBetween(Vec2 a, Vec2 b) { return QRectF(QPointF(a.x, a.y), QPointF(b.x, b.y)).normalized(); }

/// For long lines, which Qt draws many times faster if their ends are not round.
inline QPen rulingPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
  return {colour, width, style, Qt::FlatCap};
}

/// Of its skin, and of its juice.
QColor colourOf(Kind kind);
QColor juiceOf(Kind kind);

/// The wall that the fruit fly in front of.
void paintWall(const Surface& surface);

void paintFruitIn(QPainter& painter, const QRectF& rect, Kind kind);
void paintFruit(const Surface& surface, Kind kind, Vec2 centre, double radius, double degrees = 0);
/// How far it has tumbled. It is upright at its peak.
double turnOf(const Flight& flight, Frame frame);
/// Each where it is in that frame. A crowd is drawn more plainly.
void paintFlights(const Surface& surface, std::span<const Flight> flights, Frame frame);
/// The whole path, from its launch until it is gone.
void paintArc(const Surface& surface, const Flight& flight, const QPen& stroke);

/// One side of a cut fruit, with its flesh showing.
struct Half {
  Kind kind;
  Vec2 centre;  ///< Of the whole fruit.
  double radius;
  double cutDegrees;    ///< The way that the cut runs, clockwise from the right. The half is on its right-hand side.
  double fruitDegrees;  ///< How the fruit is turned against the cut.
  double offset;        ///< From the centre to the cut, toward the half, in radii.
};
void paintHalf(const Surface& surface, const Half& half);

}  // namespace levelscope::fruit
