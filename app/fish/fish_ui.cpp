#include "app/fish/fish_ui.h"

#include "app/fish/fish_editor.h"
#include "app/fish/fish_overlays.h"
#include "app/fish/fish_stage.h"
#include "app/fish/sea_painter.h"
#include "app/look/qt_text.h"
#include "core/base/text.h"
#include "core/fish/fish_bots.h"
#include "core/fish/fish_game.h"

namespace levelscope::fish {
namespace {

void paintPatrol(const Surface& surface, const Habits& habits) {
  if (habits.behaviour != Behaviour::Patrol || habits.path.empty()) return;
  const QPen stroke = pen(withAlpha(colourOf(habits.colour), 0.8), 1.4, Qt::DotLine);
  surface.polyline(habits.path, stroke);
  if (habits.path.size() > 2) surface.line(habits.path.back(), habits.path.front(), stroke);
  for (const Vec2 point : habits.path) surface.dot(point, 3, colourOf(habits.colour));
}

void paintRegions(const Surface& surface, const FishLevel& level) {
  std::vector<QRectF> labels;
  surface.painter.setFont(interfaceFont(11, QFont::Medium));
  for (std::size_t index = 0; index < level.populations.size(); ++index) {
    const Population& population = level.populations[index];
    const QColor colour = colourOf(population.habits.colour);
    surface.box(rectOf(population), QPen(withAlpha(colour, 0.55), 1, Qt::DashLine));
    paintPatrol(surface, population.habits);
    QString text = qt(excerpt(level.populationName(index)));
    if (population.arrival > 0) text = FishEditor::tr("%1 · %2 s").arg(text, qt(rounded(population.arrival)));
    // Regions often share a corner, so their names stack.
    QRectF label(surface.view.toScreen(rectOf(population)).topLeft() + QPointF(5, 3),
                 QSizeF(surface.painter.fontMetrics().horizontalAdvance(text), 14));
    label.moveRight(std::min(label.right(), surface.view.toScreen(rectOf(level.world)).right() - 4));
    for (const QRectF& other : labels) {
      if (other.intersects(label)) label.moveTop(other.bottom());
    }
    labels.push_back(label);
    surface.painter.setPen(colour);
    surface.painter.drawText(label, Qt::TextDontClip, text);
  }
}

class FishUi final : public GameUi {
 public:
  const Game& game() const override { return fish::game(); }
  QRectF bounds(const Level& level) const override { return rectOf(asFish(level).world); }
  double largestScale() const override { return 16; }

  QRectF thumbnailBounds(const Level& level) const override {
    const FishLevel& shown = asFish(level);
    const double side = std::min({shown.world.width(), shown.world.height(), 34 * shown.player.size});
    return {std::clamp(shown.player.x - side / 2, 0.0, shown.world.width() - side),
            std::clamp(shown.player.y - side / 2, 0.0, shown.world.height() - side), side, side};
  }

  void paintLevel(const Surface& surface, const LevelPtr& level, Detail detail) const override {
    const FishLevel& shown = asFish(*level);
    paintSea(surface, shown);
    paintShoal(surface, shown, *castOf(level), {.fadeLateArrivals = true});
    if (detail != Detail::Editing) return;
    paintRegions(surface, shown);
    for (const PlacedFish& fish : shown.fish) paintPatrol(surface, fish.habits);
    surface.tag({shown.player.x, shown.player.y}, FishEditor::tr("Player"), ink::kYellow,
                {0, 14 + shown.player.size / 2 * surface.view.scale});
  }

  std::optional<QRectF> areaOf(const Level& level, ThingId thing) const override {
    return fish::areaOf(asFish(level), thing);
  }
  bool isRound(ThingId thing) const override { return !isPopulation(thing) && !isPatch(thing); }
  const std::vector<Overlay>& overlays() const override { return fishOverlays(); }
  std::unique_ptr<Editor> createEditor() const override { return std::make_unique<FishEditor>(*this); }
  std::unique_ptr<Stage> createStage() const override { return std::make_unique<FishStage>(); }
};

}  // namespace

const GameUi& ui() {
  static const FishUi kUi;
  return kUi;
}

}  // namespace levelscope::fish
