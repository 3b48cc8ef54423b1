#pragma once

#include <QProgressBar>
#include <QPushButton>
#include <QTreeWidget>

#include "app/tiles/chart_dialog.h"
#include "app/tiles/chart_playback.h"
#include "app/widgets/job.h"
#include "app/widgets/small_widgets.h"
#include "core/sound/tempo.h"

namespace levelscope::tiles {

/// Finds one steady tempo and its offset, from the music or from taps, to be tried against the waveform and by ear.
class TempoDialog final : public ChartDialog {
  Q_OBJECT

 public:
  TempoDialog(TilesEditor& editor, QWidget* parent);

  void done(int result) override;

 protected:
  ChartEdit edit() const override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QPushButton* addButton(QBoxLayout& row, const char* name, const QString& text, const QString& help,
                         const std::function<void()>& run);
  void detect();
  void showCandidates(std::vector<sound::TempoGuess> candidates);
  sound::TempoGuess guess() const { return {m_bpm->value(), m_offset->value()}; }
  void adopt(const sound::TempoGuess& guess);
  void setTempo(double bpm, double offsetMs);
  void tap(Instant when);
  void listen();

  ChartPlayback::Options m_optionsBefore;
  Job m_detection;
  bool m_begun = false;
  bool m_touched = false;  ///< A tempo has been chosen, typed or tapped.
  std::vector<sound::TempoGuess> m_candidates;
  sound::TapTempo m_taps;
  EventClock m_tapClock;
  QLabel* m_status = plainLabel({}, "quiet");
  QProgressBar* m_progress = new QProgressBar;
  QTreeWidget* m_list;
  NumberBox* m_bpm = new NumberBox(kSlowestBpm, kFastestBpm, 2);
  NumberBox* m_offset = new NumberBox(-kLatestMs, kLatestMs, 1);
  QPushButton* m_tap = nullptr;
  QPushButton* m_listen = nullptr;
};

}  // namespace levelscope::tiles
