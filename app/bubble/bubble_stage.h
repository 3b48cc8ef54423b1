#pragma once

#include <QCoreApplication>

#include "app/bubble/bubble_effects.h"
#include "app/bubble/frame_story.h"
#include "app/game/stage.h"

namespace levelscope::bubble {

class BubbleStage final : public Stage {
  Q_DECLARE_TR_FUNCTIONS(BubbleStage)

 public:
  OverlayReport paint(const Surface& surface, const RunView& view) override;
  std::vector<Score> scores(const Run& run) const override;
  QString verdict(const Run& run) const override;
  std::optional<ThingId> thingAt(const Run& run, const Pointer& pointer) const override;
  std::optional<QRectF> areaOf(const Run& run, ThingId thing) const override;
  Vec2 offset(const Run& run) const override;
  std::optional<QRectF> camera(const Run& run, bool closeUp) const override;

  bool animate(const Run& run, std::span<const Event> events) override;
  void clearAnimations() override;

  QString controlsHint() const override;
  void point(const Run& run, const Pointer& pointer) override;
  void press(const Run& run, const Pointer& pointer) override;
  bool usesKey(Qt::Key key) const override;
  void key(const Keystroke& stroke) override;
  void releaseControls() override;
  void collectInputs(const Run& run, std::vector<Input>& inputs) override;

 private:
  const FrameStory& storyOf(const RunView& view);
  void paintGuide(const Surface& surface, const BubbleRun& run) const;

  /// Where the launcher is drawn, which while the board scrolls is not yet where it is.
  Vec2 shownLauncher(const BubbleRun& run) const { return run.launcher() + Vec2{0, m_rowsToScroll * kRowHeight}; }
  void askForSwap() { m_swap = m_trigger ? m_swap : !m_swap; }

  Effects m_effects;
  std::optional<FrameStory> m_story;             // Kept while the same step is panned, zoomed or painted again.
  std::pair<std::uint64_t, std::size_t> m_told;  // Its trace and its steps.
  std::optional<int> m_lastLaunchHeight;
  double m_rowsToScroll = 0;
  double m_degrees = 90;
  std::optional<double> m_trigger;  // The aim of a shot asked for, which waits if one is in the air.
  bool m_swap = false;              // Likewise, and ahead of the shot.
  int m_turning = 0;
  int m_turnFrames = 0;
  bool m_fine = false;
};

}  // namespace levelscope::bubble
