#include "app/bubble/board_painter.h"

#include <QCoreApplication>

#include "app/bubble/bubble_art.h"

namespace levelscope::bubble {
namespace {

constexpr double kWall = 0.16;
constexpr double kCeiling = 0.34;
constexpr QColor kFrame(0x39, 0x43, 0x5c);
constexpr QColor kLoseLine(0xff, 0x6f, 0x6a);

}  // namespace

QRectF fieldOf(const BubbleLevel& level) {
  const Grid& grid = level.board.grid();
  return {QPointF(-kWall, -kCeiling), QPointF(grid.width() + kWall, rowY(grid.rows() - 1) + 0.95)};
}

QRectF areaOf(const Grid& grid, Place place) {
  const Vec2 centre = grid.centreOf(place);
  return {centre.x - 0.5, centre.y - 0.5, 1, 1};
}

QRectF worldOf(const Bounds& bounds) {
  return {QPointF(bounds.left / 2.0 - 0.5, rowY(bounds.top) - 0.5),
          QPointF(bounds.right / 2.0 + 0.5, rowY(bounds.bottom) + 0.5)};
}

Bounds visiblePart(const Surface& surface, const Bounds& bounds) {
  const QRectF world = surface.view.visibleWorld().adjusted(-2, -2, 2, 2);
  const Bounds part{std::max(bounds.top, static_cast<int>(world.top() / kRowHeight)),
                    std::min(bounds.bottom, static_cast<int>(world.bottom() / kRowHeight)),
                    std::max(bounds.left, static_cast<int>(2 * world.left())),
                    std::min(bounds.right, static_cast<int>(2 * world.right()))};
  return part.right < part.left ? Bounds() : part;
}

QRect visibleCells(const Surface& surface, const Grid& grid) {
  const QRectF world = surface.view.visibleWorld();
  const auto within = [](double value, int count) { return static_cast<int>(std::clamp(value, 0.0, count - 1.0)); };
  return {QPoint(within(world.left() - 1, grid.columns()), within(world.top() / kRowHeight - 1, grid.rows())),
          QPoint(within(world.right(), grid.columns()), within(world.bottom() / kRowHeight, grid.rows()))};
}

void fillWorld(const Surface& surface, const QRectF& world, const QColor& colour) {
  const QRectF area = surface.view.toScreen(world) & surface.view.screen();
  surface.painter.fillRect(QRect(area.topLeft().toPoint(), area.bottomRight().toPoint() - QPoint(1, 1)), colour);
}

void paintField(const Surface& surface, const BubbleLevel& level, int height) {
  paintField(surface, level, height, height);
}

void paintField(const Surface& surface, const BubbleLevel& level, int height, double launchHeight) {
  // Cells keep their places, so a lowered ceiling is a thicker one, with the floor that much nearer.
  const double lowered = (level.shape.height - launchHeight) * kRowHeight;
  const QRectF field = fieldOf(level).translated(0, -lowered);
  const double width = level.board.grid().width();
  const double floorY = field.bottom() - kWall;
  const double loseY = std::min(floorY, rowY(height) - kRowHeight / 2);
  const double corner = std::min(10.0, 0.2 * surface.view.scale);
  surface.painter.setPen(Qt::NoPen);
  surface.painter.setBrush(kFrame);
  // Only the ends are rounded, since smoothing the whole field would take longer than all the bubbles.
  for (const double top : {field.top(), field.bottom() - 0.6}) {
    surface.painter.drawRoundedRect(surface.view.toScreen(QRectF(field.left(), top, field.width(), 0.6)) &
                                        surface.view.screen().adjusted(-20, -20, 20, 20),
                                    corner, corner);
  }
  for (const double left : {field.left(), width})
    fillWorld(surface, {left, field.top() + 0.3, kWall, field.height() - 0.6}, kFrame);
  fillWorld(surface, {QPointF(0, field.top() + 0.3), QPointF(width, 0)}, kFrame);
  fillWorld(surface, {0, 0, width, loseY}, QColor(0x141a29));
  fillWorld(surface, {QPointF(0, loseY), QPointF(width, floorY)}, QColor(0x0e121c));
  for (int row = 0; row * kRowHeight < lowered - 0.01; ++row) {
    const double y = -row * kRowHeight - kCeiling;
    surface.line({0, y}, {width, y}, pen(kFrame.darker(135), 2));
  }
  if (loseY > floorY - 0.5) return;
  surface.line({0, loseY}, {width, loseY}, QPen(withAlpha(kLoseLine, 0.75), 1.3, Qt::DashLine));
  if (surface.view.scale >= 24 && width >= 6) {
    surface.painter.setFont(interfaceFont(10, QFont::Medium));
    surface.painter.setPen(withAlpha(kLoseLine, 0.8));
    surface.painter.drawText(surface.view.toScreen(Vec2{0, loseY}) + QPointF(6, 14),
                             QCoreApplication::translate("Bubble", "Lose line"));
  }
}

void paintBoard(const Surface& surface, const Board& board, int socketRows) {
  constexpr int kFewCells = 2000;
  const Grid& grid = board.grid();
  if (surface.view.scale < (grid.cellCount() < kFewCells ? 3 : kDetailedScale)) {
    std::array<QRgb, kKindCount + 1> colours{};
    for (int kind = 0; kind < kKindCount; ++kind) colours[kind] = colourOf(kindAt(kind)).rgb();
    paintCellColours(surface, grid, [&](Cell cell) { return colours[indexOf(board.at(cell))]; });
    return;
  }
  std::array<QImage, kMarkBit + kKindCount> sprites;
  forEachVisibleCell(surface, grid, [&](Place place) {
    const Kind kind = board.at(grid.cellAt(place));
    if (kind == Kind::Empty && place.row >= socketRows) return;
    QImage& sprite = sprites[static_cast<std::size_t>(kind)];
    if (sprite.isNull()) sprite = spriteOf(surface, kind);
    surface.sprite(grid.centreOf(place), sprite);
  });
}

void paintRulers(const Surface& surface, const Grid& grid, int rows) {
  if (surface.view.scale < 22) return;
  const QRect visible = visibleCells(surface, grid);
  surface.painter.setFont(interfaceFont(10));
  surface.painter.setPen(Theme::current().dimText);
  for (int row = visible.top(); row <= std::min(visible.bottom(), rows - 1); ++row) {
    const QPointF wall = surface.view.toScreen(Vec2{-kWall, rowY(row)});
    surface.painter.drawText(QRectF(wall - QPointF(43, 8), QSizeF(40, 16)), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(row));
  }
  surface.painter.setPen(ink::kGrey.lighter(120));
  for (int column = visible.left(); column <= std::min(visible.right(), grid.columnsIn(0) - 1); ++column) {
    const QPointF middle = surface.view.toScreen(Vec2{grid.centreOf(Place{0, column}).x, -kCeiling / 2});
    surface.painter.drawText(QRectF(middle - QPointF(20, 8), QSizeF(40, 16)), Qt::AlignCenter, QString::number(column));
  }
}

void paintPath(const Surface& surface, const Grid& grid, const Path& path, double from, double to, const QPen& stroke) {
  constexpr int kMostBounces = 60;
  constexpr double kMostDashedPixels = 3000;
  const QRectF world = surface.view.visibleWorld();
  from = std::max(from, path.distanceTo(world.bottom() + 1));
  to = std::min(to, path.distanceTo(world.top() - 1));
  if (to <= from) return;
  if (path.legIndexAt(to) - path.legIndexAt(from) > kMostBounces) {
    surface.box({QPointF(0.5, path.at(to).y), QPointF(grid.width() - 0.5, path.at(from).y)}, Qt::NoPen,
                withAlpha(stroke.color(), 0.2));
  } else if ((to - from) * surface.view.scale > kMostDashedPixels) {
    // Qt is many times quicker with a plain line of one pixel.
    surface.polyline(path.corners(from, to), QPen(stroke.color(), 0));
  } else {
    surface.polyline(path.corners(from, to), stroke);
  }
}

Vec2 nextBubbleAt(Vec2 launcher) { return launcher + Vec2{-std::min(1.35, launcher.x - 0.35), 0.22}; }

void paintStars(const Surface& surface, Vec2 launcher, const Rules& rules, std::int64_t score) {
  if (!rules.hasStars() || surface.view.scale < kDetailedScale) return;
  const double side = std::min(0.8, (launcher.x - 0.9) / 3);
  if (side < 0.25) return;
  double from = 0;
  Vec2 centre{2 * launcher.x - 0.15 - 2.5 * side, launcher.y + 0.22};
  for (const double wanted : rules.stars) {
    const auto points = static_cast<double>(score);
    const double share = points >= wanted ? 1 : points <= from ? 0 : (points - from) / (wanted - from);
    paintStar(surface.painter, surface.view.toScreen(QRectF(centre.x - side / 2, centre.y - side / 2, side, side)),
              share);
    from = wanted;
    centre.x += side;
  }
}

void paintLauncher(const Surface& surface, Vec2 at, Aim aim, Kind current, Kind next, bool swaps) {
  const Vec2 heading = headingOf(degreesOf(aim));
  const Vec2 across{-heading.y, heading.x};
  const QColor metal(0x6f7d9c);
  surface.painter.setPen(Qt::NoPen);
  surface.painter.setBrush(metal);
  surface.painter.drawPolygon(
      QPolygonF({surface.view.toScreen(at + heading * 1.05), surface.view.toScreen(at + heading * 0.5 + across * 0.3),
                 surface.view.toScreen(at + heading * 0.5 - across * 0.3)}));
  surface.ring(at, 0.6, pen(metal, std::max(1.0, 0.07 * surface.view.scale)), QColor(0x1c2336));
  paintBubble(surface, at, current);
  if (next == Kind::Empty) return;
  const Vec2 waiting = nextBubbleAt(at);
  paintBubble(surface, waiting, next, 1, 0.66);
  if (swaps) surface.ring(waiting, 0.41, pen(ink::kWhite, 1.2, Qt::DotLine));
  if (surface.view.scale >= 24 && waiting.x > 1.6) {
    surface.painter.setFont(interfaceFont(10, QFont::Medium));
    surface.painter.setPen(ink::kGrey);
    const QPointF edge = surface.view.toScreen(waiting - Vec2{swaps ? 0.55 : 0.45, 0});
    surface.painter.drawText(
        QRectF(edge - QPointF(80, 10), QSizeF(80, 20)), Qt::AlignRight | Qt::AlignVCenter,
        swaps ? QCoreApplication::translate("Bubble", "S swaps") : QCoreApplication::translate("Bubble", "Next"));
  }
}

}  // namespace levelscope::bubble
