#include "app/tiles/tiles_ui.h"

#include "app/tiles/chart_sheet.h"
#include "app/tiles/tiles_editor.h"
#include "app/tiles/tiles_overlays.h"
#include "app/tiles/tiles_stage.h"
#include "core/tiles/tiles_game.h"

namespace levelscope::tiles {
namespace {

class TilesUi final : public GameUi {
 public:
  const Game& game() const override { return tiles::game(); }
  QRectF bounds(const Level& level) const override { return chartBounds(asTiles(level)); }
  QRectF thumbnailBounds(const Level& /*level*/) const override { return chartThumbnailBounds(); }
  QRectF runBounds(const Level& /*level*/) const override { return Playfield::kBounds; }
  double largestScale() const override { return 4; }

  void paintLevel(const Surface& surface, const LevelPtr& level, Detail detail) const override {
    paintChart(surface, level, detail);
  }
  std::optional<QRectF> areaOf(const Level& level, ThingId thing) const override {
    return areaOfNote(asTiles(level), thing);
  }
  bool isRound(ThingId /*thing*/) const override { return false; }
  const std::vector<Overlay>& overlays() const override { return tiles::overlays(); }
  std::unique_ptr<Editor> createEditor() const override { return std::make_unique<TilesEditor>(*this); }
  std::unique_ptr<Stage> createStage() const override { return std::make_unique<TilesStage>(); }
};

}  // namespace

const GameUi& ui() {
  static const TilesUi kUi;
  return kUi;
}

}  // namespace levelscope::tiles
