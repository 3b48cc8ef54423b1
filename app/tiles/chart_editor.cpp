#include "app/tiles/chart_editor.h"

#include <numeric>

#include <QApplication>

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "app/tiles/chart_commands.h"
#include "app/tiles/chart_marks.h"
#include "app/tiles/tempo_panel.h"
#include "app/tiles/tile_art.h"
#include "core/base/text.h"
#include "core/tiles/chart_note_fields.h"

namespace levelscope::tiles {

ChartEditor::ChartEditor(const GameUi& ui) : Editor(ui) {
  setSwatch(static_cast<int>(std::ranges::find(kSnaps, 4) - kSnaps.begin()));
  m_edgeScroll.setInterval(16);
  connect(&m_edgeScroll, &QTimer::timeout, this, &ChartEditor::scrollAtEdge);
  connect(&m_playback, &ChartPlayback::reached, this, &ChartEditor::showCursorAt);
  connect(&m_playback, &ChartPlayback::changed, this, &Editor::changed);
  connect(&m_playback, &ChartPlayback::changed, this, [this, wasPlaying = false]() mutable {
    if (std::exchange(wasPlaying, m_playback.isPlaying()) && !wasPlaying)
      showCursorAt(chart().tempo.msAt(lineNear(m_camera.cursorMs)));
  });
  // Queued, since a level is first shown before the shell listens.
  connect(
      &m_playback, &ChartPlayback::troubled, this, [this](const QString& notice) { emit feedback().warned(notice); },
      Qt::QueuedConnection);
  connect(this, &Editor::choiceChanged, this, &ChartEditor::announceSelection);
  // Keys that are down will not be heard going up.
  connect(
      qApp, &QApplication::focusChanged, this, [this] { m_keys.finish(); }, Qt::QueuedConnection);
}

ChartEditor::~ChartEditor() = default;

std::vector<Choice> ChartEditor::tools() const {
  return {
      {tr("Notes"), icon("chart-notes"), Qt::Key_B,
       tr("Click or press 1–4 for a tap, drag for a hold, right-click to remove. Drag beside the lanes for a range.")},
      {tr("Select"), icon("select"), Qt::Key_S,
       tr("Click or drag a box to select; drag notes to move them, or a hold's end to resize it.")},
      {tr("Eraser"), icon("eraser"), Qt::Key_E, tr("Click or drag over notes.")}};
}

std::vector<Choice> ChartEditor::swatches() const {
  std::vector<Choice> choices;
  choices.reserve(kSnaps.size());
  for (const int parts : kSnaps) {
    choices.push_back({parts == 1 ? tr("Snap to Whole Beats") : tr("Snap to 1/%1 Beat").arg(parts),
                       paintedIcon([parts](QPainter& painter, const QRectF& rect) { paintSnap(painter, rect, parts); }),
                       {},
                       tr("Left and Right change the snap.")});
  }
  return choices;
}

ChartCommands& ChartEditor::commands() {
  if (!m_commands) m_commands = std::make_unique<ChartCommands>(*this);
  return *m_commands;
}

std::vector<QWidget*> ChartEditor::createPanels() { return {new TempoPanel(*this, commands())}; }
QWidget* ChartEditor::createOptionsBar() { return commands().createBar(); }
QList<QAction*> ChartEditor::createCommands() { return commands().menu(); }

// The level and its versions.

void ChartEditor::levelReplaced(bool sameLevel) {
  m_keys.forget();
  m_gesture = {};
  const LevelPtr before = m_shown;
  if (!sameLevel) {
    m_playback.stop();
    std::erase_if(m_cursorsLeft, [](const auto& left) { return left.first.expired(); });
    if (before) m_cursorsLeft[before] = m_camera.cursorMs;
    m_range.reset();
    m_flawsMs.clear();
  }
  showChart();
  checkChart();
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
                                           : schedule().notes().front().ms);
}

void ChartEditor::keepCursorOnItsBeat(const TempoMap& before) {
  if (m_playback.isPlaying() || before == chart().tempo) return;
  const Moment cursor = before.momentAt(m_camera.cursorMs, 1e-3);
  if (cursor.onGrid()) showCursorAt(chart().tempo.msAt(cursor.beat()));
}

void ChartEditor::showChart() {
  if (m_shown == level()) return;
  m_shown = level();
  m_schedule = std::make_shared<const Schedule>(chart());
  m_playback.setChart(m_shown, m_schedule);
  ++m_version;
}

void ChartEditor::checkChart() {
  m_checking.start(
      [level = level()](const KeepGoing&) {
        NotesOf flawed{level, {}};
        for (const Problem& problem : level->game().check(*level)) {
          // A note off the grid says so itself.
          std::ranges::copy_if(problem.things, std::back_inserter(flawed.notes), [&](ThingId note) {
            return note < asTiles(*level).notes.size() &&
                   (problem.severity == Severity::Error || asTiles(*level).notes[note].onGrid());
          });
        }
        std::ranges::sort(flawed.notes);
        return flawed;
      },
      [this](NotesOf flawed) {
        if (flawed.level != level()) return;
        m_flawed = std::move(flawed);
        if (m_flawed.notes.empty() && m_flawsMs.empty()) return;
        m_flawsMs.clear();
        for (const ThingId note : m_flawed.notes) m_flawsMs.push_back(schedule().notes()[note].ms);
        ++m_version;
        emit changed();
      });
}

bool ChartEditor::fits(const ChartEdit& edit) {
  if (!edit.level) return false;
  if (edit.level->notes.size() <= kMostNotes) return true;
  emit feedback().remarked(tr("A chart holds at most %L1 notes.").arg(kMostNotes));
  return false;
}

void ChartEditor::adoptSelection(const ChartEdit& edit, Then then) {
  if (m_selected.level == savedLevel()) m_selectedBefore = m_selected;
  m_selected = {edit.level, then == Then::SelectChanged ? edit.notes : Selection()};
}

void ChartEditor::preview(const ChartEdit& edit, Then then) {
  const bool shows = fits(edit);
  if (shows) {
    adoptSelection(edit, then);
  } else if (m_selected.level != savedLevel()) {
    m_selected = m_selectedBefore.level == savedLevel() ? m_selectedBefore : NotesOf{savedLevel(), {}};
  }
  setDraft(shows ? edit.level : nullptr);
  showChart();
}

void ChartEditor::apply(const QString& action, const ChartEdit& edit, Then then) {
  if (inGesture() || m_keys.isTyping() || !fits(edit)) return;
  // An edit of the tempo or the music alone leaves the selection to be kept.
  if (!edit.notes.empty() || then == Then::SelectNone) adoptSelection(edit, then);
  emit edited(action, edit.level);
  if (edit.replaced > 0)
    emit feedback().remarked(tr("Replaced %1.").arg(qt(counted(static_cast<std::int64_t>(edit.replaced), "note"))));
}

void ChartEditor::editSelection(const QString& action,
                                const std::function<ChartEdit(const TilesLevel&, const Selection&)>& edit) {
  if (selection().empty()) {
    emit feedback().remarked(tr("Select some notes first: drag beside the lanes, or press Ctrl+A for all."));
    return;
  }
  const ChartEdit made = edit(chart(), selection());
  apply(action, made, made.notes.empty() ? Then::SelectNone : Then::SelectChanged);
}

LevelPtr ChartEditor::levelFromCursor() const {
  auto part = std::make_shared<TilesLevel>(savedChart());
  part->startMs = m_camera.cursorMs - kSamePlaceMs;
  return part;
}

// The selection.

void ChartEditor::select(Selection notes, std::optional<BeatRange> range) {
  if (notes == selection() && range == m_range) return;
  m_selected = {level(), std::move(notes)};
  m_range = range;
  announceSelection();
  emit changed();
}

void ChartEditor::selectRange(BeatRange range) {
  select(notesIn(chart(), range), range.from < range.to ? std::optional(range) : std::nullopt);
}

void ChartEditor::announceSelection() {
  emit marked();
  if (m_gesture.follow) return;
  const bool shows = selection().size() == 1 && static_cast<ChartTool>(tool()) == ChartTool::Select;
  if (std::exchange(m_showsProperties, shows) || shows) emit selectionChanged();
}

BeatRange ChartEditor::workingRange(int bars) const {
  if (m_range) return *m_range;
  if (!selection().empty()) return barsAround(chart(), selection());
  const Beat from = floorTo(cursorLine(), kBar);
  return {from, from + kBar * bars};
}

std::vector<PropertyGroup> ChartEditor::selectionProperties() {
  if (!m_showsProperties || selection().size() != 1 || hasDraft()) return {};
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

void ChartEditor::perform(EditCommand command) {
  if (inGesture() || m_keys.isTyping()) return;
  if ((command == EditCommand::Copy || command == EditCommand::Cut) && !selection().empty()) {
    m_clip = copyNotes(chart(), selection(), m_range ? std::optional(m_range->from) : std::nullopt);
    emit feedback().remarked(
        tr("Copied %1. Paste puts them at the cursor.").arg(qt(counted(std::ssize(selection()), "note"))));
  }
  if (command == EditCommand::Cut || command == EditCommand::Delete) {
    editSelection(command == EditCommand::Cut ? tr("Cut Notes") : tr("Delete Notes"), removeNotes);
  } else if (command == EditCommand::Paste && m_clip) {
    m_range.reset();
    apply(tr("Paste Notes"), pasteNotes(chart(), *m_clip, cursorLine()));
  } else if (command == EditCommand::SelectAll || command == EditCommand::SelectNone) {
    Selection all(command == EditCommand::SelectAll ? chart().notes.size() : 0);
    std::iota(all.begin(), all.end(), 0);
    select(std::move(all));
  }
}

// The cursor and the view.

void ChartEditor::changeSnap(int finer) {
  setSwatch(std::clamp(swatch() + finer, 0, static_cast<int>(kSnaps.size()) - 1));
}

Beat ChartEditor::cursorLine() const {
  const Beat line = lineNear(m_camera.cursorMs);
  if (m_playback.isPlaying() || chart().tempo.msAt(line) == m_camera.cursorMs) return line;
  const Moment exact = chart().tempo.momentAt(m_camera.cursorMs, 1e-3);
  return exact.onGrid() ? exact.beat() : line;
}

ChartFrame ChartEditor::graphStrip() const {
  constexpr double kShortestMs = 16'000;
  const double fromMs = std::min({0.0, chart().tempo.offsetMs(), chart().notes.empty() ? 0 : schedule().notes()[0].ms});
  return DensityGraph::stripIn(m_camera.graph(), fromMs, std::max(m_playback.endMs() + 1, fromMs + kShortestMs));
}

void ChartEditor::showCursorAt(double ms) {
  m_camera.cursorMs = std::clamp(ms, graphStrip().bottomMs, kLatestMs);
  m_keys.followCursor();
  if (m_gesture.kind != ChartGesture::Kind::Scrub) followPointer();
  emit changed();
}

void ChartEditor::setCursorMs(double ms) {
  if (ms == m_camera.cursorMs) return;
  showCursorAt(ms);
  if (m_playback.isPlaying()) m_playback.play(m_camera.cursorMs);
}

void ChartEditor::stepCursor(int lines, Beat step) {
  // Playback would make up for a small step at once.
  if (m_playback.isPlaying()) step = std::max(step, Beat::of(2));
  const TempoMap& tempo = chart().tempo;
  double ms = m_camera.cursorMs;
  if (m_playback.isPlaying()) ms = tempo.msAt(nearestLine(tempo, ms, step));
  for (int line = 0; line < std::abs(lines); ++line)
    ms = tempo.msAt(lines > 0 ? lineAfter(tempo, ms, step) : lineBefore(tempo, ms, step));
  setCursorMs(ms);
}

void ChartEditor::stepToNote(int direction) {
  const std::size_t next = chart().firstNoteFrom(m_camera.cursorMs + direction * kSamePlaceMs);
  const std::size_t place = direction > 0 ? next : next - 1;
  if (place < chart().notes.size()) setCursorMs(schedule().notes()[place].ms);
}

void ChartEditor::goTo(ThingId thing) {
  if (thing < schedule().notes().size()) setCursorMs(schedule().notes()[thing].ms);
}

void ChartEditor::goToEdge(bool end) {
  const bool empty = chart().notes.empty();
  const double notesMs = empty ? chart().tempo.msAt({}) : end ? schedule().endMs() : schedule().notes().front().ms;
  const double songMs = end ? m_playback.endMs() : graphStrip().bottomMs;
  // First to the outermost note, and from there to the edge of the music.
  setCursorMs(m_camera.cursorMs == notesMs || (empty && end) ? songMs : notesMs);
}

std::optional<Viewport> ChartEditor::ownView(QSizeF size) const {
  m_camera.size = size;
  return m_camera.view();
}

void ChartEditor::zoomOwnView(std::optional<double> factor) {
  m_camera.pixelsPerMs =
      factor ? std::clamp(m_camera.pixelsPerMs * *factor, ChartCamera::kLeastZoom, ChartCamera::kMostZoom)
             : ChartCamera::kUsualZoom;
  emit changed();
}

void ChartEditor::centreOwnView(Vec2 centre) { setCursorMs(m_camera.cursorMs + m_camera.view().centre.y - centre.y); }

bool ChartEditor::wheel(const Pointer& pointer, QPointF turn) {
  // With Alt or Shift, some platforms turn the wheel on its side.
  const bool modified = pointer.modifiers != Qt::NoModifier;
  const double notches = turn.y() == 0 && modified ? turn.x() : turn.y();
  if (pointer.modifiers.testFlag(Qt::ControlModifier)) return false;
  m_wheelTurn += notches;
  const auto whole = static_cast<int>(m_wheelTurn);
  m_wheelTurn -= whole;
  if (whole == 0) return true;
  if (pointer.modifiers.testFlag(Qt::AltModifier)) {
    changeSnap(whole);
  } else if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
    stepCursor(whole, kBar);
  } else {
    // Zoomed out or at a fine snap, a notch still moves the chart visibly.
    constexpr double kLeastPixels = 12;
    const double beatPixels = m_camera.pixelsPerMs * 60'000 / chart().tempo.bpmAt(cursorLine());
    stepCursor(whole, coarsenedStep(snap(), kLeastPixels / beatPixels));
  }
  return true;
}

// The mouse and the keys.

ChartPoint ChartEditor::pointAt(QPointF screen) const {
  const ChartFrame frame = m_camera.frame();
  return {screen, frame.msAt(screen.y()), frame.laneAt(screen.x())};
}

void ChartEditor::beginGesture(const Pointer& pointer) {
  m_keys.forget();
  preview({});
  m_pointerAt = screenOf(pointer);
  m_press = pointAt(m_pointerAt);
  m_dragged = false;
  m_gesture = startChartGesture(*this, m_press, pointer);
  followPointer();
}

void ChartEditor::continueGesture(const Pointer& /*from*/, const Pointer& to) {
  const QPointF screen = screenOf(to);
  if (std::exchange(m_pointerAt, screen) == screen) return;
  followPointer();
  if (m_dragged && m_gesture.kind != ChartGesture::Kind::Scrub && !m_edgeScroll.isActive()) m_edgeScroll.start();
}

void ChartEditor::followPointer() {
  constexpr double kLeastDragPixels = 4;
  if (!m_gesture.follow) return;
  const double pressY = m_playback.isPlaying() ? m_press.screen.y() : m_camera.frame().yOf(m_press.ms);
  if (QLineF({m_press.screen.x(), pressY}, m_pointerAt).length() >= kLeastDragPixels) m_dragged = true;
  m_gesture.follow(pointAt(m_pointerAt), m_dragged);
}

void ChartEditor::scrollAtEdge() {
  const double beyond = std::clamp(m_pointerAt.y(), 0.0, m_camera.size.height()) - m_pointerAt.y();
  if (!m_gesture.follow || beyond == 0 || m_playback.isPlaying()) {
    m_edgeScroll.stop();
    return;
  }
  setCursorMs(m_camera.cursorMs + std::clamp(beyond / 3, -40.0, 40.0) / m_camera.pixelsPerMs);
}

QString ChartEditor::endGesture() {
  QString action = std::exchange(m_gesture, {}).action;
  if (hasDraft()) {
    m_range.reset();
  } else {
    announceSelection();
  }
  return action;
}

bool ChartEditor::wantsKey(QKeyCombination key) const {
  return inGesture() ? Editor::wantsKey(key) : m_keys.wants(key);
}

void ChartEditor::key(const Keystroke& stroke) {
  if (inGesture()) {
    Editor::key(stroke);
  } else {
    m_keys.key(stroke);
    emit changed();
  }
}

void ChartEditor::hide() {
  m_playback.stop();
  m_keys.forget();
  if (hasDraft()) preview({});
}

Qt::CursorShape ChartEditor::cursor() const {
  if (!pointer() || inGesture()) return Qt::ArrowCursor;
  if (m_camera.graph().contains(screenOf(*pointer()))) return Qt::PointingHandCursor;
  const std::optional<NoteHit> hit = noteAt(*this, pointAt(screenOf(*pointer())));
  return hit && hit->onEnd && static_cast<ChartTool>(tool()) != ChartTool::Eraser ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

QString ChartEditor::describeAt(const Pointer& pointer) const {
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

// Painting.

std::optional<QRectF> ChartEditor::shownAreaOf(ThingId thing) const {
  if (thing >= schedule().notes().size()) return std::nullopt;
  const TimedNote& note = schedule().notes()[thing];
  const QRectF area = m_camera.frame().areaOf(note.lane, note.ms, note.endMs);
  const Vec2 corner = m_camera.view().toWorld(area.topLeft());
  return QRectF({corner.x, corner.y}, area.size() / m_camera.pixelsPerMs);
}

void ChartEditor::paintLevel(const Surface& surface) {
  QPainter& painter = surface.painter;
  const ChartFrame frame = m_camera.frame();
  const TempoMap& tempo = chart().tempo;
  paintLanes(painter, frame.field);
  if (const sound::SongPtr song = m_playback.music().song()) {
    paintWaveform(painter, frame, *song);
    paintMusicEdges(painter, frame, song->audio.lengthMs());
  }
  paintBeatGrid(painter, frame, tempo, snap());
  if (m_range) paintRange(painter, frame, tempo.msAt(m_range->from), tempo.msAt(m_range->to));
  if (const auto& loop = m_playback.options().loop) paintLoop(painter, frame, *loop);
  paintBarNumbers(painter, frame, tempo, true);
  paintTempoMarks(painter, frame, tempo, m_camera.graph().left() - frame.field.right());
  paintCursorLine(painter, m_camera, snap(), [this](int lane) { return m_keys.isDown(lane); });
  paintChartNotes(painter, frame, chart(), schedule());
  if (m_flawed.level == level()) paintFlaws(painter, frame, schedule(), m_flawed.notes);
  paintSelectedNotes(painter, frame, schedule(), selection());
}

void ChartEditor::paintTools(const Surface& surface) {
  QPainter& painter = surface.painter;
  const ChartFrame frame = m_camera.frame();
  if (m_gesture.kind == ChartGesture::Kind::Box && m_dragged) {
    painter.setPen(pen(withAlpha(ink::kSky, 0.9), 1));
    painter.setBrush(withAlpha(ink::kSky, 0.12));
    const double pressY = std::clamp(frame.yOf(m_press.ms), -2.0, frame.field.bottom() + 2);
    painter.drawRect(QRectF(QPointF(m_press.screen.x(), pressY), m_pointerAt).normalized());
  } else if (pointer() && !inGesture() && static_cast<ChartTool>(tool()) == ChartTool::Notes &&
             !m_playback.isPlaying()) {
    const ChartPoint point = pointAt(screenOf(*pointer()));
    const Beat line = lineNear(point.ms);
    const double ms = chart().tempo.msAt(line);
    if (frame.field.contains(point.screen) && !noteAt(*this, point))
      paintTile(painter, frame.areaOf(point.lane, ms, ms), static_cast<int>(line.denominator()), 0.4);
  }
  m_graph.paint(painter, graphStrip(), schedule(), m_flawsMs, m_version);
  paintGraphThumb(painter, graphStrip(), m_camera);
  paintReadout(surface, *this);
}

}  // namespace levelscope::tiles
