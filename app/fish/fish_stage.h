#pragma once

#include <set>

#include <QCoreApplication>

#include "app/game/stage.h"
#include "core/fish/fish_run.h"

namespace levelscope::fish {

class FishStage final : public Stage {
  Q_DECLARE_TR_FUNCTIONS(FishStage)

 public:
  OverlayReport paint(const Surface& surface, const RunView& view) override;
  std::vector<Score> scores(const Run& run) const override;
  QString verdict(const Run& run) const override;
  std::optional<QRectF> camera(const Run& run, bool closeUp) const override;
  std::optional<ThingId> thingAt(const Run& run, const Pointer& pointer) const override;
  std::optional<QRectF> areaOf(const Run& run, ThingId thing) const override;
  std::optional<FactTable> table(const RunView& view) const override;

  bool animate(const Run& run, std::span<const Event> events) override;
  void clearAnimations() override;

  QString controlsHint() const override;
  void point(const Run& run, const Pointer& pointer) override;
  bool usesKey(Qt::Key key) const override;
  void key(const Keystroke& stroke) override;
  void releaseControls() override { m_keys.clear(); }
  void collectInputs(const Run& run, std::vector<Input>& inputs) override;

 private:
  struct Gulp {
    Vec2 at;
    double size;
    bool byPlayer;
    int age = 0;
  };

  Vec2 cameraCentre(const Run& run) const;
  void paintGulps(const Surface& surface) const;

  std::vector<Gulp> m_gulps;
  std::optional<double> m_easedSize;  // The camera backs away smoothly as the player grows.
  double m_playerDegrees = 0;
  std::optional<Vec2> m_pointerFromCamera;  // A still mouse keeps pointing the same way as the camera moves.
  std::set<Qt::Key> m_keys;
};

}  // namespace levelscope::fish
