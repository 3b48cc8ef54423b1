#include "app/fruit/fruit_ui.h"

#include "app/fruit/fruit_editor.h"
#include "app/fruit/fruit_overlays.h"
#include "app/fruit/fruit_stage.h"
#include "core/fruit/forecast.h"
#include "core/fruit/fruit_game.h"

namespace levelscope::fruit {
namespace {

class FruitUi final : public GameUi {
 public:
  const Game& game() const override { return fruit::game(); }
  QRectF bounds(const Level& /*level*/) const override { return kScreenRect; }
  QRectF thumbnailBounds(const Level& /*level*/) const override { return {100, 0, 600, 600}; }
  double largestScale() const override { return 8; }

  void paintLevel(const Surface& surface, const LevelPtr& level, Detail detail) const override {
    const FruitLevel& shown = asFruit(*level);
    const Frame frame = showcaseFrame(shown);
    Moment(shown, wavesBefore(shown, std::min(frame + 1, 60 * kFramesPerSecond), kMostThrows), frame)
        .paint(surface, detail == Detail::Editing);
  }

  std::optional<QRectF> areaOf(const Level& level, ThingId thing) const override {
    if (thing >= kFirstPatchThing) return squareAround(centreOfPatch(thing), kPatchSide);
    const FruitLevel& shown = asFruit(level);
    if (thing < 1 || thing > shown.throws.size()) return std::nullopt;
    const Flight flight(shown.throws[thing - 1], shown.rules.gravity);
    // One that peaks out of sight is marked at the nearest edge.
    return squareAround({std::clamp(flight.peak().x, 0.0, kScreenWidth), std::clamp(flight.peak().y, 0.0, kLaunchY)},
                        2 * flight.launch().radius);
  }
  bool isRound(ThingId thing) const override { return thing < kFirstPatchThing; }

  const std::vector<Overlay>& overlays() const override { return fruit::overlays(); }
  std::unique_ptr<Editor> createEditor() const override { return std::make_unique<FruitEditor>(*this); }
  std::unique_ptr<Stage> createStage() const override { return std::make_unique<FruitStage>(); }
};

}  // namespace

const GameUi& ui() {
  static const FruitUi kUi;
  return kUi;
}

}  // namespace levelscope::fruit
