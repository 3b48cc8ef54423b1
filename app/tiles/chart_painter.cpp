#include "app/tiles/chart_painter.h"

#include <QCoreApplication>

#include "app/look/qt_text.h"
#include "app/look/theme.h"
#include "app/tiles/tiles_art.h"
#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

class ChartPainter {
  Q_DECLARE_TR_FUNCTIONS(ChartPainter)
};

QColor eventColour(TempoEvent::Kind kind) {
  return std::array{ink::kGreen, ink::kPink, ink::kOrange, ink::kSky}[static_cast<std::size_t>(kind)];
}

/// Calls `visit(event, ms)` for the events in sight, from the bottom up. It passes over those within `gapPixels` of the
/// last, save on the same beat, so a crowd of them costs no more than a few.
void forEventsInSight(const ChartFrame& frame, const TempoMap& tempo, double gapPixels, const auto& visit) {
  const std::vector<TempoEvent>& events = tempo.events();
  const auto firstFrom = [&](auto from, double ms) {
    return std::partition_point(from, events.end(), [&](const TempoEvent& each) { return tempo.msAt(each.beat) < ms; });
  };
  auto event = firstFrom(events.begin(), frame.bottomMs);
  // A stop that began below the field may reach into it, and a delay that ends above it.
  for (std::size_t kinds = 0; kinds < 4 && event != events.begin(); ++kinds) --event;
  while (event != events.end()) {
    const Beat beat = event->beat;
    const double ms = tempo.msAt(beat);
    for (int kinds = 0; kinds < 4 && event != events.end() && event->beat == beat; ++kinds) visit(*event++, ms);
    if (ms > frame.topMs()) return;
    if (ms >= frame.bottomMs) event = firstFrom(event, ms + gapPixels / frame.pixelsPerMs);
  }
}

void fillRow(QPainter& painter, const ChartFrame& frame, double ms, int thickness, const QColor& colour) {
  const double y = frame.yOf(ms);
  if (y < frame.field.top() || y > frame.field.bottom()) return;
  painter.fillRect(QRectF(frame.field.x(), y - thickness / 2.0, frame.field.width(), thickness).toRect(), colour);
}

}  // namespace

void paintWaveform(QPainter& painter, const ChartFrame& frame, const sound::Song& song) {
  const double ratio = painter.device()->devicePixelRatio();
  const double reach = (frame.field.width() / 2 - 4) * ratio / std::max(song.waveform.loudest(), 0.05F);
  const int middle = qRound(frame.field.center().x() * ratio);
  const auto pixels = [reach](float level) { return qRound(reach * level); };
  painter.save();
  painter.scale(1 / ratio, 1 / ratio);
  // Rows are cut at fixed times, or peaks would shimmer as the chart scrolls.
  const double rowMs = 1 / (frame.pixelsPerMs * ratio);
  const double firstMs = std::floor(frame.bottomMs / rowMs) * rowMs;
  const int bottom = qRound(frame.field.bottom() * ratio);
  for (int row = 0; row < qRound(frame.field.height() * ratio); ++row) {
    const sound::Peak peak = song.waveform.between(firstMs + row * rowMs, firstMs + (row + 1) * rowMs);
    if (peak.high <= peak.low) continue;
    const int y = bottom - row - 1;
    const int core = pixels(std::min({peak.rms, peak.high, -peak.low}));
    painter.fillRect(middle + pixels(peak.low), y, pixels(peak.high) - pixels(peak.low) + 1, 1,
                     QColor(0x25, 0x3a, 0x58));
    if (core > 0) painter.fillRect(middle - core, y, 2 * core + 1, 1, QColor(0x33, 0x52, 0x7a));
  }
  painter.restore();
}

void paintBeatGrid(QPainter& painter, const ChartFrame& frame, const TempoMap& tempo, int snap) {
  forEventsInSight(frame, tempo, 2, [&](const TempoEvent& event, double ms) {
    if (event.kind != TempoEvent::Kind::Stop && event.kind != TempoEvent::Kind::Delay) return;
    const double fromMs = event.kind == TempoEvent::Kind::Stop ? ms : ms - event.value;
    painter.fillRect(frame.band(fromMs, fromMs + event.value).toRect(), withAlpha(eventColour(event.kind), 0.13));
  });
  // Small notes would be lost among bright lines.
  const bool small = frame.tileHeight() <= 8;
  const double strength = small ? 0.5 : 1;
  for (const auto& [beat, ms] :
       gridLines(tempo, frame.bottomMs, frame.topMs(), snap, (small ? 12 : 7) / frame.pixelsPerMs)) {
    const auto subdivision = static_cast<int>(beat.denominator());
    const bool bar = floorTo(beat, kBar) == beat;
    fillRow(painter, frame, ms, bar && !small ? 2 : 1,
            subdivision == 1 ? withAlpha(ink::kWhite, strength * (bar ? 0.5 : 0.24))
                             : withAlpha(subdivisionColour(subdivision), strength * 0.22));
  }
}

void paintBarNumbers(QPainter& painter, const ChartFrame& frame, const TempoMap& tempo, bool withTimes) {
  const QFont& number = withTimes ? chartFont<13, QFont::DemiBold>() : chartFont<10, QFont::DemiBold>();
  const QFont& small = chartFont<10>();
  const double margin = withTimes ? 16 : 4;
  for (const auto& [beat, ms] : gridLines(tempo, frame.bottomMs, frame.topMs(), 1, 32 / frame.pixelsPerMs)) {
    const bool bar = floorTo(beat, kBar) == beat;
    if (beat < Beat{} || (!bar && !withTimes)) continue;
    const QRectF label(frame.field.left() - margin - 100, frame.yOf(ms) - 9, 100, 18);
    painter.setFont(bar ? number : small);
    painter.setPen(bar ? Theme::current().text : Theme::current().dimText);
    painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter,
                     bar ? QString::number(beat.ticks / kBar.ticks + 1) : qt(barAndBeat(beat)));
    if (!bar || !withTimes) continue;
    painter.setFont(small);
    painter.setPen(Theme::current().dimText);
    painter.drawText(label.translated(0, 13), Qt::AlignRight | Qt::AlignVCenter, qt(clockText(ms, false)));
  }
}

void paintTempoMarks(QPainter& painter, const ChartFrame& frame, const TempoMap& tempo, double room) {
  constexpr double kHeight = 17;
  painter.setFont(chartFont<10, QFont::DemiBold>());
  QRectF last;
  forEventsInSight(frame, tempo, 2, [&](const TempoEvent& event, double ms) {
    if (ms < frame.bottomMs || ms > frame.topMs()) return;
    const QColor colour = eventColour(event.kind);
    const double y = frame.yOf(ms);
    painter.fillRect(QRectF(frame.field.right(), y - 1, std::min(14.0, room), 2).toRect(), colour);
    const bool beside = !last.isNull() && last.center().y() == y;
    if (room < 60 || (!last.isNull() && !beside && last.center().y() - y < kHeight + 1)) return;
    const QString text =
        event.kind == TempoEvent::Kind::Tempo ? amountOf(event) : kindName(event.kind) + ' ' + amountOf(event);
    const QRectF pill(beside ? last.right() + 3 : frame.field.right() + 14, y - kHeight / 2,
                      painter.fontMetrics().horizontalAdvance(text) + 12, kHeight);
    if (beside && pill.right() > frame.field.right() + room) return;
    last = pill;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(pill, 4, 4);
    painter.setPen(ink::kNight);
    painter.drawText(pill, Qt::AlignCenter, text);
  });
}

void paintChartNotes(QPainter& painter, const ChartFrame& frame, const TilesLevel& level, const Schedule& schedule) {
  const QRectF sight = frame.field.adjusted(0, -frame.tileHeight(), 0, frame.tileHeight());
  // The top of what each lane has drawn. A note that adds less than a pixel to it is left out.
  std::array<double, kLanes> headY{};
  std::array<double, kLanes> bodyY{};
  painter.save();
  // All that is drawn here is upright or a sprite, and smoothing would make it several times slower.
  painter.setRenderHint(QPainter::Antialiasing, false);
  headY.fill(sight.bottom() + 1);
  bodyY.fill(sight.bottom() + 1);
  frame.forNotes(schedule, 1, [&](const TimedNote& note) {
    const double y = frame.yOf(note.ms);
    const double endY = std::max(frame.yOf(note.endMs), sight.top());
    const bool head = headY[note.lane] - y >= 1;
    const bool body = note.isHold() && bodyY[note.lane] - endY >= 1;
    if (!head && !body) return;
    const int subdivision = subdivisionOf(level.notes[note.id].at);
    const QRectF tile = frame.areaOf(note.lane, note.ms, note.ms);
    if (body) {
      const QPointF foot(tile.right(), std::min(y, std::exchange(bodyY[note.lane], endY)));
      paintHoldBody(painter, QRectF(QPointF(tile.left(), endY), foot).toRect(), subdivision);
    }
    if (!head) return;
    headY[note.lane] = y;
    paintTile(painter, tile, {subdivision});
  });
  painter.restore();
}

QString kindName(TempoEvent::Kind kind) {
  return std::array{ChartPainter::tr("Tempo"), ChartPainter::tr("Delay"), ChartPainter::tr("Stop"),
                    ChartPainter::tr("Warp")}[static_cast<std::size_t>(kind)];
}

QString amountOf(const TempoEvent& event) {
  const QString unit = event.kind == TempoEvent::Kind::Tempo  ? ChartPainter::tr("%1 BPM")
                       : event.kind != TempoEvent::Kind::Warp ? ChartPainter::tr("%1 ms")
                       : event.value == 1                     ? ChartPainter::tr("%1 beat")
                                                              : ChartPainter::tr("%1 beats");
  return unit.arg(qt(rounded(event.value, 3)));
}

}  // namespace levelscope::tiles
