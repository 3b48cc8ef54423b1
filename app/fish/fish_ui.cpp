#include "app/fish/fish_ui.h"

#include "app/fish/fish_editor.h"
#include "app/fish/fish_overlays.h"
#include "app/fish/fish_stage.h"
#include "app/fish/level_painter.h"
#include "app/fish/sea_painter.h"
#include "core/fish/fish_bots.h"
#include "core/fish/fish_game.h"

namespace levelscope::fish {
namespace {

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
    paintSeaAndFish(surface, shown, membersOf(shown), {}, {.enlargesFew = detail == Detail::Editing});
    detail == Detail::Editing ? paintGuides(surface, shown, true)
                              : paintPlayer(surface, {shown.player.x, shown.player.y}, shown.player.size, 0);
  }

  std::optional<QRectF> areaOf(const Level& level, ThingId thing) const override {
    return fish::areaOf(asFish(level), thing);
  }
  bool isRound(ThingId thing) const override { return !isPopulation(thing) && !isPatch(thing); }
  const std::vector<Overlay>& overlays() const override { return fish::overlays(); }
  std::unique_ptr<Editor> createEditor() const override { return std::make_unique<FishEditor>(*this); }
  std::unique_ptr<Stage> createStage() const override { return std::make_unique<FishStage>(); }
};

}  // namespace

const GameUi& ui() {
  static const FishUi kUi;
  return kUi;
}

}  // namespace levelscope::fish
