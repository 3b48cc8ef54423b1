#include "app/fish/sea_painter.h"

#include "app/fish/crowd_painter.h"

namespace levelscope::fish {
namespace {

void paintWater(const Surface& surface, const World& world) {
  const QRectF whole = surface.view.toScreen(rectOf(world));
  const QRect shown = (whole & surface.view.screen()).toRect();
  // In bands of one shade each, which fill far quicker than a gradient.
  constexpr int kBands = 48;
  const auto edgeOf = [&](int band) {
    return qRound(std::clamp<double>(whole.top() + whole.height() * band / kBands, shown.top(), shown.bottom() + 1));
  };
  for (int band = 0; band < kBands && !shown.isEmpty(); ++band) {
    const auto shade = [band](int top, int bottom) { return top + (bottom - top) * band / (kBands - 1); };
    surface.painter.fillRect(shown.left(), edgeOf(band), shown.width(), edgeOf(band + 1) - edgeOf(band),
                             QColor(shade(0x12, 0x0a), shade(0x3a, 0x18), shade(0x5a, 0x2b)));
  }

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
  constexpr int kMostTilesDrawn = 5000;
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
  if (reefs.tileSize * surface.view.scale >= 9 && tiles.width() * tiles.height() <= kMostTilesDrawn) {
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
  auto* pixels = reinterpret_cast<QRgb*>(image.bits());
  forEachReef(
      [&](Tile tile) { pixels[(tile.row - tiles.top()) * tiles.width() + tile.column - tiles.left()] = 0xff6b4a63; });
  surface.painter.drawImage(
      surface.view.toScreen(QRectF(QPointF(tiles.topLeft()) * reefs.tileSize, QSizeF(tiles.size()) * reefs.tileSize)),
      image);
}

}  // namespace

void paintSea(const Surface& surface, const FishLevel& level) {
  paintWater(surface, level.world);
  if (level.reefs.any()) paintReefs(surface, level.reefs);
}

void paintShoal(const Surface& surface, const FishLevel& level, const Shoal& fish, const ShoalStyle& style) {
  CrowdPainter::paint(surface, {style.playerSize.has_value(), style.enlargesFew}, [&](CrowdPainter& crowd) {
    // Ids rise, so the placed fish are found by walking rather than searching.
    const auto first = level.fish.begin();
    auto placed = first;
    for (Slot slot = fish.hasPlayer() ? 1 : 0, count = fish.count(); slot < count; ++slot) {
      const float size = fish.size[slot];
      if (size < style.leastSize || !crowd.shows(fish.x[slot], fish.y[slot], size)) continue;
      const bool isPlaced = fish.population[slot] == kNoPopulation;
      if (isPlaced) placed += std::ptrdiff_t{fish.id[slot]} - 1 - (placed - first);
      crowd.add({fish.x[slot], fish.y[slot], size,
                 (isPlaced ? placed->habits : level.populations[fish.population[slot]].habits).colour, false,
                 isPlaced ? static_cast<float>(placed->heading) : 0, fish.vx[slot], fish.vy[slot]},
                style.playerSize ? moodOf(level.rules, size, *style.playerSize) : Mood::Neutral);
    }
  });
  if (fish.hasPlayer()) paintPlayer(surface, fish.at(0), fish.size[0], style.playerDegrees);
}

}  // namespace levelscope::fish
