#pragma once

#include "app/fruit/blade.h"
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
  void point(const Run& /*run*/, const Pointer& pointer) override { m_blade.moveTo(pointer.at); }
  void press(const Run& /*run*/, const Pointer& pointer) override { m_blade.press(pointer.at); }
  void release(const Run& /*run*/, const Pointer& pointer) override { m_blade.release(pointer.at); }
  bool usesKey(Qt::Key key) const override { return Blade::usesKey(key); }
  void key(const Keystroke& stroke) override { m_blade.key(stroke); }
  void releaseControls() override { m_blade.letGo(); }
  void collectInputs(const Run& run, std::vector<Input>& inputs) override { m_blade.collect(run.frame(), inputs); }

 private:
  Effects m_effects;
  Blade m_blade;
};

}  // namespace levelscope::fruit
