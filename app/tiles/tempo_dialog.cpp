#include "app/tiles/tempo_dialog.h"

#include <QKeyEvent>

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/tiles/tiles_editor.h"
#include "app/widgets/flat_table.h"
#include "core/base/text.h"

namespace levelscope::tiles {

TempoDialog::TempoDialog(TilesEditor& editor, QWidget* parent)
    : ChartDialog(editor, parent, tr("Detect Tempo"), tr("Use This Tempo")),
      m_optionsBefore(editor.playback().options()),
      m_list(flatTable({tr("Candidate"), tr("Offset"), tr("Fit")})) {
  const TempoMap& tempo = editor.savedChart().tempo;
  m_progress->setRange(0, 0);
  m_progress->setTextVisible(false);
  m_list->setObjectName("tempoCandidates");
  m_list->setAccessibleName(tr("Candidates"));
  m_list->setFixedHeight(96);

  m_bpm->setObjectName("detectedBpm");
  m_bpm->setSuffix(tr(" BPM"));
  m_bpm->setValue(tempo.bpmAt({}));
  m_offset->setObjectName("detectedOffset");
  m_offset->setSuffix(tr(" ms"));
  m_offset->setValue(tempo.offsetMs());

  auto* changes = new QHBoxLayout;
  addButton(*changes, "doubleTempo", tr("Double"), tr("Twice the tempo"),
            [this] { setTempo(m_bpm->value() * 2, m_offset->value()); });
  addButton(*changes, "halveTempo", tr("Half"), tr("Half the tempo"),
            [this] { setTempo(m_bpm->value() / 2, m_offset->value()); });
  addButton(*changes, "shiftTempo", tr("Shift ½ Beat"), tr("For when the clicks fall between the beats"),
            [this] { adopt(guess().shiftedByHalfABeat()); });
  auto* byEar = new QHBoxLayout;
  m_listen = addButton(*byEar, "listenToTempo", tr("Listen"), tr("Plays from the cursor, with the metronome"),
                       [this] { listen(); });
  m_tap = addButton(*byEar, "tapTempo", tr("Tap (T)"),
                    tr("Tap on each beat. While listening, this also finds the offset."), [] {});
  connect(m_tap, &QPushButton::pressed, this, [this] { tap(std::chrono::steady_clock::now()); });

  form().addRow(m_status);
  form().addRow(m_progress);
  form().addRow(m_list);
  form().addRow(tr("Tempo"), m_bpm);
  form().addRow(tr("Offset"), m_offset);
  form().addRow(changes);
  form().addRow(byEar);
  if (const int others = static_cast<int>(tempo.events().size()) - 1; others > 0)
    form().addRow(
        plainLabel(tr("One steady tempo will replace the map and its %n change(s).", nullptr, others), "answer"));

  for (NumberBox* box : {m_bpm, m_offset})
    connect(box, &QDoubleSpinBox::valueChanged, this, [this] { setTempo(m_bpm->value(), m_offset->value()); });
  connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
    if (item != nullptr) adopt(m_candidates[m_list->indexOfTopLevelItem(item)]);
  });
  const auto follow = [this, &editor] {
    m_listen->setIcon(icon(editor.playback().isPlaying() ? "pause" : "play"));
    detect();
  };
  connect(&editor.playback(), &ChartPlayback::changed, this, follow);
  for (QWidget* control : findChildren<QWidget*>()) control->installEventFilter(this);
  follow();
}

QPushButton* TempoDialog::addButton(QBoxLayout& row, const char* name, const QString& text, const QString& help,
                                    const std::function<void()>& run) {
  QPushButton* button = makeButton(this, name, text, run);
  button->setToolTip(help);
  row.addWidget(button);
  return button;
}

void TempoDialog::detect() {
  if (m_begun) return;
  const sound::SongSource& music = editor().playback().music();
  for (QWidget* part : std::initializer_list<QWidget*>{m_progress, m_list})
    part->setVisible(music.song() || music.isLoading());
  m_status->setText(music.song()        ? tr("Listening for the beat…")
                    : music.isLoading() ? tr("Loading the music…")
                                        : tr("There is no music to measure. Attach some, or tap the tempo."));
  if (!music.song()) return;
  m_begun = true;
  m_detection.start(
      [song = music.song()](const KeepGoing& keepGoing) { return sound::detectTempo(song->audio, keepGoing); },
      [this](std::vector<sound::TempoGuess> candidates) { showCandidates(std::move(candidates)); });
}

void TempoDialog::showCandidates(std::vector<sound::TempoGuess> candidates) {
  m_candidates = std::move(candidates);
  m_progress->hide();
  m_status->setText(m_candidates.empty() ? tr("No steady beat was found. Listen, and tap the tempo.")
                                         : tr("Pick the one that meets the waveform's peaks."));
  if (m_candidates.empty()) return;
  for (int row = 0; const sound::TempoGuess& candidate : m_candidates) {
    QTreeWidgetItem& item = rowOf(*m_list, row++);
    item.setText(0, tr("%1 BPM").arg(qt(rounded(candidate.bpm, 3))));
    item.setText(1, tr("%1 ms").arg(qt(rounded(candidate.offsetMs, 1))));
    item.setText(2, tr("%1%").arg(std::lround(candidate.fit * 100)));
  }
  finishRows(*m_list, static_cast<int>(m_candidates.size()));

  if (m_touched) return;
  m_list->setCurrentItem(m_list->topLevelItem(0));
  m_list->setFocus();
}

void TempoDialog::adopt(const sound::TempoGuess& guess) {
  const TilesLevel& chart = editor().savedChart();
  // Notes that are already placed move as little as they can.
  const double beats = chart.notes.empty() ? 0 : std::round((chart.tempo.offsetMs() - guess.offsetMs) / guess.beatMs());
  setTempo(std::round(guess.bpm * 1000) / 1000, std::round((guess.offsetMs + beats * guess.beatMs()) * 10) / 10);
}

void TempoDialog::setTempo(double bpm, double offsetMs) {
  const QSignalBlocker quietBpm(m_bpm);
  const QSignalBlocker quietOffset(m_offset);
  m_bpm->setValue(bpm);
  m_offset->setValue(offsetMs);
  m_touched = true;
  showPreview();
}

ChartEdit TempoDialog::edit() const {
  if (!m_touched) return {};
  const TilesLevel& chart = editor().savedChart();
  TempoEvent first = chart.tempo.events().front();
  first.value = m_bpm->value();
  return retime(chart, TempoMap(m_offset->value(), {first}));
}

void TempoDialog::tap(Instant when) {
  ChartPlayback& playback = editor().playback();
  const bool inMusic = playback.isPlaying();
  m_taps.tap(inMusic ? playback.msAt(when)
                     : std::chrono::duration<double, std::milli>(when.time_since_epoch()).count());
  m_tap->setText(tr("Tap (T): %1").arg(m_taps.count()));
  const std::optional<sound::TempoGuess> tapped = m_taps.guess();
  if (!tapped) return;
  m_list->setCurrentItem(nullptr);
  inMusic ? adopt(*tapped) : setTempo(std::round(tapped->bpm * 100) / 100, m_offset->value());
}

void TempoDialog::listen() {
  ChartPlayback& playback = editor().playback();
  m_taps.clear();
  if (playback.isPlaying()) {
    playback.stop();
    return;
  }
  playback.setOptions({.rate = m_optionsBefore.rate, .metronome = true});
  playback.play(editor().camera().cursorMs);
}

bool TempoDialog::eventFilter(QObject* watched, QEvent* event) {
  const auto* key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event) : nullptr;
  if (key == nullptr || key->key() != Qt::Key_T) return ChartDialog::eventFilter(watched, event);
  if (!key->isAutoRepeat()) tap(m_tapClock.instantOf(key->timestamp()));
  return true;
}

void TempoDialog::done(int result) {
  m_detection.cancel();
  editor().playback().disconnect(this);
  editor().playback().stop();
  editor().playback().setOptions(m_optionsBefore);
  ChartDialog::done(result);
}

}  // namespace levelscope::tiles
