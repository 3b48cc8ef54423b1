#include "app/fish/sea_painter.h"

#include <numbers>

namespace levelscope::fish {
namespace {

constexpr double kSmallestDrawn = 4.5;

void paintWater(const Surface& surface, const World& world) {
  const QRectF whole = surface.view.toScreen(rectOf(world));
  const QRect shown = (whole & surface.view.screen()).toRect();
  QLinearGradient depth(whole.topLeft(), whole.bottomLeft());
  depth.setStops({{0, QColor(0x123a5a)}, {1, QColor(0x0a182b)}});
  surface.painter.fillRect(shown, depth);

  // Specks that stay in place let the eye see the camera move.
  constexpr double kSpacing = 110;
  if (kSpacing * surface.view.scale < 60) return;
  const QRectF visible = surface.view.visibleWorld() & rectOf(world);
  for (auto row = static_cast<int>(visible.top() / kSpacing); row * kSpacing < visible.bottom(); ++row) {
    for (auto column = static_cast<int>(visible.left() / kSpacing); column * kSpacing < visible.right(); ++column) {
      Random random(column, row);
      const Vec2 at{(column + random.unit()) * kSpacing, (row + random.unit()) * kSpacing};
      if (world.contains(at))
        surface.painter.fillRect(QRect(surface.view.toScreen(at).toPoint(), QSize(2, 2)), withAlpha(ink::kSky, 0.22));
    }
  }
}

void paintReefs(const Surface& surface, const Reefs& reefs) {
  const QRectF visible = surface.view.visibleWorld();
  const auto tileWithin = [&](QPointF point) {
    return reefs.tileAt({std::clamp(point.x(), 0.0, kFarthest), std::clamp(point.y(), 0.0, kFarthest)});
  };
  const QRect tiles =
      QRect(QPoint(tileWithin(visible.topLeft()).column - 1, tileWithin(visible.topLeft()).row - 1),
            QPoint(tileWithin(visible.bottomRight()).column + 1, tileWithin(visible.bottomRight()).row + 1)) &
      QRect(0, 0, reefs.columns(), reefs.rows());
  if (tiles.isEmpty()) return;
  const auto forEachReef = [&](auto visit) {
    for (int row = tiles.top(); row <= tiles.bottom(); ++row) {
      for (int column = tiles.left(); column <= tiles.right(); ++column) {
        if (reefs.at({column, row})) visit(Tile{column, row});
      }
    }
  };
  if (reefs.tileSize * surface.view.scale >= 9) {
    for (const bool rim : {true, false}) {
      forEachReef([&](Tile tile) {
        paintReefTile(surface, reefs.centreOf(tile), reefs.tileSize,
                      (tile.column * 7 + tile.row * 13 + tile.column * tile.row) % 11, rim);
      });
    }
    return;
  }
  QImage image(tiles.size(), QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  forEachReef([&](Tile tile) { image.setPixel(tile.column - tiles.left(), tile.row - tiles.top(), 0xff6b4a63); });
  surface.painter.drawImage(
      surface.view.toScreen(QRectF(QPointF(tiles.topLeft()) * reefs.tileSize, QSizeF(tiles.size()) * reefs.tileSize)),
      image);
}

double degreesOf(const FishLevel& level, const Shoal& fish, Slot slot) {
  if (fish.velocity(slot) != Vec2()) return std::atan2(-fish.vy[slot], fish.vx[slot]) * 180 / std::numbers::pi;
  return fish.population[slot] == kNoPopulation ? level.fish[fish.id[slot] - 1].heading : 0;
}

}  // namespace

void paintSea(const Surface& surface, const FishLevel& level) {
  paintWater(surface, level.world);
  if (level.reefs.any()) paintReefs(surface, level.reefs);
}

void paintShoal(const Surface& surface, const FishLevel& level, const Shoal& fish, const ShoalStyle& style) {
  const QRectF visible = surface.view.visibleWorld();
  const double scale = surface.view.scale;
  const auto lookOf = [&](Slot slot) {
    return Look{fish.habits(level, slot).colour,
                style.playerSize ? moodOf(level.rules, fish.size[slot], *style.playerSize) : Mood::Neutral};
  };
  std::vector<Slot> large;
  for (Slot slot = fish.hasPlayer() ? 1 : 0; slot < fish.count(); ++slot) {
    const double size = fish.size[slot];
    if (fish.x[slot] + size < visible.left() || fish.x[slot] - size > visible.right() ||
        fish.y[slot] + size < visible.top() || fish.y[slot] - size > visible.bottom())
      continue;
    if (size < style.leastSize) continue;
    if (size * scale >= kSmallestDrawn) {
      large.push_back(slot);
      continue;
    }
    const int side = std::max(1, qRound(size * scale * 0.7));
    const QPointF corner = surface.view.toScreen(fish.at(slot)) - QPointF(side, side) / 2;
    surface.painter.fillRect(QRect(corner.toPoint(), QSize(side, side)),
                             dotColourOf(lookOf(slot), style.playerSize.has_value()));
  }
  for (const Slot slot : large) {
    const bool late = style.fadeLateArrivals && fish.population[slot] != kNoPopulation &&
                      level.populations[fish.population[slot]].arrival > 0;
    Look look = lookOf(slot);
    look.degrees = degreesOf(level, fish, slot);
    surface.painter.setOpacity(late ? 0.45 : 1);
    paintFish(surface, fish.at(slot), fish.size[slot], look);
  }
  surface.painter.setOpacity(1);
  // The player can always be found.
  if (fish.hasPlayer() && surface.shows(fish.at(0), fish.size[0])) {
    paintFish(surface, fish.at(0), std::max<double>(fish.size[0], 7 / scale),
              {Colour::Silver, Mood::Player, style.playerDegrees});
  }
}

std::optional<Slot> fishAt(const Shoal& fish, Vec2 point, double slack) {
  std::optional<Slot> nearest;
  for (Slot slot = 0; slot < fish.count(); ++slot) {
    const double away = distance(fish.at(slot), point);
    if (away <= fish.size[slot] / 2 + slack && (!nearest || away <= distance(fish.at(*nearest), point))) nearest = slot;
  }
  return nearest;
}

std::shared_ptr<const Shoal> castOf(const LevelPtr& level) {
  thread_local std::weak_ptr<const Level> lastLevel;
  thread_local std::shared_ptr<const Shoal> lastCast;
  if (lastLevel.lock() != level) {
    lastCast = std::make_shared<Shoal>(wholeCast(asFish(*level)));
    lastLevel = level;
  }
  return lastCast;
}

}  // namespace levelscope::fish
