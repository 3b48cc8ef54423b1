#pragma once

#include "app/fruit/fruit_effects.h"
#include "app/game/stage.h"

namespace levelscope::fruit {

class FruitStage final : public Stage {
  Q_DECLARE_TR_FUNCTIONS(FruitStage)

 public:
  OverlayReport paint(const Surface& surface, const RunView& view) override;
  std::vector<Score> scores(const Run& run) const override;
  QString verdict(const Run& run) const override;
  std::optional<ThingId> thingAt(const Run& run, const Pointer& pointer) const override;
  std::optional<QRectF> areaOf(const Run& run, ThingId thing) const override;
  std::optional<FactTable> table(const RunView& view) const override;

  bool animate(const Run& run, std::span<const Event> events) override;
  void clearAnimations() override { m_effects = {}; }

  QString controlsHint() const override;
  void point(const Run& run, const Pointer& pointer) override;
  void press(const Run& run, const Pointer& pointer) override;
  void release(const Run& run, const Pointer& pointer) override;
  bool usesKey(Qt::Key /*key*/) const override { return false; }
  void key(const Keystroke& /*stroke*/) override {}
  void releaseControls() override;
  void collectInputs(const Run& run, std::vector<Input>& inputs) override;

 private:
  Effects m_effects;
  /// Where the blade is, while the button is down. Each move joins on to it, so a fast stroke has no gaps.
  std::optional<Vec2> m_blade;
  std::vector<Input> m_pending;
};

}  // namespace levelscope::fruit
