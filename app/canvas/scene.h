#pragma once

#include <QObject>

#include "app/canvas/event_clock.h"
#include "app/canvas/surface.h"

namespace levelscope {

struct Pointer {
  Vec2 at;
  Qt::MouseButton button = Qt::NoButton;
  Qt::KeyboardModifiers modifiers;
  double pixel = 1;  ///< The size of a screen pixel in the world, for handles that stay easy to hit.
  Instant when{};
  bool doubleClick = false;
};

struct Keystroke {
  QKeyCombination combination;
  bool down = true;
  bool repeat = false;  ///< The key is being held.
  QString text{};       ///< What it types.
  Instant when{};

  Qt::Key key() const { return combination.key(); }
};

/// A unit step for an arrow key, and none for any other.
inline Vec2 wayOfArrow(Qt::Key key) {
  const auto along = [key](Qt::Key back, Qt::Key on) { return key == on ? 1.0 : key == back ? -1.0 : 0.0; };
  return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

/// What the canvas shows, and where its mouse and keys go.
class Scene : public QObject {
  Q_OBJECT

 public:
  /// The part of the world that Fit shows.
  virtual QRectF home() const = 0;
  /// All that there is to see.
  virtual QRectF extent() const { return home(); }
  /// `home` moves with play, so zooming must not stop the canvas from following it.
  virtual bool isChasing() const { return false; }
  /// For a scene that scrolls and zooms by itself, the view to draw it with. The canvas then leaves it alone.
  virtual std::optional<Viewport> ownView(QSizeF /*size*/) const { return std::nullopt; }
  /// Zoom In, Zoom Out and Fit, for such a scene. Fit gives no factor.
  virtual void zoomOwnView(std::optional<double> /*factor*/) {}
  /// Panning and revealing, for such a scene: it should show this place in the middle.
  virtual void centreOwnView(Vec2 /*centre*/) {}
  virtual double largestScale() const = 0;
  virtual void paint(const Surface& surface) = 0;
  /// `paint` sets every pixel, so the canvas need not clear them first.
  virtual bool isOpaque() const { return false; }
  virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

  virtual void press(const Pointer& pointer) = 0;
  virtual void move(const Pointer& pointer) = 0;
  virtual void release(const Pointer& pointer) = 0;
  virtual void leave() {}
  /// A key that it wants goes to `key` ahead of any shortcut.
  virtual bool wantsKey(QKeyCombination /*key*/) const { return false; }
  virtual void key(const Keystroke& /*stroke*/) {}
  /// True if it has used the turn, which is in notches, so that the canvas should not pan or zoom.
  virtual bool wheel(const Pointer& /*pointer*/, QPointF /*turn*/) { return false; }
  /// Keys and buttons that are down will not be heard going up.
  virtual void loseFocus() {}
  /// The canvas has gone over to another scene.
  virtual void hide() {}

 signals:
  void changed();
  /// Asks the canvas to bring this part of the world into sight.
  void revealWanted(const QRectF& world);
};

}  // namespace levelscope
