#include "app/tiles/chart_marks.h"

#include <QFileInfo>

#include "app/look/qt_text.h"
#include "app/tiles/tiles_art.h"
#include "app/tiles/tiles_editor.h"
#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

/// Calls `visit(note, area)` for those of some notes that are in sight, save those hidden behind the last in a lane.
void forNotesInSight(const ChartFrame& frame, const Schedule& schedule, const Selection& notes, const auto& visit) {
  if (notes.empty()) return;
  const QRectF sight = frame.field.adjusted(0, -20, 0, 20);
  std::array<double, kLanes> lastY{};
  lastY.fill(sight.bottom() + 1);
  auto next = notes.begin();
  frame.forNotes(schedule, 0, [&](const TimedNote& note) {
    while (next != notes.end() && *next < note.id) ++next;
    const double endY = std::max(frame.yOf(note.endMs), sight.top());
    if (next == notes.end() || *next != note.id || std::abs(lastY[note.lane] - endY) < 1) return;
    lastY[note.lane] = endY;
    visit(note, frame.areaOf(note.lane, note.ms, note.endMs) & sight);
  });
}

void frameRect(QPainter& painter, const QRect& rect, int width, const QColor& colour) {
  painter.fillRect(rect.x(), rect.y(), rect.width(), width, colour);
  painter.fillRect(rect.x(), rect.bottom() + 1 - width, rect.width(), width, colour);
  painter.fillRect(rect.x(), rect.y(), width, rect.height(), colour);
  painter.fillRect(rect.right() + 1 - width, rect.y(), width, rect.height(), colour);
}

void paintFieldCaption(QPainter& painter, const QRectF& line, const QString& text) {
  painter.setFont(chartFont<11>());
  painter.setPen(ink::kGrey);
  painter.drawText(line, Qt::AlignCenter, text);
}

QString musicStatus(TilesEditor& editor) {
  const sound::SongSource& music = editor.playback().music();
  const QString name = QFileInfo(qt(editor.chart().attachment.path)).fileName();
  return name.isEmpty()      ? TilesEditor::tr("No music attached")
         : music.isLoading() ? TilesEditor::tr("Loading %1…").arg(name)
         : music.song()      ? name
                             : TilesEditor::tr("Music unplayable");
}

}  // namespace

void paintSnap(QPainter& painter, const QRectF& rect, int parts) {
  const double unit = rect.height() / 24;
  painter.setPen(Qt::NoPen);
  painter.setBrush(subdivisionColour(parts));
  painter.drawRoundedRect(QRectF(rect.x() + unit, rect.y() + 17 * unit, 22 * unit, 5 * unit), 2 * unit, 2 * unit);
  painter.setFont(interfaceFont(qRound((parts < 10 ? 12 : 10.5) * unit), QFont::DemiBold));
  painter.setPen(Theme::current().text);
  painter.drawText(rect.adjusted(0, 0, 0, -7 * unit), Qt::AlignCenter | Qt::TextDontClip, subdivisionLabel(parts));
}

void paintMusicEdges(QPainter& painter, const ChartFrame& frame, double lengthMs) {
  const QRectF after = frame.band(lengthMs, kLatestMs);
  for (const QRectF& silent : {frame.band(-kLatestMs, 0), after})
    painter.fillRect(silent.toRect(), QColor(0, 0, 0, 110));
  if (after.height() > 0 && frame.yOf(lengthMs) < frame.field.bottom())
    paintFieldCaption(painter, {after.x(), after.bottom() - 20, after.width(), 18},
                      TilesEditor::tr("End of the music"));
}

void paintRange(QPainter& painter, const ChartFrame& frame, double fromMs, double toMs) {
  const QRect band = frame.band(fromMs, toMs).toRect();
  if (band.isEmpty()) return;
  painter.fillRect(band, withAlpha(ink::kSky, 0.13));
  for (const int x : {band.left() - 3, band.right() + 1}) painter.fillRect(x, band.y(), 3, band.height(), ink::kSky);
}

void paintLoop(QPainter& painter, const ChartFrame& frame, const sound::Loop& loop) {
  const QRect band = frame.band(loop.fromMs, loop.toMs).toRect();
  if (band.isEmpty()) return;
  const int x = band.left() - 12;
  painter.fillRect(x, band.y(), 3, band.height(), Theme::current().good);
  for (const double ms : {loop.fromMs, loop.toMs}) {
    if (ms >= frame.bottomMs && ms <= frame.topMs())
      painter.fillRect(x, qRound(frame.yOf(ms)) - 1, 12, 3, Theme::current().good);
  }
}

void paintCursorLine(QPainter& painter, const ChartCamera& camera, int snap, const std::function<bool(int)>& isDown) {
  const ChartFrame frame = camera.frame();
  const double y = camera.cursorY();
  painter.fillRect(QRectF(frame.field.x(), y - 1, frame.field.width(), 2), ink::kWhite);
  painter.setPen(Qt::NoPen);
  painter.setBrush(subdivisionColour(snap));
  for (const auto& [x, outward] : {std::pair(frame.field.left(), -9.0), std::pair(frame.field.right(), 9.0)})
    painter.drawPolygon(QPolygonF({{x, y}, {x + outward, y - 6}, {x + outward, y + 6}}));
  painter.setFont(chartFont<10, QFont::DemiBold>());
  for (int lane = 0; lane < kLanes; ++lane) {
    QRectF socket = frame.areaOf(lane, camera.cursorMs, camera.cursorMs).adjusted(-1.5, 0, 1.5, 0);
    socket.setTop(y - 10.5);
    socket.setBottom(y + 10.5);
    painter.setPen(pen(withAlpha(ink::kWhite, isDown(lane) ? 1 : 0.5), 1));
    painter.setBrush(withAlpha(ink::kWhite, isDown(lane) ? 0.35 : 0.05));
    painter.drawRoundedRect(socket, 5, 5);
    painter.setPen(ink::kGrey);
    painter.drawText(socket.translated(0, 18), Qt::AlignCenter, TilesEditor::tr("Key %1").arg(lane + 1));
  }
}

void paintFlaws(QPainter& painter, const ChartFrame& frame, const Schedule& schedule, const Selection& notes) {
  painter.setFont(chartFont<11, QFont::Black>());
  forNotesInSight(frame, schedule, notes, [&](const TimedNote& note, const QRectF& area) {
    if (frame.tileHeight() < 10) {
      painter.fillRect(QRectF(area.right() - 6, area.y(), 8, area.height()).toRect(), ink::kWhite);
      return;
    }
    const QRectF badge(area.right() - 11, frame.yOf(note.ms) - 12, 14, 14);
    painter.setPen(pen(ink::kWhite, 1.2));
    painter.setBrush(QColor(0xc9, 0x22, 0x2c));
    painter.drawEllipse(badge);
    painter.drawText(badge, Qt::AlignCenter, "!");
  });
}

void paintSelectedNotes(QPainter& painter, const ChartFrame& frame, const Schedule& schedule, const Selection& notes) {
  forNotesInSight(frame, schedule, notes, [&](const TimedNote&, const QRectF& area) {
    if (frame.tileHeight() < 7) {
      painter.fillRect(area.toRect(), withAlpha(ink::kWhite, 0.7));
    } else {
      frameRect(painter, area.toRect().adjusted(-2, -2, 2, 2), 2, ink::kWhite);
    }
  });
}

void paintGraphThumb(QPainter& painter, const ChartFrame& strip, const ChartCamera& camera) {
  const ChartFrame frame = camera.frame();
  const QRectF sight = strip.band(frame.bottomMs, frame.topMs()).adjusted(-3, -2, 6, 2);
  painter.setPen(pen(withAlpha(Theme::current().text, 0.55), 1));
  painter.setBrush(withAlpha(Theme::current().text, 0.1));
  painter.drawRoundedRect(QRectF(sight.toRect()).translated(0.5, 0.5), 2, 2);
  const double y = strip.band(camera.cursorMs, camera.cursorMs).top();
  painter.fillRect(QRectF(sight.x(), y - 1, sight.width(), 2).toRect(), Theme::current().text);
}

void paintReadout(const Surface& surface, TilesEditor& editor) {
  QPainter& painter = surface.painter;
  const Theme& theme = Theme::current();
  const ChartFrame frame = editor.camera().frame();
  const TilesLevel& chart = editor.chart();
  const bool playing = editor.playback().isPlaying();
  // A waveform is not covered up, since it is what the first notes and the tempo are set against.
  if (chart.rules.endless || (chart.notes.empty() && !playing && !editor.playback().music().song())) {
    const QRectF hint(frame.field.x() + 12, frame.field.height() * 0.28, frame.field.width() - 24, 66);
    surface.card(hint);
    painter.setFont(chartFont<12>());
    painter.setPen(theme.text);
    painter.drawText(hint.adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     chart.rules.endless
                         ? TilesEditor::tr("Endless mode is on, so play uses the generator in place of these notes.")
                         : TilesEditor::tr("Press 1–4 to add a note, or %1 to fill some bars. Music attaches a song.")
                               .arg(editor.keyOfCommand("fillNotes")));
  }

  const double cursorMs = editor.camera().cursorMs;
  const Beat beat = Beat::near(chart.tempo.beatAt(cursorMs));
  QStringList lines{
      TilesEditor::tr("Bar %1").arg(qt(barAndBeat(playing ? floorTo(beat, Beat::of(1)) : editor.cursorLine()))),
      TilesEditor::tr("%1 BPM").arg(qt(rounded(chart.tempo.bpmAt(playing ? beat : editor.cursorLine()), 3))),
      TilesEditor::tr("Snap %1").arg(subdivisionLabel(editor.snap())),
      editor.selection().empty()
          ? qt(counted(std::ssize(chart.notes), "note"))
          : TilesEditor::tr("%1 of %2 selected").arg(editor.selection().size()).arg(chart.notes.size()),
      musicStatus(editor)};
  constexpr double kLine = 17;
  const QRectF card(10, 10, std::min(158.0, frame.field.left() - 78), 40 + kLine * static_cast<double>(lines.size()));
  if (card.width() < 86) return;
  surface.card(card);
  QRectF line(card.x() + 10, card.y() + 7, card.width() - 18, 24);
  painter.setFont(card.width() < 110 ? chartFont<14, QFont::DemiBold>() : chartFont<18, QFont::DemiBold>());
  painter.setPen(theme.text);
  painter.drawText(line, Qt::AlignVCenter, qt(clockText(cursorMs)));
  painter.setFont(chartFont<12>());
  painter.setPen(theme.dimText);
  for (const QString& text : std::as_const(lines)) {
    line = {line.x(), line.bottom(), line.width(), kLine};
    painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(line.width())));
  }
}

}  // namespace levelscope::tiles
