#include "app/rating/bar_chart.h"

#include <set>

#include <QMouseEvent>

#include "app/canvas/surface.h"

namespace levelscope {

BarChart::BarChart(const char* name) {
  setObjectName(name);
  setMouseTracking(true);
  setFocusPolicy(Qt::TabFocus);
  setMaximumHeight(150);
}

void BarChart::setContent(Content content) {
  m_content = std::move(content);
  if (m_content.top == 0) {
    // Every game that runs out of moves lands in one bar, which is cut short lest it flatten the rest.
    std::vector<double> heights{0, 0};
    for (const Bar& bar : m_content.bars) heights.push_back(bar.solid + bar.hollow);
    std::ranges::sort(heights, std::greater());
    m_content.top = heights[1] > 0 && heights[0] > 3 * heights[1] ? 2 * heights[1] : heights[0];
  }
  setAccessibleName(m_content.title);
  pointAt(m_pointed);
}

QRectF BarChart::columnOf(int bar) const {
  const double width = plot().width() / barCount();
  return {plot().left() + bar * width, plot().top(), width, plot().height()};
}

// Even a single game gets a sliver that can be seen.
double BarChart::heightOf(const Bar& bar, double Bar::*part) const {
  return bar.*part == 0 ? 0
                        : std::max(2.0, plot().height() * bar.*part / std::max(m_content.top, bar.solid + bar.hollow));
}

void BarChart::pointAt(std::optional<int> bar) {
  m_pointed = bar && *bar >= 0 && *bar < barCount() ? bar : std::nullopt;
  setCursor(m_pointed ? Qt::PointingHandCursor : Qt::ArrowCursor);
  setAccessibleDescription(m_pointed ? m_content.bars[*m_pointed].reading : m_content.note);
  update();
}

void BarChart::paintBars(QPainter& painter) const {
  constexpr double kWidestBar = 36;
  const Theme& theme = Theme::current();
  for (int index = 0; index < barCount(); ++index) {
    const Bar& bar = m_content.bars[index];
    if (index == m_pointed) painter.fillRect(columnOf(index), theme.hover);
    const double spare = std::max(0.0, columnOf(index).width() - kWidestBar) / 2;
    const QRectF column = columnOf(index).adjusted(spare, 0, -spare, 0).toRect().adjusted(0, 0, -1, 0);
    const QRectF solid = column.adjusted(0, column.height() - heightOf(bar, &Bar::solid), 0, 0);
    const bool dimmed = m_content.marked && index != m_content.marked && index != m_pointed;
    painter.fillRect(solid, withAlpha(theme.accent, dimmed ? 0.6 : 1));
    if (bar.hollow > 0) {
      painter.setPen(QPen(theme.warning, 1));
      painter.setBrush(withAlpha(theme.warning, 0.22));
      painter.drawRect(QRectF(solid.topLeft(), QSizeF(solid.width(), -heightOf(bar, &Bar::hollow)))
                           .normalized()
                           .adjusted(0.5, 0.5, -0.5, -0.5));
    }
    if (bar.solid + bar.hollow > m_content.top) {
      // An arrowhead says that it goes on up.
      const QPointF tip(column.center().x(), column.top() + 3);
      painter.setPen(pen(theme.text, 1.5));
      painter.drawPolyline(QPolygonF{{tip + QPointF(-3, 4), tip, tip + QPointF(3, 4)}});
    }
    if (index == m_content.marked) {
      painter.setPen(pen(theme.text, 1, Qt::DashLine));
      painter.drawLine(QLineF(column.center().x(), column.top(), column.center().x(), column.bottom()));
    }
  }
}

void BarChart::paintHeading(QPainter& painter) const {
  const Theme& theme = Theme::current();
  QRectF heading(0, 2, width(), 17);
  painter.setPen(theme.text);
  painter.setFont(m_pointed ? interfaceFont(11) : interfaceFont(12, QFont::DemiBold));
  painter.drawText(heading, Qt::AlignVCenter, m_pointed ? m_content.bars[*m_pointed].reading : m_content.title);
  if (m_pointed) return;
  painter.setFont(interfaceFont(11));
  for (qsizetype part = m_content.parts.size() - 1; part >= 0; --part) {
    QRectF written;
    painter.setPen(theme.dimText);
    painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight, m_content.parts[part], &written);
    painter.setPen(QPen(part == 0 ? theme.accent : theme.warning, 1));
    painter.setBrush(part == 0 ? theme.accent : withAlpha(theme.warning, 0.22));
    painter.drawRect(QRectF(std::floor(written.left()) - 10.5, 7.5, 7, 7));
    heading.setRight(written.left() - 18);
  }
  painter.setPen(theme.dimText);
  painter.drawText(heading, Qt::AlignVCenter | Qt::AlignRight, m_content.note);
}

void BarChart::paintGuide(QPainter& painter, double height) const {
  const double y = std::round(plot().bottom() - plot().height() * height / m_content.top) + 0.5;
  painter.setPen(QPen(Theme::current().text, 1, Qt::DotLine));
  painter.drawLine(QLineF(0, y, width(), y));
  const double wide = QFontMetricsF(painter.font()).horizontalAdvance(m_content.guideLabel) + 6;
  const QRectF label(width() - wide, y - 7, wide, 14);
  painter.fillRect(label, Theme::current().panel);
  painter.drawText(label, Qt::AlignCenter, m_content.guideLabel);
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paintHeading(painter);
  painter.setPen(theme.dimText);
  const QRectF axis(0, plot().bottom() + 2, width(), 14);
  painter.fillRect(QRectF(0, plot().bottom(), width(), 1), theme.border);
  if (m_content.bars.empty()) {
    painter.drawText(plot(), Qt::AlignCenter | Qt::TextWordWrap, m_content.whenEmpty);
    return;
  }
  for (const int bar : std::set{0, barCount() / 2, barCount() - 1}) {
    const QString& label = m_content.bars[bar].label;
    const double wide = QFontMetricsF(painter.font()).horizontalAdvance(label);
    const double left = std::max(0.0, std::min(columnOf(bar).center().x() - wide / 2, width() - wide));
    painter.drawText(axis.translated(left, 0), Qt::AlignLeft, label);
  }
  paintBars(painter);
  if (m_content.guide) paintGuide(painter, *m_content.guide);
}

void BarChart::mouseMoveEvent(QMouseEvent* event) {
  const int bar = static_cast<int>(event->position().x() * barCount() / width());
  pointAt(event->position().y() >= plot().top() ? std::optional(bar) : std::nullopt);
}

void BarChart::mousePressEvent(QMouseEvent* event) {
  mouseMoveEvent(event);
  if (m_pointed && event->button() == Qt::LeftButton)
    emit chosen(*m_pointed,
                event->position().y() < plot().bottom() - heightOf(m_content.bars[*m_pointed], &Bar::solid));
}

void BarChart::leaveEvent(QEvent* /*event*/) { pointAt(std::nullopt); }

void BarChart::keyPressEvent(QKeyEvent* event) {
  const int step = event->key() == Qt::Key_Right ? 1 : event->key() == Qt::Key_Left ? -1 : 0;
  if (step != 0 && barCount() > 0) {
    pointAt(std::clamp(m_pointed.value_or(barCount() / 2 - step) + step, 0, barCount() - 1));
  } else if (m_pointed && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
    emit chosen(*m_pointed, event->modifiers().testFlag(Qt::ShiftModifier));
  } else {
    QWidget::keyPressEvent(event);
  }
}

}  // namespace levelscope
