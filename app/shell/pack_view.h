#pragma once

#include <QListView>
#include <QTimer>

namespace levelscope {

/// A list whose selected rows can be dragged to a gap between rows, or out of it.
class PackView : public QListView {
  Q_OBJECT

 public:
  PackView();

 signals:
  /// Gap 0 is above the first row.
  void droppedInGap(int gap);
  void droppedOutside(QPoint globalPlace);

 protected:
  bool event(QEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  std::optional<int> gapAt(QPoint place) const;
  void scrollToward();
  void endDrag();

  std::optional<QPoint> m_pressedAt;
  std::optional<QPoint> m_draggedTo;
  QTimer m_scrolling;
};

}  // namespace levelscope
