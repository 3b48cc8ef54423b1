#include "app/rating/difficulty_chart.h"

#include <QCoreApplication>

#include "app/game/run_picture.h"

namespace levelscope {
namespace {

QRectF plotIn(const QRectF& area) { return area.adjusted(62, 16, -8, -20); }

double spacingIn(const DifficultyChart& chart) {
  return plotIn(chart.area).width() / static_cast<double>(chart.levels.size());
}

void paintAxes(QPainter& painter, const DifficultyChart& chart) {
  const Theme& theme = Theme::current();
  const QRectF plot = plotIn(chart.area);
  painter.setFont(interfaceFont(11));
  painter.setPen(theme.dimText);
  for (const int points : {0, 50, 100}) {
    const double y = std::round(plot.top() + plot.height() * points / 100);
    painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
    painter.drawText(QRectF(chart.area.left(), y - 8, 57, 16), Qt::AlignRight | Qt::AlignVCenter,
                     QCoreApplication::translate("Difficulty", "%1% won").arg(points));
  }
  std::size_t every = 1;
  for (int round = 0; static_cast<double>(every) * spacingIn(chart) < 34; ++round)
    every = round % 3 == 1 ? every * 5 / 2 : every * 2;
  for (std::size_t number = every; number <= chart.levels.size(); number += every) {
    painter.drawText(QRectF(chart.placeOf(number - 1, 1).x() - 20, plot.bottom() + 5, 40, 14), Qt::AlignHCenter,
                     QString::number(number));
  }
}

// With more levels than a line could show, each column of pixels spans the rates of its levels.
void paintCrowdedCurve(QPainter& painter, const DifficultyChart& chart) {
  std::map<int, std::pair<double, double>> columns;
  for (std::size_t index = 0; index < chart.levels.size(); ++index) {
    if (chart.levels[index].games == 0) continue;
    const QPointF place = chart.placeOf(index, chart.levels[index].winRate());
    auto& [top, bottom] = columns.try_emplace(static_cast<int>(place.x() / 2), place.y(), place.y()).first->second;
    top = std::min(top, place.y());
    bottom = std::max(bottom, place.y());
  }
  for (const auto& [column, span] : columns)
    painter.fillRect(QRectF(2 * column, span.first - 1, 2, span.second - span.first + 2), Theme::current().accent);
}

void paintCurve(QPainter& painter, const DifficultyChart& chart) {
  const QColor colour = Theme::current().accent;
  const double radius = std::clamp(spacingIn(chart) / 4, 1.2, 3.5);
  std::optional<QPointF> previous;
  for (std::size_t index = 0; index < chart.levels.size(); ++index) {
    const Summary& level = chart.levels[index];
    if (level.games == 0) {
      previous.reset();
      continue;
    }
    const QPointF place = chart.placeOf(index, level.winRate());
    painter.fillRect(QRectF(chart.placeOf(index, level.interval().low) - QPointF(radius, 0),
                            chart.placeOf(index, level.interval().high) + QPointF(radius, 0)),
                     withAlpha(colour, 0.3));
    painter.setPen(pen(colour, 1.5));
    if (previous) painter.drawLine(*previous, place);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(place, radius, radius);
    previous = place;
  }
}

}  // namespace

QPointF DifficultyChart::placeOf(std::size_t level, double winRate) const {
  const QRectF plot = plotIn(area);
  return {plot.left() + (static_cast<double>(level) + 0.5) * spacingIn(*this), plot.top() + winRate * plot.height()};
}

std::size_t DifficultyChart::levelAt(double x) const {
  return std::min(levels.size() - 1,
                  static_cast<std::size_t>(std::max(0.0, (x - plotIn(area).left()) / spacingIn(*this))));
}

std::vector<std::size_t> DifficultyChart::spikes() const {
  std::vector<std::size_t> found;
  for (std::size_t index = 0; index < levels.size(); ++index) {
    if (isSpike(levels, index)) found.push_back(index);
  }
  return found;
}

void DifficultyChart::paint(QPainter& painter) const {
  if (levels.empty()) return;
  const Theme& theme = Theme::current();
  painter.setRenderHint(QPainter::Antialiasing);
  if (current) {
    const QPointF half(std::clamp(spacingIn(*this) / 2, 1.5, 14.0), 6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.selection);
    painter.drawRoundedRect(QRectF(placeOf(*current, 0) - half, placeOf(*current, 1) + half), 4, 4);
  }
  paintAxes(painter, *this);
  spacingIn(*this) < 3 ? paintCrowdedCurve(painter, *this) : paintCurve(painter, *this);
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.warning);
  double free = 0;
  for (const std::size_t spike : spikes()) {
    const QPointF base = placeOf(spike, levels[spike].winRate()) - QPointF(0, 6);
    if (base.x() < free) continue;
    painter.drawPolygon(QPolygonF{{base + QPointF(-4.5, 0), base + QPointF(4.5, 0), base + QPointF(0, -8)}});
    free = base.x() + 5;
  }
}

std::string DifficultyChart::png(const QString& title, const QString& subtitle) const {
  return pngOf({{960, 380}, {}, 1}, 2, [&](const Surface& surface) {
    QPainter& painter = surface.painter;
    painter.fillRect(surface.view.screen(), Theme::current().panel);
    const QRectF page = surface.view.screen().adjusted(20, 16, -20, -14);
    painter.setPen(Theme::current().text);
    painter.setFont(interfaceFont(18, QFont::DemiBold));
    painter.drawText(page, Qt::AlignTop, painter.fontMetrics().elidedText(title, Qt::ElideRight, 900));
    painter.setPen(Theme::current().dimText);
    painter.setFont(interfaceFont(12));
    painter.drawText(page.adjusted(0, 26, 0, 0), Qt::AlignTop, subtitle);
    DifficultyChart{levels, page.adjusted(0, 52, 0, 0)}.paint(painter);
  });
}

}  // namespace levelscope
