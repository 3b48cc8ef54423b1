#pragma once

#include <QPointer>
#include <QWidget>

namespace levelscope {

/// Moves the focus about the window in the order of its layout, and rings whatever gets it from the keyboard.
class KeyboardFocus : public QObject {
  Q_OBJECT

 public:
  KeyboardFocus(QWidget& window, QWidget& canvas);

  /// As Tab and Shift+Tab. Qt's own order is that in which the controls were made, and panels are made late.
  void goToControl(bool next);
  /// To the main control of another panel, or to the canvas.
  void goToPanel(bool next);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  /// In the order of travel, from the one after the focus round to the focus itself.
  QWidgetList stopsAhead(bool next) const;

  QWidget& m_window;
  QWidget& m_canvas;
  QPointer<QWidget> m_ring;
};

}  // namespace levelscope
