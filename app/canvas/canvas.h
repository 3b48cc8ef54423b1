#pragma once

#include <QMouseEvent>
#include <QPointer>
#include <QWidget>

#include "app/canvas/scene.h"

namespace levelscope {

/// The one widget that shows a level in every mode. It zooms and pans; the scene does the rest.
class Canvas : public QWidget {
  Q_OBJECT

 public:
  explicit Canvas(QWidget* parent = nullptr);

  void setScene(Scene* scene);
  Viewport view() const;
  /// Nothing while it fits the scene.
  std::optional<Viewport> chosenView() const { return m_scale || ownView() ? std::optional(view()) : std::nullopt; }
  void setView(const Viewport& wanted);
  /// Shows the scene's home, and goes on doing so until the user zooms or pans.
  void fit();
  void zoomBy(double factor);
  /// Pans to a part of the world if none of it is in sight.
  void reveal(const QRectF& world);

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void keyReleaseEvent(QKeyEvent* event) override;

 private:
  Pointer pointerOf(const QSinglePointEvent& event);
  Keystroke strokeOf(const QKeyEvent& event);
  std::optional<Viewport> ownView() const;
  Viewport fittedView() const;
  void zoomAbout(QPointF anchor, double factor);
  void panBy(QPointF pixels);
  void setCentre(Vec2 centre);

  QPointer<Scene> m_scene;
  EventClock m_pointerClock;
  EventClock m_keyClock;
  std::optional<Vec2> m_centre;
  std::optional<double> m_scale;
  std::optional<QPointF> m_panFrom;
};

}  // namespace levelscope
