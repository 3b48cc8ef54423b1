#include "app/tiles/tiles_commands.h"

#include <QComboBox>
#include <QFileInfo>
#include <QMenu>
#include <QToolButton>

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/sound/latency.h"
#include "app/tiles/fill_dialog.h"
#include "app/tiles/tempo_dialog.h"
#include "app/tiles/tiles_editor.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/key_names.h"
#include "app/widgets/small_widgets.h"
#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

constexpr std::array kPlaybackRates{0.25, 0.5, 0.75, 1.0, 1.25, 1.5};

int placeOfRate(double rate) {
  return static_cast<int>(std::ranges::find(kPlaybackRates, rate) - kPlaybackRates.begin());
}

QAction* submenuFor(QObject* owner, const QString& title, const QList<QAction*>& actions) {
  auto* menu = new QMenu(title);
  QObject::connect(owner, &QObject::destroyed, menu, [menu] { delete menu; });
  menu->addActions(actions);
  return menu->menuAction();
}

}  // namespace

TilesCommands::TilesCommands(TilesEditor& editor) : m_editor(editor) {
  addPlayback();
  addNoteEdits();
  addTiming();
  addMusic();
  connect(&editor.playback(), &ChartPlayback::changed, this, &TilesCommands::showPlayback);
  showPlayback();
}

QWidget* TilesCommands::window() const { return m_bar ? m_bar->window() : nullptr; }

void TilesCommands::addPlayback() {
  ChartPlayback& playback = m_editor.playback();
  const auto toggle = [this](const ActionSpec& spec, const std::function<void(bool)>& set) {
    QAction* action = makeAction(this, spec, [] {});
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, set);
    return action;
  };
  const auto option = [&playback](bool ChartPlayback::Options::*member) {
    return [&playback, member](bool on) {
      ChartPlayback::Options options = playback.options();
      options.*member = on;
      playback.setOptions(options);
    };
  };
  m_menu << makeAction(this, {"listen", tr("&Listen from the Cursor"), "play", {Qt::Key_Space}},
                       [this, &playback] {
                         playback.isPlaying() ? playback.stop() : playback.play(m_editor.camera().cursorMs);
                       })
         << submenuFor(
                this, tr("Pla&yback"),
                {toggle({"loop", tr("&Loop the Selection"), "chart-loop", {QKeySequence("Ctrl+L")}},
                        [this](bool on) { setLoop(on ? std::optional(m_editor.workingRange(1)) : std::nullopt); }),
                 toggle({"metronome", tr("&Metronome"), "chart-metronome", {Qt::Key_F3}},
                        option(&ChartPlayback::Options::metronome)),
                 toggle({"noteTicks", tr("Note &Ticks"), "chart-ticks", {Qt::Key_F4}},
                        option(&ChartPlayback::Options::ticks)),
                 makeAction(this, {"listenSlower", tr("&Slower"), {}, {Qt::Key_Minus}}, [this] { changeRate(-1); }),
                 makeAction(this, {"listenFaster", tr("&Faster"), {}, {Qt::Key_Equal, Qt::Key_Plus}},
                            [this] { changeRate(1); }),
                 makeSeparator(this),
                 makeAction(this, {"previousNote", tr("Go to the &Previous Note"), {}, {Qt::Key_Comma}},
                            [this] { m_editor.stepToNote(-1); }),
                 makeAction(this, {"nextNote", tr("Go to the &Next Note"), {}, {Qt::Key_Period}},
                            [this] { m_editor.stepToNote(1); })});
  connect(&m_editor, &TilesEditor::marked, this, [this] {
    if (m_loop && m_editor.range()) setLoop(m_editor.range());
  });
  connect(&m_editor, &Editor::levelShown, this, [this] { setLoop(m_loop); });
  connect(&m_editor, &TilesEditor::otherLevelShown, this, [this] { setLoop({}); });
}

void TilesCommands::setLoop(std::optional<BeatRange> beats) {
  const TempoMap& tempo = m_editor.chart().tempo;
  ChartPlayback::Options options = m_editor.playback().options();
  options.loop.reset();
  if (beats && tempo.msAt(beats->from) < tempo.msAt(beats->to))
    options.loop = {tempo.msAt(beats->from), tempo.msAt(beats->to)};
  m_editor.playback().setOptions(options);
  if (std::exchange(m_loop, beats) == beats || !beats) return;
  emit m_editor.feedback().remarked(
      tr("Looping from %1 to %2.").arg(qt(barAndBeat(beats->from)), qt(barAndBeat(beats->to))));
}

void TilesCommands::changeRate(int faster) {
  ChartPlayback::Options options = m_editor.playback().options();
  options.rate =
      kPlaybackRates[std::clamp(placeOfRate(options.rate) + faster, 0, static_cast<int>(kPlaybackRates.size()) - 1)];
  m_editor.playback().setOptions(options);
}

void TilesCommands::showPlayback() {
  const ChartPlayback& playback = m_editor.playback();
  named("listen")->setIcon(icon(playback.isPlaying() ? "pause" : "play"));
  named("loop")->setChecked(playback.options().loop.has_value());
  named("metronome")->setChecked(playback.options().metronome);
  named("noteTicks")->setChecked(playback.options().ticks);
}

void TilesCommands::addNoteEdits() {
  const auto resnap = [this](const TilesLevel& level, const Selection& notes) {
    return resnapNotes(level, notes, m_editor.step());
  };
  m_menu << makeSeparator(this)
         << makeAction(this, {"mirrorNotes", tr("&Mirror Notes"), "chart-mirror", {Qt::Key_X, Qt::Key_M}},
                       [this] { m_editor.editSelection(tr("Mirror Notes"), mirrorNotes); })
         << makeAction(this, {"resnapNotes", tr("Resna&p Notes"), "chart-resnap", {Qt::Key_Q}},
                       [this, resnap] { m_editor.editSelection(tr("Resnap Notes"), resnap); })
         << makeAction(this, {"fillNotes", tr("&Fill a Range…"), "fill", {Qt::Key_F}},
                       [this] { FillDialog(m_editor, window()).exec(); });
}

void TilesCommands::addTiming() {
  using enum TempoEvent::Kind;
  const auto adding = [this](const ActionSpec& spec, TempoEvent::Kind kind) {
    return makeAction(this, spec, [this, kind] { addTempoEvent(kind); });
  };
  const auto nudging = [this](const ActionSpec& spec, double ms) {
    return makeAction(this, spec, [this, ms] { nudge(ms); });
  };
  m_menu << submenuFor(this, tr("N&udge the Chart"),
                       {nudging({"nudgeEarlier", tr("10 ms &Earlier"), {}, {Qt::Key_BracketLeft}}, -10),
                        nudging({"nudgeLater", tr("10 ms &Later"), {}, {Qt::Key_BracketRight}}, 10),
                        nudging({"nudgeJustEarlier", tr("1 ms E&arlier"), {}, {Qt::Key_BraceLeft}}, -1),
                        nudging({"nudgeJustLater", tr("1 ms La&ter"), {}, {Qt::Key_BraceRight}}, 1)})
         << submenuFor(this, tr("Add at the &Cursor"),
                       {adding({"addTempo", tr("Add a &Tempo Change"), "add", {Qt::Key_T}}, Tempo),
                        adding({"addStop", tr("Add a &Stop"), "chart-stop", {QKeySequence("Shift+T")}}, Stop),
                        adding({"addDelay", tr("Add a &Delay")}, Delay), adding({"addWarp", tr("Add a &Warp")}, Warp)})
         << makeAction(this, {"detectTempo", tr("Detect &Tempo…"), "chart-detect", {QKeySequence("Ctrl+T")}},
                       [this] { TempoDialog(m_editor, window()).exec(); });
}

void TilesCommands::addTempoEvent(TempoEvent::Kind kind) {
  const TilesLevel& chart = m_editor.chart();
  const Beat beat = std::max(m_editor.cursorLine(), Beat{});
  const double bpm = chart.tempo.bpmAt(beat);
  const bool there = std::ranges::any_of(
      chart.tempo.events(), [&](const TempoEvent& event) { return event.beat == beat && event.kind == kind; });
  // It starts as the tempo so far, or as long as one beat.
  const double value = kind == TempoEvent::Kind::Tempo  ? bpm
                       : kind == TempoEvent::Kind::Warp ? 1
                                                        : std::ceil(60'000 / bpm);
  const std::array names{tr("Add Tempo"), tr("Add Delay"), tr("Add Stop"), tr("Add Warp")};
  if (!there && chart.tempo.events().size() < kMostTempoEvents)
    m_editor.apply(names[static_cast<std::size_t>(kind)], retime(chart, withEvent(chart.tempo, {beat, kind, value})));
  emit tempoEventWanted(beat, kind);
}

void TilesCommands::nudge(double laterMs) {
  m_editor.apply(laterMs > 0 ? tr("Nudge Later") : tr("Nudge Earlier"), nudgeChart(m_editor.chart(), laterMs));
  emit m_editor.feedback().remarked((laterMs > 0 ? tr("All notes now come %1 ms later in the music.")
                                                 : tr("All notes now come %1 ms earlier in the music."))
                                        .arg(std::abs(laterMs)));
}

void TilesCommands::addMusic() {
  QAction* remove = makeAction(this, {"removeMusic", tr("Remove Music")}, [this] {
    auto silent = std::make_shared<TilesLevel>(m_editor.chart());
    silent->attachment = {};
    silent->song.lengthMs = 0;
    m_editor.apply(tr("Remove Music"), {silent});
  });
  m_menu << makeSeparator(this)
         << makeAction(this, {"attachMusic", tr("Attach Mu&sic…"), "chart-music"}, [this] { chooseMusic(); }) << remove
         << sound::calibrationAction(this);
  const auto showMusic = [this, remove] { remove->setEnabled(!m_editor.chart().attachment.path.empty()); };
  showMusic();
  connect(&m_editor, &Editor::levelShown, this, showMusic);
  connect(&m_editor, &TilesEditor::otherLevelShown, this, [this] { m_chosen.reset(); });
  connect(&m_chosenMusic, &sound::SongSource::changed, this, &TilesCommands::attachLoadedMusic, Qt::QueuedConnection);
}

void TilesCommands::chooseMusic() {
  const QString path = askForFiles(window(), tr("Attach Music"),
                                   {tr("Music (*.wav *.ogg *.oga *.opus *.flac *.mp3)"), tr("All files (*)")})
                           .value(0);
  if (path.isEmpty()) return;
  // Saving makes the path relative to the pack, wherever that turns out to be.
  const QFileInfo file(path);
  m_chosen = Attachment{file.fileName().toStdString(), file.absolutePath().toStdString()};
  emit m_editor.feedback().remarked(tr("Loading %1…").arg(file.fileName()));
  m_chosenMusic.setAttachment(*m_chosen);
  attachLoadedMusic();
}

void TilesCommands::attachLoadedMusic() {
  if (!m_chosen || m_chosenMusic.isLoading()) return;
  const Attachment attachment = *std::exchange(m_chosen, std::nullopt);
  if (const sound::SongPtr song = m_chosenMusic.song()) {
    m_editor.loseFocus();
    m_editor.finishTyping();
    auto scored = std::make_shared<TilesLevel>(m_editor.savedChart());
    scored->attachment = attachment;
    scored->song.lengthMs = std::round(song->audio.lengthMs());
    m_editor.apply(tr("Attach Music"), {scored});
    emit m_editor.feedback().remarked(tr("Attached %1. Detect Tempo fits the grid to it.").arg(qt(attachment.path)));
  } else {
    emit m_editor.feedback().warned(tr("The music was not attached. %1").arg(m_chosenMusic.error()));
  }
  m_chosenMusic.setAttachment({});
}

QWidget* TilesCommands::createBar() {
  QToolBar* bar = smallToolBar({named("listen"), named("loop")});
  m_bar = bar;
  auto* rate = new QComboBox;
  rate->setObjectName("playbackRate");
  rate->setAccessibleName(tr("Playback speed"));
  const auto showKeys = [this, rate] {
    rate->setToolTip(plainToolTip(tr("Playback speed, at the same pitch  (%1 and %2)")
                                      .arg(keyNameOf(*this, "listenSlower"), keyNameOf(*this, "listenFaster"))));
  };
  showKeys();
  for (const char* command : {"listenSlower", "listenFaster"})
    connect(named(command), &QAction::changed, rate, showKeys);
  rate->setFocusPolicy(Qt::TabFocus);
  for (const double each : kPlaybackRates) rate->addItem(tr("Speed %1%").arg(each * 100));
  const auto showRate = [this, rate] { rate->setCurrentIndex(placeOfRate(m_editor.playback().options().rate)); };
  showRate();
  connect(&m_editor.playback(), &ChartPlayback::changed, rate, showRate);
  connect(rate, &QComboBox::activated, this,
          [this](int place) { changeRate(place - placeOfRate(m_editor.playback().options().rate)); });
  bar->addWidget(rate);
  bar->addActions({named("metronome"), named("noteTicks")});
  bar->addSeparator();
  bar->addActions({named("mirrorNotes"), named("resnapNotes")});
  const auto addWithText = [this, bar](const char* name, const QString& text) {
    named(name)->setIconText(text);
    bar->addAction(named(name));
    qobject_cast<QToolButton*>(bar->widgetForAction(named(name)))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  };
  addWithText("fillNotes", tr("Fill"));
  bar->addSeparator();
  addWithText("attachMusic", tr("Music"));
  addWithText("detectTempo", tr("Detect Tempo"));
  return bar;
}

}  // namespace levelscope::tiles
