#pragma once

#include <QWidget>

#include "app/debugger/debug_commands.h"
#include "app/debugger/timeline_painter.h"

namespace levelscope {

/// The timeline to scrub and zoom.
class TimelineView : public QWidget {
  Q_OBJECT

 public:
  TimelineView(Session& session, DebugCommands& commands);

  TimeAxis axis() const;

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  struct Zoom {
    double first;
    double count;
  };

  double wholeCount() const;
  /// The frame under a point, drawn to a mark or a flag within a few pixels.
  Frame frameNear(double x) const;
  void zoomTo(double first, double count);
  void keepCursorInSight();

  Session& m_session;
  DebugCommands& m_commands;
  std::optional<Zoom> m_zoom;
  double m_dragX = 0;
};

}  // namespace levelscope
