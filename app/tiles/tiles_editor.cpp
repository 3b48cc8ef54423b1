#include "app/tiles/tiles_editor.h"

#include <numeric>

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/tiles/chart_marks.h"
#include "app/tiles/tempo_panel.h"
#include "app/tiles/tiles_commands.h"
#include "app/widgets/key_names.h"
#include "core/base/text.h"
#include "core/tiles/chart_note_fields.h"

namespace levelscope::tiles {

TilesEditor::TilesEditor(const GameUi& ui) : Editor(ui) {
  setSwatch(static_cast<int>(std::ranges::find(kSnaps, 4) - kSnaps.begin()));
  m_edgeScroll.setInterval(16);
  connect(&m_edgeScroll, &QTimer::timeout, this, &TilesEditor::scrollAtEdge);
  connect(&m_playback, &ChartPlayback::reached, this, &TilesEditor::showCursorAt);
  connect(&m_playback, &ChartPlayback::changed, this, &Editor::changed);
  connect(&m_playback, &ChartPlayback::changed, this, [this, wasPlaying = false]() mutable {
    // Not if it was stopped by the coming of another level, whose lines are not those that were heard.
    if (std::exchange(wasPlaying, m_playback.isPlaying()) && !wasPlaying && m_shown == level())
      showCursorAt(chart().tempo.msAt(lineNear(m_camera.cursorMs)));
  });
  // Queued, since a level is first shown before the shell listens.
  connect(
      &m_playback, &ChartPlayback::troubled, this, [this](const QString& notice) { emit feedback().warned(notice); },
      Qt::QueuedConnection);
  connect(&m_playback, &ChartPlayback::silenced, &feedback(), &Feedback::remarked);
  connect(&m_flaws, &ChartFlaws::found, this, [this] {
    ++m_version;
    emit changed();
  });
  connect(this, &Editor::choiceChanged, this, &TilesEditor::announceSelection);
  // Keys that are down will not be heard going up.
  connect(
      qApp, &QApplication::focusChanged, this, [this] { m_keys.finish(); }, Qt::QueuedConnection);
}

TilesEditor::~TilesEditor() = default;

std::vector<Choice> TilesEditor::tools() const {
  return {
      {tr("Notes"), icon("chart-notes"), Qt::Key_B,
       tr("Click or press 1–4 for a tap, drag for a hold, right-click to remove. Drag beside the lanes for a range.")},
      {tr("Select"), icon("select"), Qt::Key_S,
       tr("Click, drag a box or press Enter to select; drag notes to move them, or a hold's end to resize it.")},
      {tr("Eraser"), icon("eraser"), Qt::Key_E, tr("Click or drag over notes.")}};
}

std::vector<Choice> TilesEditor::swatches() const {
  std::vector<Choice> choices;
  choices.reserve(kSnaps.size());
  for (const int parts : kSnaps) {
    choices.push_back({parts == 1 ? tr("Snap to Whole Beats") : tr("Snap to 1/%1 Beat").arg(parts),
                       paintedIcon([parts](QPainter& painter, const QRectF& rect) { paintSnap(painter, rect, parts); }),
                       {}});
  }
  return choices;
}

QString TilesEditor::keyOfCommand(const char* name) const {
  return m_commands ? keyNameOf(*m_commands, name) : QString();
}

TilesCommands& TilesEditor::commands() {
  if (!m_commands) m_commands = std::make_unique<TilesCommands>(*this);
  return *m_commands;
}

std::vector<QWidget*> TilesEditor::createPanels() { return {new TempoPanel(*this, commands())}; }
QWidget* TilesEditor::createOptionsBar() { return commands().createBar(); }
QList<QAction*> TilesEditor::createCommands() { return commands().menu(); }

// The level and its versions.

void TilesEditor::levelReplaced(bool sameLevel) {
  m_keys.forget();
  m_gesture = {};
  const LevelPtr before = m_shown;
  if (!sameLevel) {
    m_playback.stop();
    std::erase_if(m_cursorsLeft, [](const auto& left) { return left.first.expired(); });
    if (before) m_cursorsLeft[before] = m_camera.cursorMs;
    m_range.reset();
    m_flaws.clear();
  }
  showChart();
  ++m_version;
  m_flaws.check(level(), m_schedule);
  if (sameLevel && m_selected.level != level() && m_selectedBefore.level == level())
    std::swap(m_selected, m_selectedBefore);
  const bool keeps = sameLevel && (m_selected.level == level() ||
                                   (!selection().empty() && asTiles(*m_selected.level).notes == chart().notes));
  m_selected.level = level();
  if (!keeps) m_selected.notes.clear();
  announceSelection();
  if (sameLevel) {
    keepCursorOnItsBeat(asTiles(*before).tempo);
    return;
  }
  emit otherLevelShown();
  const auto left = m_cursorsLeft.find(level());
  showCursorAt(left != m_cursorsLeft.end() ? left->second
               : chart().notes.empty()     ? chart().tempo.msAt({})
                                           : schedule().startMs());
}

void TilesEditor::keepCursorOnItsBeat(const TempoMap& before) {
  if (m_playback.isPlaying() || before == chart().tempo) return;
  const Moment cursor = before.momentAt(m_camera.cursorMs, 1e-3);
  if (cursor.onGrid()) showCursorAt(chart().tempo.msAt(cursor.beat()));
}

void TilesEditor::showChart() {
  if (m_shown == level()) return;
  m_shown = level();
  m_schedule = std::make_shared<const Schedule>(chart(), m_schedule.get());
  m_playback.setChart(m_shown, m_schedule);
  // The density graph waits for the end of a gesture.
  if (!inGesture() && !m_keys.isTyping()) ++m_version;
}

bool TilesEditor::fits(const ChartEdit& edit) {
  if (!edit.level) return false;
  if (edit.level->notes.size() <= kMostNotes) return true;
  emit feedback().remarked(tr("A chart holds at most %L1 notes.").arg(kMostNotes));
  return false;
}

void TilesEditor::adoptSelection(const ChartEdit& edit, Then then) {
  if (m_selected.level == savedLevel()) m_selectedBefore = m_selected;
  m_selected = {edit.level, then == Then::SelectChanged ? edit.notes : Selection()};
}

void TilesEditor::preview(const ChartEdit& edit, Then then) {
  const bool shows = fits(edit);
  if (shows) {
    adoptSelection(edit, then);
  } else if (m_selected.level != savedLevel()) {
    m_selected = m_selectedBefore.level == savedLevel() ? m_selectedBefore : NotesOf{savedLevel(), {}};
  }
  setDraft(shows ? edit.level : nullptr);
  showChart();
}

void TilesEditor::apply(const QString& action, const ChartEdit& edit, Then then) {
  if (inGesture() || m_keys.isTyping() || !fits(edit)) return;
  // An edit of the tempo or the music alone leaves the selection to be kept.
  if (!edit.notes.empty() || then == Then::SelectNone) adoptSelection(edit, then);
  emit edited(action, edit.level);
  if (edit.replaced > 0) emit feedback().remarked(tr("Replaced %n note(s).", nullptr, static_cast<int>(edit.replaced)));
}

void TilesEditor::editSelection(const QString& action,
                                const std::function<ChartEdit(const TilesLevel&, const Selection&)>& edit) {
  if (selection().empty()) {
    emit feedback().remarked(
        tr("Select some notes first: drag beside the lanes, or press %1 for all.").arg(keyName("selectAll")));
    return;
  }
  const ChartEdit made = edit(chart(), selection());
  apply(action, made, made.notes.empty() ? Then::SelectNone : Then::SelectChanged);
}

LevelPtr TilesEditor::levelFromCursor() const {
  auto part = std::make_shared<TilesLevel>(savedChart());
  part->startMs = m_camera.cursorMs - kSamePlaceMs;
  return part;
}

// The selection.

void TilesEditor::select(Selection notes, std::optional<BeatRange> range) {
  if (notes == selection() && range == m_range) return;
  m_selected = {level(), std::move(notes)};
  m_range = range;
  announceSelection();
  emit changed();
}

void TilesEditor::selectRange(BeatRange range) {
  select(notesIn(chart(), range), range.from < range.to ? std::optional(range) : std::nullopt);
}

void TilesEditor::announceSelection() {
  emit marked();
  if (m_gesture.follow) return;
  const bool shows = selection().size() == 1 && static_cast<ChartTool>(tool()) == ChartTool::Select;
  if (std::exchange(m_showsProperties, shows) || shows) emit selectionChanged();
}

BeatRange TilesEditor::workingRange(int bars) const {
  if (m_range) return *m_range;
  if (!selection().empty()) return barsAround(chart(), selection());
  const Beat from = floorTo(cursorLine(), kBar);
  return {from, from + kBar * bars};
}

std::vector<PropertyGroup> TilesEditor::selectionProperties() {
  if (!m_showsProperties || selection().size() != 1 || m_selected.level != savedLevel() || hasDraft()) return {};
  const ThingId thing = selection().front();
  const NoteFields shown = NoteFields::of(chart(), chart().notes[thing]);
  return {propertyGroup((chart().notes[thing].isHold() ? tr("Hold") : tr("Tap")).toStdString(), NoteFields::fields(),
                        shown, [this, level = level(), thing, shown](const auto& change) -> Result<LevelPtr> {
                          NoteFields wanted = shown;
                          change(wanted);
                          const TilesLevel& before = asTiles(*level);
                          return wanted.appliedTo(before, before.notes[thing]).map([&](const Note& note) -> LevelPtr {
                            const ChartEdit edit = replaceNote(before, thing, note);
                            if (!edit.level) return level;
                            adoptSelection(edit, Then::SelectChanged);
                            return edit.level;
                          });
                        })};
}

void TilesEditor::perform(EditCommand command) {
  if (inGesture() || m_keys.isTyping()) return;
  if ((command == EditCommand::Copy || command == EditCommand::Cut) && !selection().empty()) {
    m_clip = copyNotes(chart(), selection(), m_range ? std::optional(m_range->from) : std::nullopt);
    // Paste goes by what the clipboard holds, which may still be a level that was copied earlier.
    auto* claim = new QMimeData;
    claim->setData("application/x-levelscope-notes", "notes");
    QGuiApplication::clipboard()->setMimeData(claim);
    emit feedback().remarked(
        tr("Copied %n note(s). Paste puts them at the cursor.", nullptr, static_cast<int>(selection().size())));
  }
  if (command == EditCommand::Cut || command == EditCommand::Delete) {
    editSelection(command == EditCommand::Cut ? tr("Cut Notes") : tr("Delete Notes"), removeNotes);
  } else if (command == EditCommand::Paste && !m_clip) {
    emit feedback().remarked(tr("Copy some notes first."));
  } else if (command == EditCommand::Paste) {
    m_range.reset();
    apply(tr("Paste Notes"), pasteNotes(chart(), *m_clip, cursorLine()));
  } else if (command == EditCommand::SelectAll || command == EditCommand::SelectNone) {
    Selection all(command == EditCommand::SelectAll ? chart().notes.size() : 0);
    std::iota(all.begin(), all.end(), 0);
    select(std::move(all));
  }
}

// The mouse and the keys.

ChartPoint TilesEditor::pointAt(QPointF screen) const {
  const ChartFrame frame = m_camera.frame();
  return {screen, frame.msAt(screen.y()), frame.laneAt(screen.x())};
}

void TilesEditor::beginGesture(const Pointer& pointer) {
  m_keys.forget();
  preview({});
  m_pointerAt = screenOf(pointer);
  m_press = pointAt(m_pointerAt);
  m_dragged = false;
  m_gesture = startChartGesture(*this, m_press, pointer);
  followPointer();
}

void TilesEditor::continueGesture(const Pointer& /*from*/, const Pointer& to) {
  const QPointF screen = screenOf(to);
  if (std::exchange(m_pointerAt, screen) == screen) return;
  followPointer();
  if (m_dragged && m_gesture.kind != ChartGesture::Kind::Scrub && !m_edgeScroll.isActive()) m_edgeScroll.start();
}

void TilesEditor::followPointer() {
  constexpr double kLeastDragPixels = 4;
  if (!m_gesture.follow) return;
  const double pressY = m_playback.isPlaying() ? m_press.screen.y() : m_camera.frame().yOf(m_press.ms);
  if (QLineF({m_press.screen.x(), pressY}, m_pointerAt).length() >= kLeastDragPixels) m_dragged = true;
  m_gesture.follow(pointAt(m_pointerAt), m_dragged);
}

void TilesEditor::scrollAtEdge() {
  const double beyond = std::clamp(m_pointerAt.y(), 0.0, m_camera.size.height()) - m_pointerAt.y();
  if (!m_gesture.follow || beyond == 0 || m_playback.isPlaying()) {
    m_edgeScroll.stop();
    return;
  }
  setCursorMs(m_camera.cursorMs + std::clamp(beyond / 3, -40.0, 40.0) / m_camera.pixelsPerMs);
}

QString TilesEditor::endGesture() {
  QString action = std::exchange(m_gesture, {}).action;
  if (hasDraft()) {
    m_range.reset();
  } else {
    announceSelection();
  }
  return action;
}

bool TilesEditor::wantsKey(QKeyCombination key) const {
  return inGesture() ? Editor::wantsKey(key) : m_keys.wants(key);
}

void TilesEditor::key(const Keystroke& stroke) {
  if (inGesture()) {
    Editor::key(stroke);
  } else {
    m_keys.key(stroke);
    emit changed();
  }
}

void TilesEditor::hide() {
  m_playback.stop();
  m_keys.forget();
  if (hasDraft()) preview({});
}

Qt::CursorShape TilesEditor::cursor() const {
  if (!pointer() || inGesture()) return Qt::ArrowCursor;
  if (m_camera.graph().contains(screenOf(*pointer()))) return Qt::PointingHandCursor;
  const std::optional<NoteHit> hit = noteAt(*this, pointAt(screenOf(*pointer())));
  return hit && hit->onEnd && static_cast<ChartTool>(tool()) != ChartTool::Eraser ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

QString TilesEditor::describeAt(const Pointer& pointer) const {
  const ChartPoint point = pointAt(screenOf(pointer));
  if (m_camera.graph().contains(point.screen)) return qt(clockText(graphStrip().msAt(point.screen.y()), false));
  const auto place = [this](Moment moment) {
    return QString("%1  ·  %2")
        .arg(moment.onGrid() ? qt(barAndBeat(moment.beat())) : tr("off the grid"),
             qt(clockText(chart().tempo.msOf(moment))));
  };
  const std::optional<NoteHit> hit = noteAt(*this, point);
  if (!hit) return place(Moment::onBeat(lineNear(point.ms)));
  const Note& note = chart().notes[hit->note];
  const QString length = qt(rounded(chart().endMsOf(note) - chart().msOf(note), 0));
  return QString("%1  ·  %2").arg(note.isHold() ? tr("Hold of %1 ms").arg(length) : tr("Tap"), place(note.at));
}

}  // namespace levelscope::tiles
