#include "app/fish/fish_clipboard.h"

#include <QPolygonF>

#include "core/fish/fish_game.h"
#include "core/store/pack_json.h"

namespace levelscope::fish {
namespace {

/// Around the fish's centres and the populations' regions.
QRectF extentOf(const FishLevel& clip) {
  QPolygonF points;
  for (const PlacedFish& fish : clip.fish) points << QPointF(fish.x, fish.y);
  for (const Population& population : clip.populations) {
    const auto [x, y, width, height] = population.region;
    points << QPointF(x, y) << QPointF(x + width, y + height);
  }
  return points.boundingRect();
}

/// How far to move a span so that its middle nears `wanted` and it stays inside, or starts at 0 if it cannot.
double shiftWithin(double from, double length, double wanted, double room) {
  return std::max(0.0, std::min(wanted - length / 2, room - length)) - from;
}

}  // namespace

FishClip::FishClip(const FishLevel& level, const Selection& things) {
  auto clip = std::make_shared<FishLevel>();
  clip->world = level.world;
  copyThings(level, things, *clip);
  m_level = std::move(clip);
}

QVariant FishClip::retrieveData(const QString& format, QMetaType /*type*/) const {
  if (!hasFormat(format)) return {};
  return QByteArray::fromStdString(writePack({{}, {m_level}, {}, true}));
}

LevelPtr clipFromText(const QString& text) {
  const Result<LoadedPack> loaded = readPack(text.toStdString());
  if (!loaded || loaded->pack.levels.size() != 1) return nullptr;
  return &loaded->pack.levels.front()->game() == &game() ? loaded->pack.levels.front() : nullptr;
}

Selection pasteThings(FishLevel& level, const FishLevel& clip, std::optional<Vec2> centre) {
  Selection pasted = copyThings(clip, allThings(clip), level);
  const QRectF extent = extentOf(clip);
  const Vec2 wanted = centre.value_or(Vec2{extent.center().x(), extent.center().y()});
  const Vec2 by{shiftWithin(extent.x(), extent.width(), wanted.x, level.world.width()),
                shiftWithin(extent.y(), extent.height(), wanted.y, level.world.height())};
  if (pasted.empty() || length(by) < 0.05) return pasted;
  moveThings(level, pasted, by);
  const auto movePath = [by](Habits& habits) {
    for (Vec2& point : habits.path) point = tidy(point + by);
  };
  changeFish(level, pasted, [&](PlacedFish& fish) { movePath(fish.habits); });
  for (Population& population : std::span(level.populations).last(clip.populations.size())) movePath(population.habits);
  return pasted;
}

}  // namespace levelscope::fish
