#include "app/tiles/density_graph.h"

#include <QCoreApplication>

#include "app/look/qt_text.h"
#include "app/look/theme.h"
#include "core/base/text.h"

namespace levelscope::tiles {
namespace {

constexpr double kGraphHead = 34;
constexpr double kGraphFoot = 8;
constexpr double kGraphSide = 10;

void paintTimeScale(QPainter& painter, const ChartFrame& strip) {
  constexpr double kLeastGapPixels = 44;
  double stepMs = 15'000;
  while (stepMs * strip.pixelsPerMs < kLeastGapPixels) stepMs *= 2;

  painter.setFont(interfaceFont(9));
  for (int mark = 1; mark * stepMs < strip.topMs(); ++mark) {
    const int y = qRound(strip.yOf(mark * stepMs));
    if (y < strip.field.top() + 12) break;
    const QRect line(qRound(strip.field.left()), y, qRound(strip.field.width() + kGraphSide), 1);
    painter.fillRect(line, withAlpha(Theme::current().dimText, 0.35));
    painter.setPen(Theme::current().dimText);
    painter.drawText(line.adjusted(0, -12, -3, -1), Qt::AlignRight | Qt::AlignBottom,
                     qt(clockText(mark * stepMs, false)));
  }
}

void paintDensity(QPainter& painter, const ChartFrame& strip, const TilesLevel& level,
                  std::span<const double> problemsMs) {
  const Theme& theme = Theme::current();
  // Under a second, a bar would show single notes and not how busy the passage is.
  const double barMs = std::max(1000.0, 3 / strip.pixelsPerMs);
  std::vector<std::size_t> counts;
  std::size_t first = 0;
  for (int bar = 0; bar * barMs < strip.topMs() - strip.bottomMs; ++bar) {
    const std::size_t last = level.firstNoteFrom(strip.bottomMs + (bar + 1) * barMs);
    counts.push_back(last - std::exchange(first, last));
  }
  const auto most = static_cast<double>(counts.empty() ? 0 : std::ranges::max(counts));
  for (int bar = 0; bar < std::ssize(counts); ++bar) {
    if (counts[bar] == 0) continue;
    const double share = static_cast<double>(counts[bar]) / most;
    const QRectF band = strip.band(strip.bottomMs + bar * barMs, strip.bottomMs + (bar + 1) * barMs);
    const int top = qRound(band.top());
    const int height = qRound(band.bottom()) - top;
    painter.fillRect(qRound(band.left()), top, std::max(2, qRound(band.width() * share * 0.85)),
                     height > 5 ? height - 1 : height, withAlpha(theme.accent, 0.4 + 0.5 * share));
  }
  for (auto ms = problemsMs.begin(); ms != problemsMs.end();
       ms = std::upper_bound(ms, problemsMs.end(), *ms + 1 / strip.pixelsPerMs))
    painter.fillRect(qRound(strip.field.left()) - 7, qRound(strip.yOf(*ms)) - 1, 5, 3, theme.error);
  const QRectF head(strip.field.left() - kGraphSide, 3, strip.field.width() + 2 * kGraphSide, 14);
  painter.setFont(interfaceFont(10, QFont::DemiBold));
  painter.setPen(theme.text);
  painter.drawText(head, Qt::AlignCenter, QCoreApplication::translate("DensityGraph", "Density"));
  painter.setFont(interfaceFont(10));
  painter.setPen(theme.dimText);
  painter.drawText(
      head.translated(0, 13), Qt::AlignCenter,
      most == 0 ? QCoreApplication::translate("DensityGraph", "no notes")
                : QCoreApplication::translate("DensityGraph", "peak %1/s").arg(qt(rounded(most * 1000 / barMs, 1))));
}

}  // namespace

ChartFrame DensityGraph::stripIn(const QRectF& area, double fromMs, double toMs) {
  const QRectF field = area.adjusted(kGraphSide, kGraphHead, -kGraphSide, -kGraphFoot);
  return {field, fromMs, std::max(field.height(), 1.0) / (toMs - fromMs)};
}

void DensityGraph::paint(QPainter& painter, const ChartFrame& strip, const TilesLevel& level,
                         std::span<const double> problemsMs, std::uint64_t version) {
  const double ratio = painter.device()->devicePixelRatio();
  const QRectF area = strip.field.adjusted(-kGraphSide, -kGraphHead, kGraphSide, kGraphFoot);
  const Look look{version, area, strip.bottomMs, strip.pixelsPerMs, ratio, Theme::current().dark};
  if (std::exchange(m_look, look) != look) {
    m_picture = QImage((area.size() * ratio).toSize(), QImage::Format_RGB32);
    m_picture.setDevicePixelRatio(ratio);
    m_picture.fill(Theme::current().window);
    QPainter small(&m_picture);
    small.fillRect(QRectF(0, 0, 1, area.height()), Theme::current().border);
    small.translate(-area.topLeft());
    paintDensity(small, strip, level, problemsMs);
    paintTimeScale(small, strip);
  }
  painter.drawImage(area.topLeft(), m_picture);
}

}  // namespace levelscope::tiles
