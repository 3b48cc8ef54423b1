// The chart editor's cursor, scrolling and painting.
#include "app/tiles/chart_marks.h"
#include "app/tiles/tiles_art.h"
#include "app/tiles/tiles_editor.h"

namespace levelscope::tiles {

void TilesEditor::changeSnap(int finer) {
  setSwatch(std::clamp(swatch() + finer, 0, static_cast<int>(kSnaps.size()) - 1));
}

double TilesEditor::beginningMs() const {
  const TilesLevel& saved = savedChart();
  return std::min({0.0, chart().tempo.offsetMs(), saved.notes.empty() ? 0 : saved.msOf(saved.notes.front())});
}

Beat TilesEditor::lineNear(double ms) const {
  const TempoMap& tempo = chart().tempo;
  const double leastMs = beginningMs() - kSamePlaceMs;
  const Beat line = nearestLine(tempo, ms, step());
  return tempo.msAt(line) >= leastMs ? line : lineAfter(tempo, leastMs, step());
}

Beat TilesEditor::cursorLine() const {
  const Beat line = lineNear(m_camera.cursorMs);
  if (m_playback.isPlaying() || chart().tempo.msAt(line) == m_camera.cursorMs) return line;
  const Moment exact = chart().tempo.momentAt(m_camera.cursorMs, 1e-3);
  return exact.onGrid() ? exact.beat() : line;
}

ChartFrame TilesEditor::graphStrip() const {
  constexpr double kShortestMs = 16'000;
  const double fromMs = std::min(beginningMs(), schedule().startMs());
  return DensityGraph::stripIn(m_camera.graph(), fromMs, std::max(m_playback.endMs() + 1, fromMs + kShortestMs));
}

void TilesEditor::showCursorAt(double ms) {
  m_camera.cursorMs = std::clamp(ms, graphStrip().bottomMs, kLatestMs);
  m_keys.followCursor();
  if (m_gesture.kind != ChartGesture::Kind::Scrub) followPointer();
  emit changed();
}

void TilesEditor::setCursorMs(double ms) {
  if (ms == m_camera.cursorMs) return;
  showCursorAt(ms);
  if (m_playback.isPlaying()) m_playback.play(m_camera.cursorMs);
}

void TilesEditor::stepCursor(int lines, Beat step) {
  // Playback would make up for a small step at once.
  if (m_playback.isPlaying()) step = std::max(step, Beat::of(2));
  const TempoMap& tempo = chart().tempo;
  double ms = m_camera.cursorMs;
  if (m_playback.isPlaying()) ms = tempo.msAt(nearestLine(tempo, ms, step));
  for (int line = 0; line < std::abs(lines); ++line)
    ms = tempo.msAt(lines > 0 ? lineAfter(tempo, ms, step) : lineBefore(tempo, ms, step));
  setCursorMs(ms);
}

void TilesEditor::stepToNote(int direction) {
  const std::size_t next = chart().firstNoteFrom(m_camera.cursorMs + direction * kSamePlaceMs);
  const std::size_t place = direction > 0 ? next : next - 1;
  if (place < chart().notes.size()) setCursorMs(schedule()[static_cast<ThingId>(place)].ms);
}

void TilesEditor::goTo(ThingId thing) {
  if (thing < schedule().size()) setCursorMs(schedule()[thing].ms);
}

void TilesEditor::goToEdge(bool end) {
  const bool empty = chart().notes.empty();
  const double notesMs = empty ? chart().tempo.msAt({}) : end ? schedule().endMs() : schedule().startMs();
  const double songMs = end ? m_playback.endMs() : graphStrip().bottomMs;
  // First to the outermost note, and from there to the edge of the music.
  setCursorMs(m_camera.cursorMs == notesMs || (empty && end) ? songMs : notesMs);
}

std::optional<Viewport> TilesEditor::ownView(QSizeF size) const {
  m_camera.size = size;
  return m_camera.view();
}

void TilesEditor::zoomOwnView(std::optional<double> factor) {
  m_camera.pixelsPerMs =
      factor ? std::clamp(m_camera.pixelsPerMs * *factor, ChartCamera::kLeastZoom, ChartCamera::kMostZoom)
             : ChartCamera::kUsualZoom;
  emit changed();
}

void TilesEditor::centreOwnView(Vec2 centre) { setCursorMs(m_camera.cursorMs + m_camera.view().centre.y - centre.y); }

bool TilesEditor::wheel(const Pointer& pointer, QPointF turn) {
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

std::optional<QRectF> TilesEditor::shownAreaOf(ThingId thing) const {
  if (thing >= schedule().size()) return std::nullopt;
  const TimedNote note = schedule()[thing];
  const ChartFrame frame = m_camera.frame();
  const QRectF area = frame.areaOf(note.lane, note.ms, note.endMs);
  return QRectF(QPointF((area.left() - frame.field.center().x()) / frame.pixelsPerMs, -frame.msAt(area.top())),
                area.size() / frame.pixelsPerMs);
}

void TilesEditor::paintLevel(const Surface& surface) {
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
  // The marks are of the last version that was checked, so they would stay behind notes that are being moved.
  if (m_flaws.suits(chart()) && (!hasDraft() || selection().empty()))
    paintFlaws(painter, frame, m_flaws.schedule(), m_flaws.notes());
  paintSelectedNotes(painter, frame, schedule(), selection());
}

void TilesEditor::paintTools(const Surface& surface) {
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
      paintTile(painter, frame.areaOf(point.lane, ms, ms), {static_cast<int>(line.denominator()), 0.4});
  }
  m_graph.paint(painter, graphStrip(), chart(), m_flaws.timesMs(), m_version);
  paintGraphThumb(painter, graphStrip(), m_camera);
  paintReadout(surface, *this);
}

}  // namespace levelscope::tiles
