#include "app/game/game_ui.h"

#include <QPainterPath>

#include "app/game/pixel_layer.h"

namespace levelscope {

OverlaySet GameUi::defaultOverlays() const {
  OverlaySet set;
  for (std::size_t index = 0; index < overlays().size(); ++index) set[index] = overlays()[index].onByDefault;
  return set;
}

const GameUi& uiOf(const Game& game) {
  return **std::ranges::find(allGameUis(), &game, [](const GameUi* ui) { return &ui->game(); });
}

QImage thumbnailOf(const LevelPtr& level, QSizeF size, double pixelRatio) {
  const GameUi& ui = uiOf(level->game());
  return paintPicture(Viewport::fitting(ui.thumbnailBounds(*level), size, 0), pixelRatio, [&](const Surface& surface) {
    surface.painter.fillRect(surface.view.screen(), ink::kNight);
    ui.paintLevel(surface, level, GameUi::Detail::Thumbnail);
    QPainterPath corners;
    corners.addRect(surface.view.screen());
    corners.addRoundedRect(surface.view.screen(), 6, 6);
    surface.painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    surface.painter.fillPath(corners, Qt::black);
  });
}

void paintMarks(const Surface& surface, const GameUi& ui, std::span<const ThingId> things, const QColor& colour,
                const std::function<std::optional<QRectF>(ThingId)>& areaOf) {
  constexpr std::size_t kMostOutlined = 150;
  const QRectF visible = surface.view.visibleWorld();
  std::vector<std::pair<QRectF, bool>> areas;
  for (auto next = things.begin(); next != things.end() && areas.size() <= kMostOutlined; ++next) {
    const std::optional<QRectF> world = areaOf(*next);
    if (!world) continue;
    const QRectF area = surface.view.toScreen(*world);
    if (area.adjusted(-1, -1, 1, 1).intersects(surface.view.screen())) areas.emplace_back(area, ui.isRound(*next));
  }
  if (areas.size() > kMostOutlined) {
    PixelLayer::over(surface, [&](PixelLayer& layer) {
      const QRgb tint = PixelLayer::inkOf(withAlpha(colour, 0.45));
      // Things may lie in a heap, and tinting the same pixels again shows nothing new.
      double room = 3 * visible.width() * visible.height();
      for (const ThingId thing : things) {
        const std::optional<QRectF> world = areaOf(thing);
        if (!world) continue;
        const QSizeF shown = (*world & visible).size();
        room -= shown.width() * shown.height();
        room > 0 ? layer.fill(*world, tint) : layer.dot({world->center().x(), world->center().y()}, 3, tint);
      }
    });
    return;
  }
  QPainter& painter = surface.painter;
  painter.setBrush(Qt::NoBrush);
  for (const QPen& stroke : {pen(withAlpha(ink::kNight, 0.85), 5), pen(colour, 2.2)}) {
    painter.setPen(stroke);
    for (const auto& [area, round] : areas) {
      const double radius = round ? area.width() / 2 + 1 : 3;
      painter.drawRoundedRect(area.adjusted(-1, -1, 1, 1), radius, radius);
    }
  }
}

}  // namespace levelscope
