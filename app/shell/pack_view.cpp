#include "app/shell/pack_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include "app/canvas/surface.h"

namespace levelscope {

PackView::PackView() {
  setUniformItemSizes(true);
  setSelectionMode(ExtendedSelection);
  setEditTriggers(DoubleClicked);
  setVerticalScrollMode(ScrollPerPixel);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  m_scrolling.setInterval(30);
  connect(&m_scrolling, &QTimer::timeout, this, &PackView::scrollToward);
}

bool PackView::event(QEvent* event) {
  // During a drag, keys are not for commands that would change the list under it.
  if (event->type() == QEvent::ShortcutOverride && m_draggedTo) {
    event->accept();
    return true;
  }
  if (event->type() == QEvent::FocusOut) endDrag();
  return QListView::event(event);
}

void PackView::mousePressEvent(QMouseEvent* event) {
  if (!indexAt(event->pos()).isValid()) return;
  QListView::mousePressEvent(event);
  if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) m_pressedAt = event->pos();
}

void PackView::mouseMoveEvent(QMouseEvent* event) {
  if (!m_pressedAt) return;
  if (!m_draggedTo && (event->pos() - *m_pressedAt).manhattanLength() < QApplication::startDragDistance()) return;
  m_draggedTo = event->pos();
  viewport()->setCursor(gapAt(event->pos()) ? Qt::ClosedHandCursor : Qt::DragCopyCursor);
  if (!m_scrolling.isActive()) m_scrolling.start();
  viewport()->update();
}

void PackView::mouseReleaseEvent(QMouseEvent* event) {
  const bool dragged = m_draggedTo.has_value();
  endDrag();
  if (!dragged) {
    if (indexAt(event->pos()).isValid()) QListView::mouseReleaseEvent(event);
  } else if (const auto gap = gapAt(event->pos())) {
    emit droppedInGap(*gap);
  } else {
    emit droppedOutside(event->globalPosition().toPoint());
  }
}

void PackView::keyPressEvent(QKeyEvent* event) {
  if (!m_draggedTo) {
    QListView::keyPressEvent(event);
  } else if (event->key() == Qt::Key_Escape) {
    endDrag();
  }
}

void PackView::endDrag() {
  m_pressedAt.reset();
  m_draggedTo.reset();
  m_scrolling.stop();
  viewport()->unsetCursor();
  viewport()->update();
}

// The dragged rows take the place of the row under the pointer, wherever in that row it is.
std::optional<int> PackView::gapAt(QPoint place) const {
  if (place.x() < 0 || place.x() > width() || model()->rowCount() == 0) return std::nullopt;
  const int row = (std::clamp(place.y(), 0, height()) + verticalOffset()) / sizeHintForRow(0);
  return std::min(row > currentIndex().row() ? row + 1 : row, model()->rowCount());
}

void PackView::scrollToward() {
  constexpr int kEdge = 24;
  if (!gapAt(*m_draggedTo)) return;
  const int beyond = m_draggedTo->y() - std::clamp(m_draggedTo->y(), kEdge, std::max(kEdge, height() - kEdge));
  verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
  viewport()->update();
}

void PackView::paintEvent(QPaintEvent* event) {
  QListView::paintEvent(event);
  QPainter painter(viewport());
  if (model()->rowCount() == 0) {
    painter.setPen(Theme::current().dimText);
    painter.drawText(rect().adjusted(14, 14, -14, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("No level has that name or tag. Clear the filter to see them all."));
  }
  if (const auto gap = m_draggedTo ? gapAt(*m_draggedTo) : std::nullopt) {
    const double y = std::max(2, *gap * sizeHintForRow(0) - verticalOffset());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen(Theme::current().accent, 3));
    painter.drawLine(QLineF(8, y, viewport()->width() - 8, y));
  }
}

}  // namespace levelscope
