#include "app/bubble/bubble_art.h"

#include <QPainterPath>

#include "app/canvas/sprite_cache.h"

namespace levelscope::bubble {
namespace {

constexpr double kRadius = 0.478;
constexpr QColor kGold(0xff, 0xd9, 0x66);

QPolygonF starShape(int corners, double outer, double inner, double firstDegrees = 90) {
  QPolygonF shape;
  for (int index = 0; index < 2 * corners; ++index) {
    const Vec2 point = headingOf(firstDegrees + 180.0 * index / corners) * (index % 2 == 0 ? outer : inner);
    shape << QPointF(point.x, point.y);
  }
  return shape;
}

QPainterPath symbolOf(Kind kind) {
  QPainterPath path;
  path.setFillRule(Qt::WindingFill);
  switch (kind) {
    case Kind::Red:
      path.moveTo(0, 0.18);
      path.cubicTo(-0.34, -0.04, -0.12, -0.27, 0, -0.08);
      path.cubicTo(0.12, -0.27, 0.34, -0.04, 0, 0.18);
      break;
    case Kind::Green:
      path.addPolygon(starShape(3, 0.21, 0.105).translated(0, 0.03));
      break;
    case Kind::Blue:
      path.addRoundedRect(-0.14, -0.14, 0.28, 0.28, 0.03, 0.03);
      break;
    case Kind::Yellow:
      path.addPolygon(starShape(5, 0.22, 0.095));
      break;
    case Kind::Purple:
      path.addPolygon(starShape(2, 0.21, 0.16));
      break;
    case Kind::Orange:
      path.addRoundedRect(-0.18, -0.055, 0.36, 0.11, 0.03, 0.03);
      path.addRoundedRect(-0.055, -0.18, 0.11, 0.36, 0.03, 0.03);
      break;
    case Kind::White:
      path.setFillRule(Qt::OddEvenFill);
      path.addEllipse(QPointF(), 0.17, 0.17);
      path.addEllipse(QPointF(), 0.09, 0.09);
      break;
    default: {
      QPainterPath bite;
      bite.addEllipse(QPointF(9, -5), 15, 15);
      path.addEllipse(QPointF(), 18, 18);
      // Qt flattens curves to a fixed tolerance, so the crescent is cut large and then shrunk.
      path = QTransform::fromScale(0.01, 0.01).map(path - bite);
    }
  }
  return path;
}

void paintBall(QPainter& painter, const QColor& colour, double radius) {
  QRadialGradient shade(QPointF(-0.13, -0.16), radius * 1.5);
  shade.setStops({{0, colour.lighter(128)}, {0.5, colour}, {1, colour.darker(185)}});
  painter.setBrush(shade);
  painter.drawEllipse(QPointF(), radius, radius);
}

void paintGloss(QPainter& painter) {
  QLinearGradient gloss(0, -0.44, 0, -0.14);
  gloss.setStops({{0, withAlpha(Qt::white, 0.6)}, {1, withAlpha(Qt::white, 0)}});
  painter.rotate(-24);
  painter.setBrush(gloss);
  painter.drawEllipse(QPointF(0, -0.27), 0.24, 0.15);
}

void paintStone(QPainter& painter) {
  const QColor grey = colourOf(Kind::Stone);
  const QPolygonF outer = starShape(4, kRadius, kRadius, 22.5);
  const QPolygonF inner = starShape(4, 0.29, 0.29, 22.5);
  constexpr std::array kLight{112, 134, 126, 104, 78, 62, 68, 88};
  for (int side = 0; side < 8; ++side) {
    painter.setBrush(grey.lighter(kLight[side]));
    painter.drawPolygon(QPolygonF({outer[side], outer[(side + 1) % 8], inner[(side + 1) % 8], inner[side]}));
  }
  painter.setBrush(grey);
  painter.drawPolygon(inner);
  painter.setPen(pen(grey.darker(160), 0.03));
  painter.drawPolyline(QPolygonF({{-0.12, -0.16}, {-0.02, -0.04}, {-0.06, 0.06}, {0.09, 0.17}}));
}

void paintBomb(QPainter& painter) {
  painter.setBrush(colourOf(Kind::Bomb));
  painter.drawEllipse(QPointF(), kRadius, kRadius);
  paintBall(painter, 0x2a2530, 0.42);
  painter.setBrush(colourOf(Kind::Bomb));
  painter.drawPolygon(starShape(8, 0.32, 0.16));
  painter.setBrush(QColor(0xffe27a));
  painter.drawPolygon(starShape(8, 0.18, 0.09, 67.5));
}

void paintRainbow(QPainter& painter) {
  QConicalGradient hues(QPointF(), 60);
  constexpr std::array kOrder{Kind::Red, Kind::Orange, Kind::Yellow, Kind::Green, Kind::Blue, Kind::Purple, Kind::Red};
  for (std::size_t index = 0; index < kOrder.size(); ++index)
    hues.setColorAt(static_cast<double>(index) / 6, colourOf(kOrder[index]));
  painter.setBrush(hues);
  painter.drawEllipse(QPointF(), kRadius, kRadius);
  QRadialGradient glow(QPointF(), kRadius);
  glow.setStops({{0, withAlpha(Qt::white, 0.65)}, {0.55, withAlpha(Qt::white, 0.05)}, {1, withAlpha(Qt::black, 0.18)}});
  painter.setBrush(glow);
  painter.drawEllipse(QPointF(), kRadius, kRadius);
  painter.setBrush(Qt::white);
  painter.drawPolygon(starShape(4, 0.26, 0.075));
}

void paintRandom(QPainter& painter) {
  paintBall(painter, colourOf(Kind::Random).darker(150), kRadius);
  painter.save();
  painter.rotate(12);
  painter.setBrush(QColor(0xf4f6fb));
  painter.drawRoundedRect(QRectF(-0.25, -0.25, 0.5, 0.5), 0.1, 0.1);
  for (int pip = 0; pip < 4; ++pip) {
    painter.setBrush(colourOf(kindAt(pip)).darker(112));
    painter.drawEllipse(QPointF(pip % 2 == 0 ? -0.11 : 0.11, pip < 2 ? -0.11 : 0.11), 0.075, 0.075);
  }
  painter.restore();
}

void paintBody(QPainter& painter, Kind kind) {
  if (kind == Kind::Stone) {
    paintStone(painter);
    return;
  }
  if (kind == Kind::Bomb) {
    paintBomb(painter);
  } else if (kind == Kind::Rainbow) {
    paintRainbow(painter);
  } else if (kind == Kind::Random) {
    paintRandom(painter);
  } else {
    paintBall(painter, colourOf(kind), kRadius);
    const bool pale = kind == Kind::Yellow || kind == Kind::White;
    painter.fillPath(symbolOf(kind), pale ? withAlpha(colourOf(kind).darker(290), 0.8) : withAlpha(Qt::white, 0.88));
  }
  painter.save();
  paintGloss(painter);
  painter.restore();
}

}  // namespace

void paintMark(QPainter& painter) {
  const QColor edge(0x2b1f05);
  painter.setBrush(Qt::NoBrush);
  for (const auto& [colour, width] : {std::pair(edge, 0.125), std::pair(kGold, 0.07)}) {
    painter.setPen(pen(colour, width));
    painter.drawEllipse(QPointF(), 0.425, 0.425);
  }
  painter.setPen(pen(edge, 0.025));
  painter.setBrush(kGold.lighter(125));
  for (int corner = 0; corner < 4; ++corner) {
    const Vec2 at = headingOf(45 + 90 * corner) * 0.425;
    painter.drawPolygon(starShape(2, 0.125, 0.125).translated(at.x, at.y));
  }
}

QColor colourOf(Kind kind) {
  constexpr std::array<QRgb, kKindCount + 1> kColours{0xec4756, 0x36bd68, 0x3585f2, 0xf7cd35, 0xa562ee,
                                                      0xf98a2c, 0xe4e9f2, 0x454b5c, 0x8b8882, 0xff6a3d,
                                                      0x7fe0e0, 0x8fa3c8, 0x1b2233};
  return kColours[indexOf(kind)];
}

void paintKind(QPainter& painter, Kind kind) {
  painter.setPen(Qt::NoPen);
  if (kind == Kind::Empty) {
    painter.setBrush(withAlpha(Qt::white, 0.04));
    painter.drawEllipse(QPointF(), 0.44, 0.44);
    return;
  }
  paintBody(painter, unmarked(kind));
  if (isMarked(kind)) paintMark(painter);
}

void paintKindIn(QPainter& painter, const QRectF& square, Kind kind) {
  painter.save();
  painter.translate(square.center());
  painter.scale(square.width(), square.width());
  paintKind(painter, kind);
  painter.restore();
}

void paintStar(QPainter& painter, const QRectF& square, double share) {
  const QColor hollow(0x232b40);
  const QColor filled = share < 1 ? kGold.darker(190) : kGold;
  QLinearGradient level(0, 0.37, 0, -0.46);
  level.setStops({{0, share > 0 ? filled : hollow},
                  {share * 0.99, share > 0 ? filled : hollow},
                  {share * 0.99 + 0.005, share < 1 ? hollow : filled}});
  painter.save();
  painter.translate(square.center());
  painter.scale(square.width(), square.width());
  painter.setPen(pen(share < 1 ? QColor(0x6f7d9c) : kGold.lighter(125), 0.04));
  painter.setBrush(level);
  painter.drawPolygon(starShape(5, 0.45, 0.21));
  painter.restore();
}

QImage spriteOf(const Surface& surface, Kind kind) {
  thread_local SpriteCache cache;
  return cache.get(static_cast<int>(kind), surface.view.scale, surface.pixelRatio(),
                   [kind](QPainter& painter) { paintKind(painter, kind); });
}

void paintBubble(const Surface& surface, Vec2 centre, Kind kind, double opacity, double diameter) {
  if (!surface.shows(centre, diameter)) return;
  const double before = surface.painter.opacity();
  surface.painter.setOpacity(before * opacity);
  if (diameter == 1) {
    surface.sprite(centre, spriteOf(surface, kind));
  } else {
    surface.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    surface.painter.drawImage(
        surface.view.toScreen(QRectF(centre.x - diameter / 2, centre.y - diameter / 2, diameter, diameter)),
        spriteOf(surface, kind));
    surface.painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
  }
  surface.painter.setOpacity(before);
}

}  // namespace levelscope::bubble
