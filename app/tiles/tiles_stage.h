#pragma once

#include <QCoreApplication>

#include "app/game/stage.h"
#include "app/tiles/accompaniment.h"
#include "app/tiles/playfield.h"

namespace levelscope::tiles {

class TilesStage final : public Stage {
  Q_DECLARE_TR_FUNCTIONS(TilesStage)

 public:
  OverlayReport paint(const Surface& surface, const RunView& view) override;
  std::vector<Score> scores(const Run& run) const override;
  QString verdict(const Run& run) const override;
  bool paintResults(const Surface& surface, const Run& run, const QString& next) override;
  std::optional<ThingId> thingAt(const Run& run, const Pointer& pointer) const override;
  std::optional<QRectF> areaOf(const Run& run, ThingId thing) const override;
  std::optional<FactTable> table(const RunView& view) const override;

  bool animate(const Run& run, std::span<const Event> events) override;
  void clearAnimations() override { m_easedSpeed.reset(); }

  void countIn() override { m_countInWanted = true; }
  void startPlaying(const Run& run, double speed, Feedback& feedback) override;
  void stopPlaying() override;
  std::optional<Frame> frameDue() const override;

  QString controlsHint() const override;
  void point(const Run& /*run*/, const Pointer& /*pointer*/) override {}
  void press(const Run& run, const Pointer& pointer) override;
  void release(const Run& run, const Pointer& pointer) override;
  bool usesKey(Qt::Key key) const override;
  void key(const Keystroke& stroke) override;
  void releaseControls() override;
  void collectInputs(const Run& run, std::vector<Input>& inputs) override;

 private:
  /// Forward play in real time.
  struct Playing {
    FrameTimes times;
    double fromMs;  // A count-in comes before this.
    double speed;
    mutable double askedMs;  // When `frameDue` was last called.
  };

  Playfield fieldOf(const TilesRun& run) const;
  void paintCountIn(const Surface& surface, const Playfield& field) const;
  void setDown(int lane, bool down, Instant when);

  std::unique_ptr<Accompaniment> m_sound;  // Made when first needed, which for a picture is never.
  std::optional<Playing> m_playing;
  bool m_overlaid = false;  // When it was last painted.
  bool m_countInWanted = false;
  double m_countInMs = 0;
  std::optional<double> m_easedSpeed;  // So that the tiles do not jump when the speed adapts.
  std::array<bool, kLanes> m_down{};
  std::optional<int> m_mouseLane;
  std::vector<Input> m_pending;  // In order of time.
};

}  // namespace levelscope::tiles
