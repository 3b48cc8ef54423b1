#include "app/debugger/timeline_painter.h"

#include "app/look/qt_text.h"
#include "app/widgets/key_names.h"
#include "core/base/text.h"

namespace levelscope {
namespace {

constexpr int kLaneHeight = 12;
constexpr int kPlotLabelHeight = 14;

Frame tickSpacing(const TimeAxis& axis) {
  constexpr std::array kSpacings{1,   2,    5,    10,   30,     60,     120,     300,
                                 600, 1800, 3600, 7200, 18'000, 36'000, 108'000, 216'000};
  for (const Frame spacing : kSpacings) {
    if (spacing * axis.width / axis.count >= 56) return spacing;
  }
  return 5 * kSpacings.back();
}

}  // namespace

QColor seriesColour(std::size_t index) {
  constexpr std::array kOnDark{ink::kSky, ink::kYellow, ink::kVermilion, ink::kOrange, ink::kPink, ink::kGreen};
  constexpr std::array<QRgb, kOnDark.size()> kOnLight{0x0072b2, 0xa15d00, 0x780b07, 0x170720, 0x6f25d0, 0x485a4d};
  return Theme::current().dark ? kOnDark[index % kOnDark.size()] : QColor(kOnLight[index % kOnLight.size()]);
}

TimelinePainter::TimelinePainter(const Session& session, const Plots& plots, const TimeAxis& axis, QSize size)
    : m_session(session), m_plots(plots), m_axis(axis), m_size(size) {
  const std::vector<EventKind>& kinds = session.timeline().game().info().events;
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    if (kinds[kind].use != EventKind::Use::Detail) m_lanes.push_back(kind);
  }
  m_plotArea = {QPointF(axis.left, kRulerHeight + kLaneHeight * static_cast<double>(m_lanes.size()) + 6),
                QPointF(axis.left + axis.width, size.height() - 4)};
}

QRectF TimelinePainter::plotLabel(std::size_t watch) const {
  const double height =
      std::min<double>(kPlotLabelHeight, (m_plotArea.height() + 4) / static_cast<double>(m_plots.watches().size()));
  return {10, m_plotArea.top() - 2 + height * static_cast<double>(watch), kGutter - 16, height};
}

void TimelinePainter::paint(QPainter& painter) const {
  const Theme& theme = Theme::current();
  const QRectF track(kGutter - 4, 0, m_size.width() - kGutter + 4, m_size.height());
  painter.fillRect(QRect({}, m_size), theme.panel);
  painter.fillRect(QRectF(QPointF(m_axis.xOf(0), kRulerHeight),
                          QPointF(m_axis.xOf(m_session.timeline().length()), m_size.height())) &
                       track,
                   theme.canvas);
  painter.setFont(interfaceFont(10));
  painter.setPen(theme.dimText);
  painter.drawText(QRectF(10, 3, kGutter - 16, kRulerHeight - 3), Qt::AlignVCenter,
                   tickSpacing(m_axis) < kFramesPerSecond ? tr("Frame") : tr("Time"));
  // The cursor goes under the marks, so that the one that it stands on still shows.
  const double x = m_axis.xOf(m_session.frame());
  painter.fillRect(QRectF(x - 1, 8, 2, m_size.height()) & track, theme.accent);
  paintLanes(painter);
  for (std::size_t watch = 0; watch < m_plots.watches().size(); ++watch) paintPlot(painter, watch);
  if (m_plots.watches().empty()) {
    painter.setPen(theme.dimText);
    painter.drawText(m_plotArea, Qt::AlignCenter, tr("To plot a value, click the chart beside it in the Inspector."));
  }
  if (m_session.timeline().length() == 0) {
    painter.setPen(theme.dimText);
    painter.drawText(QRectF(m_axis.left, kRulerHeight, m_axis.width, m_plotArea.top() - kRulerHeight), Qt::AlignCenter,
                     tr("Nothing is recorded yet. Press %1 to play, or %2 to run to the first event.")
                         .arg(keyName("playPause"), keyName("nextEvent")));
  }
  painter.setClipRect(track);
  paintRuler(painter);
  std::vector<QRectF> flags;
  for (const Bookmark& bookmark : m_session.bookmarks())
    paintFlag(painter, bookmark.frame, qt(bookmark.name), theme.warning, flags);
  if (const Ghost* ghost = m_session.ghost()) {
    if (const auto frame = ghost->divergence().value_or(Divergence()).frame)
      paintFlag(painter, *frame, tr("First difference"), theme.error, flags);
  }
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.accent);
  painter.drawPolygon(QPolygonF({{x - 5, 8}, {x + 5, 8}, {x + 5, 14}, {x, 20}, {x - 5, 14}}));
}

void TimelinePainter::paintRuler(QPainter& painter) const {
  const Frame spacing = tickSpacing(m_axis);
  painter.setPen(Theme::current().dimText);
  for (Frame frame = m_axis.firstFrame() / spacing * spacing; frame <= m_axis.lastFrame(); frame += spacing) {
    const double x = std::round(m_axis.xOf(frame));
    const int seconds = frame / kFramesPerSecond;
    painter.fillRect(QRectF(x, 6, 1, m_size.height()), withAlpha(Theme::current().border, 0.7));
    if (x + 36 > m_size.width()) break;
    painter.drawText(QPointF(x + 7, 15),
                     spacing < kFramesPerSecond ? QString::number(frame) : qt(minutesAndSeconds(seconds)));
  }
}

void TimelinePainter::paintLanes(QPainter& painter) const {
  const Ghost* ghost = m_session.ghost();
  for (std::size_t lane = 0; lane < m_lanes.size(); ++lane) {
    const double top = kRulerHeight + 1 + kLaneHeight * static_cast<double>(lane);
    painter.setPen(Theme::current().dimText);
    painter.drawText(QRectF(10, top, kGutter - 16, kLaneHeight), Qt::AlignVCenter | Qt::TextDontClip,
                     localised(m_session.timeline().game().info().events[m_lanes[lane]].label));
    if (ghost != nullptr)
      paintMarks(painter, ghost->timeline(), m_lanes[lane], top + kLaneHeight - 4, 3, Theme::current().dimText);
    paintMarks(painter, m_session.timeline(), m_lanes[lane], top + 1, kLaneHeight - (ghost != nullptr ? 6 : 2),
               seriesColour(lane));
  }
}

void TimelinePainter::paintMarks(QPainter& painter, const Timeline& timeline, std::size_t kind, double top,
                                 double height, const QColor& colour) const {
  const auto wanted = static_cast<EventMarks>(1U << kind);
  for (auto frame = timeline.nextMarked(m_axis.firstFrame() - 1, 1, wanted); frame && *frame <= m_axis.lastFrame();) {
    const double x = m_axis.xOf(*frame);
    if (x >= m_axis.left) painter.fillRect(QRectF(std::round(x) - 2, top, 5, height), colour);
    frame = timeline.nextMarked(std::max(*frame, static_cast<Frame>(m_axis.frameAt(x + 1))), 1, wanted);
  }
}

void TimelinePainter::paintPlot(QPainter& painter, std::size_t watch) const {
  const Watch& watched = m_plots.watches()[watch];
  const std::optional<double> now = watched.valueIn(m_session.run());
  const QString value = now ? qt(rounded(*now)) : "–";
  const QRectF label = plotLabel(watch);
  const int room = static_cast<int>(label.width()) - painter.fontMetrics().horizontalAdvance(value) - 4;
  painter.setPen(seriesColour(watch));
  painter.drawText(label, Qt::AlignVCenter | Qt::TextDontClip,
                   painter.fontMetrics().elidedText(qt(watched.title(m_session.run())), Qt::ElideLeft, room));
  painter.drawText(label, Qt::AlignVCenter | Qt::AlignRight | Qt::TextDontClip, value);

  // One bar for each pixel, from the least to the greatest value under it, so that no spike is lost.
  const std::span<const float> series = m_plots.series(watch);
  std::vector<std::pair<float, float>> columns;
  float low = std::numeric_limits<float>::infinity();
  float high = -low;
  for (int x = 0; x < m_axis.width; ++x) {
    auto& [least, most] =
        columns.emplace_back(std::numeric_limits<float>::infinity(), -std::numeric_limits<float>::infinity());
    const auto last =
        std::min(static_cast<Frame>(m_axis.frameAt(m_axis.left + x + 1)), static_cast<Frame>(series.size()) - 1);
    for (auto frame = std::max(0, static_cast<Frame>(m_axis.frameAt(m_axis.left + x))); frame <= last; ++frame) {
      least = std::min(least, series[frame]);
      most = std::max(most, series[frame]);
    }
    low = std::min(low, least);
    high = std::max(high, most);
  }
  const auto yOf = [&](float each) {
    return m_plotArea.bottom() - (high > low ? (each - low) / (high - low) : 0.5) * m_plotArea.height();
  };
  const QColor colour = seriesColour(watch);
  for (int x = 0; x < std::ssize(columns); ++x) {
    const auto [least, most] = columns[x];
    if (least <= most)
      painter.fillRect(static_cast<int>(m_axis.left) + x, qRound(yOf(most)) - 1, 1, qRound(yOf(least) - yOf(most)) + 2,
                       colour);
  }
}

void TimelinePainter::paintFlag(QPainter& painter, Frame frame, const QString& text, const QColor& colour,
                                std::vector<QRectF>& flags) const {
  const double x = std::round(m_axis.xOf(frame));
  const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, 140);
  QRectF flag(x, 3, painter.fontMetrics().horizontalAdvance(shown) + 14, 15);
  if (flag.right() > m_size.width() && x < m_size.width()) flag.moveRight(x + 1);
  // A flag that would cover an earlier one hangs under it instead.
  if (std::ranges::any_of(flags, [&](const QRectF& other) { return other.intersects(flag); }))
    flag.translate(0, flag.height() + 1);
  flags.push_back(flag);
  painter.fillRect(QRectF(x, 3, 1, m_size.height()), colour);
  painter.fillRect(flag, colour);
  painter.setPen(Theme::current().canvas);
  painter.drawText(flag, Qt::AlignCenter, shown);
}

}  // namespace levelscope
