// Shapes are drawn around the origin with a radius of 1.
#include "app/fruit/fruit_art.h"

#include <QPainterPath>

#include "app/canvas/sprite_cache.h"

namespace levelscope::fruit {
namespace {

/// Stalks and fuses stand out of the circle by this much.
constexpr double kReach = 1.4;

QRadialGradient shading(const QColor& light, const QColor& middle, const QColor& dark) {
  QRadialGradient gradient({-0.3, -0.35}, 1.45);
  gradient.setStops({{0, light}, {0.5, middle}, {1, dark}});
  return gradient;
}

void paintShine(QPainter& painter, double alpha) {
  painter.setPen(pen(withAlpha(Qt::white, alpha), 0.12));
  painter.drawArc(QRectF(-0.72, -0.66, 1.44, 1.44), 122 * 16, 42 * 16);
}

void paintApple(QPainter& painter) {
  QPainterPath body({0, -0.68});
  body.cubicTo(0.45, -1.08, 1.08, -0.8, 1, 0);
  body.cubicTo(0.95, 0.62, 0.48, 1.12, 0, 0.9);
  body.cubicTo(-0.48, 1.12, -0.95, 0.62, -1, 0);
  body.cubicTo(-1.08, -0.8, -0.45, -1.08, 0, -0.68);
  painter.fillPath(body, shading({0xff, 0x7d, 0x62}, {0xe0, 0x2f, 0x3a}, {0x7e, 0x10, 0x24}));
  paintShine(painter, 0.6);
  QPainterPath stalk({0, -0.6});
  stalk.quadTo(-0.04, -0.95, -0.16, -1.14);
  painter.strokePath(stalk, pen({0x8a, 0x5a, 0x30}, 0.11));
  QPainterPath leaf({-0.02, -0.84});
  leaf.cubicTo(0.08, -1.22, 0.42, -1.3, 0.66, -1.18);
  leaf.cubicTo(0.56, -0.88, 0.25, -0.76, -0.02, -0.84);
  painter.fillPath(leaf, QColor(0x5f, 0xc2, 0x4e));
}

QPainterPath bananaOutline() {
  QPainterPath body({-0.98, 0.3});
  body.cubicTo(-0.55, 1.02, 0.62, 0.92, 0.9, -0.12);
  body.quadTo(0.96, -0.45, 0.74, -0.72);
  body.lineTo(0.7, -1);
  body.lineTo(0.5, -0.98);
  body.lineTo(0.52, -0.68);
  body.cubicTo(0.28, -0.12, -0.2, 0.14, -0.92, 0.14);
  body.closeSubpath();
  return body.translated(0, -0.05);
}

void paintBanana(QPainter& painter) {
  QLinearGradient peel(-0.1, -0.2, 0.4, 0.8);
  peel.setStops({{0, {0xff, 0xf0, 0x8a}}, {0.55, {0xfc, 0xd2, 0x2f}}, {1, {0xd1, 0x90, 0x12}}});
  painter.fillPath(bananaOutline(), peel);
  QPainterPath ridge({-0.88, 0.2});
  ridge.cubicTo(-0.3, 0.58, 0.58, 0.32, 0.64, -0.66);
  painter.strokePath(ridge, pen({0xc0, 0x86, 0x10, 150}, 0.05));
  painter.setPen(pen({0x6b, 0x45, 0x1e}, 0.17));
  painter.drawLine(QLineF(0.56, -1.01, 0.65, -1.02));
  painter.drawLine(QLineF(-0.94, 0.16, -0.95, 0.19));
}

void paintWatermelon(QPainter& painter) {
  painter.setPen(Qt::NoPen);
  painter.setBrush(shading({0xa4, 0xe3, 0x78}, {0x4d, 0xb0, 0x4a}, {0x17, 0x58, 0x2c}));
  painter.drawEllipse(QPointF(), 1, 1);
  constexpr int kBends = 12;
  for (const double across : {-0.84, -0.46, 0.0, 0.46, 0.84}) {
    QPolygonF left;
    QPolygonF right;
    for (int bend = 0; bend <= kBends; ++bend) {
      const Vec2 rim = headingOf(180.0 * bend / kBends - 90);
      const double middle = across + (bend % 2 == 0 ? 0.035 : -0.035);
      const double half = 0.11 - 0.05 * std::abs(across);
      left.append({(middle - half) * rim.x, rim.y * 0.99});
      right.prepend({(middle + half) * rim.x, rim.y * 0.99});
    }
    painter.setBrush(QColor(0x0f, 0x48, 0x25, 215));
    painter.drawPolygon(left + right);
  }
  paintShine(painter, 0.45);
}

void paintBomb(QPainter& painter) {
  QPainterPath fuse({0.5, -0.8});
  fuse.quadTo(0.62, -1.2, 0.98, -1.04);
  painter.strokePath(fuse, pen({0xd9, 0xc2, 0x94}, 0.1));
  painter.setPen(QPen(QColor(0x8b, 0x93, 0xa5), 0.42, Qt::SolidLine, Qt::FlatCap));
  painter.drawLine(QLineF(0.4, -0.66, 0.58, -0.96));
  painter.setPen(pen({0xff, 0x5a, 0x48}, 0.07));
  painter.setBrush(shading({0x6d, 0x75, 0x88}, {0x25, 0x29, 0x35}, {0x08, 0x09, 0x0e}));
  painter.drawEllipse(QPointF(), 0.965, 0.965);
  paintShine(painter, 0.4);
  painter.setPen(pen({0xff, 0x5a, 0x48}, 0.17));
  painter.drawLine(QLineF(-0.3, -0.26, 0.3, 0.34));
  painter.drawLine(QLineF(-0.3, 0.34, 0.3, -0.26));
  QPolygonF spark;
  for (int point = 0; point < 12; ++point) {
    const Vec2 tip = Vec2{1.02, -1.03} + headingOf(30.0 * point) * (point % 2 == 0 ? 0.3 : 0.12);
    spark.append({tip.x, tip.y});
  }
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(0xff, 0xc9, 0x45));
  painter.drawPolygon(spark);
}

void paintWhole(QPainter& painter, Kind kind) {
  constexpr std::array kPainters{paintApple, paintBanana, paintWatermelon, paintBomb};
  kPainters[static_cast<std::size_t>(kind)](painter);
}

/// The cut face, as a disc of radius 1.
void paintFlesh(QPainter& painter, Kind kind) {
  const bool melon = kind == Kind::Watermelon;
  painter.setPen(Qt::NoPen);
  const auto disc = [&painter](double radius, const QColor& colour) {
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), radius, radius);
  };
  disc(1, colourOf(kind).darker(125));
  disc(0.92, melon ? QColor(0xe4, 0xf5, 0xc8) : QColor(0xff, 0xf3, 0xcf));
  disc(melon ? 0.8 : 0.36, melon ? juiceOf(kind) : QColor(0xf0, 0xdb, 0xa0));
  painter.setBrush(QColor(0x3a, 0x20, 0x16));
  const int seeds = melon ? 8 : 2;
  for (int seed = 0; seed < seeds; ++seed) {
    const Vec2 at = headingOf(360.0 * seed / seeds) * (melon ? 0.5 : 0.16);
    painter.drawEllipse(QPointF(at.x, at.y), 0.055, 0.12);
  }
}

const QImage& spriteOf(Kind kind, double radiusPixels, double pixelRatio) {
  thread_local SpriteCache cache;
  return cache.get(static_cast<std::uint32_t>(kind), 2 * kReach * radiusPixels, pixelRatio, [kind](QPainter& painter) {
    painter.scale(0.5 / kReach, 0.5 / kReach);
    paintWhole(painter, kind);
  });
}

/// Painting a sprite costs as much as drawing it a hundred times, so sizes within a few percent of each other share
/// one.
double sharedSizeOf(double radiusPixels) {
  constexpr double kSizesAnOctave = 8;
  return std::exp2(std::round(std::log2(radiusPixels) * kSizesAnOctave) / kSizesAnOctave);
}

/// Through the painter's own transform.
void paintTurned(const Surface& surface, Kind kind, double radiusPixels) {
  constexpr double kLargestSprite = 120;
  if (radiusPixels > kLargestSprite) {
    paintWhole(surface.painter, kind);
    return;
  }
  surface.painter.setRenderHint(QPainter::SmoothPixmapTransform);
  surface.painter.drawImage(squareAround({}, 2 * kReach),
                            spriteOf(kind, sharedSizeOf(radiusPixels), surface.pixelRatio()));
}

void enterFrame(const Surface& surface, Vec2 centre, double radius, double degrees) {
  surface.painter.translate(surface.view.toScreen(centre));
  surface.painter.rotate(degrees);
  surface.painter.scale(radius * surface.view.scale, radius * surface.view.scale);
}

}  // namespace

QColor colourOf(Kind kind) {
  constexpr std::array<QColor, 4> kSkins{{{0xe8, 0x40, 0x46}, {0xf5, 0xc8, 0x2a}, {0x4d, 0xb0, 0x4a}, ink::kGrey}};
  return kSkins[static_cast<std::size_t>(kind)];
}

QColor juiceOf(Kind kind) {
  constexpr std::array<QColor, 4> kJuices{{{0xff, 0xe6, 0xa8}, {0xff, 0xee, 0x7a}, {0xf6, 0x4b, 0x5f}, ink::kOrange}};
  return kJuices[static_cast<std::size_t>(kind)];
}

void paintWall(const Surface& surface) {
  constexpr int kPlanks = 8;
  constexpr double kWidth = kScreenWidth / kPlanks;
  constexpr std::array<int, kPlanks> kShades{0, 4, -2, 3, 6, -1, 3, -3};
  const auto fill = [&surface](const QRectF& world, const QColor& colour) {
    // A seam has no width in the world, and is one pixel on the screen.
    const QRectF area = surface.view.toScreen(world);
    const QRect pixels(area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(1, 1));
    surface.painter.fillRect(QRect(pixels.topLeft(), pixels.size().expandedTo({1, 1})), colour);
  };
  for (int plank = 0; plank < kPlanks; ++plank) {
    const int shade = kShades[plank];
    const double left = plank * kWidth;
    fill({left, 0, kWidth, kScreenHeight}, {45 + shade, 34 + shade * 3 / 4, 31 + shade / 2});
    if (plank > 0) fill({left, 0, 0, kScreenHeight}, {29, 22, 21});
    fill({left, 70.0 + plank * 197 % 460, kWidth, 0}, {34, 26, 24});
  }
}

void paintFruitIn(QPainter& painter, const QRectF& rect, Kind kind) {
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  const double radius = std::min(rect.width(), rect.height()) * 0.41;
  painter.translate(rect.center() + QPointF(0, radius * 0.12));
  painter.scale(radius, radius);
  paintWhole(painter, kind);
  painter.restore();
}

void paintFruit(const Surface& surface, Kind kind, Vec2 centre, double radius, double degrees) {
  if (!surface.shows(centre, radius * kReach)) return;
  const double pixels = radius * surface.view.scale;
  if (degrees == 0 && pixels < 200) {
    surface.sprite(centre, spriteOf(kind, pixels, surface.pixelRatio()));
    return;
  }
  surface.painter.save();
  enterFrame(surface, centre, radius, degrees);
  paintTurned(surface, kind, pixels);
  surface.painter.restore();
}

double turnOf(const Flight& flight, Frame frame) {
  const double spin = std::copysign(1.2, flight.launch().vx) + std::clamp(flight.launch().vx, -6.0, 6.0) * 0.5;
  return std::fmod(spin * (frame - flight.peakFrame()), 360);
}

void paintFlights(const Surface& surface, std::span<const Flight> flights, Frame frame) {
  constexpr std::size_t kMostTumbling = 16;
  // The newest lie on top, and once they would cover the view twice over, the older are mostly hidden.
  double room = 2 * surface.view.size.width() * surface.view.size.height();
  auto first = flights.end();
  while (first != flights.begin() && room > 0) {
    --first;
    const double side = 2 * first->launch().radius * surface.view.scale;
    if (surface.shows(first->at(frame), first->launch().radius)) room -= std::clamp(side * side, 400.0, 4e4);
  }
  const bool crowd = flights.size() > kMostTumbling;
  for (const Flight& flight : std::span(first, flights.end())) {
    const Launch& launch = flight.launch();
    const double radius = crowd ? sharedSizeOf(launch.radius * surface.view.scale) / surface.view.scale : launch.radius;
    paintFruit(surface, launch.kind, flight.at(frame), radius, crowd ? 0 : turnOf(flight, frame));
  }
}

void paintArc(const Surface& surface, const Flight& flight, const QPen& stroke) {
  constexpr int kPieces = 32;
  const Frame first = flight.launch().frame;
  const Frame frames = std::min(flight.goneFrame() - first, 20 * kFramesPerSecond);
  QPolygonF points;
  for (int piece = 0; piece <= kPieces; ++piece)
    points.append(surface.view.toScreen(flight.at(first + frames * piece / kPieces)));
  if (stroke.widthF() > 1) {
    surface.painter.setPen(rulingPen(stroke.color(), stroke.widthF()));
    for (int index = 0; index < kPieces; ++index) surface.painter.drawLine(points[index], points[index + 1]);
  } else {
    surface.painter.setPen(stroke);
    surface.painter.drawPolyline(points);
  }
}

void paintHalf(const Surface& surface, const Half& half) {
  if (!surface.shows(half.centre, half.radius * kReach)) return;
  QPainter& painter = surface.painter;
  painter.save();
  enterFrame(surface, half.centre, half.radius, half.cutDegrees);
  painter.save();
  painter.setClipRect(QRectF(-kReach, half.offset, 2 * kReach, 2 * kReach), Qt::IntersectClip);
  painter.rotate(half.fruitDegrees);
  paintTurned(surface, half.kind, half.radius * surface.view.scale);
  painter.restore();
  if (half.kind == Kind::Banana) {
    // It is no ball, so its face is wherever the cut meets its outline.
    painter.setClipRect(QRectF(-kReach, half.offset - 0.04, 2 * kReach, 0.2), Qt::IntersectClip);
    painter.rotate(half.fruitDegrees);
    painter.fillPath(bananaOutline(), QColor(0xff, 0xf8, 0xdc));
  } else {
    const double width = 0.98 * std::sqrt(1 - half.offset * half.offset);
    painter.translate(0, half.offset);
    painter.scale(width, 0.42 * width);
    paintFlesh(painter, half.kind);
  }
  painter.restore();
}

}  // namespace levelscope::fruit
