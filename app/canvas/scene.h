#pragma once

#include <QObject>

#include "app/canvas/surface.h"

namespace levelscope {

struct Pointer {
  Vec2 at;
  Qt::MouseButton button = Qt::NoButton;
  Qt::KeyboardModifiers modifiers;
  double pixel = 1;  ///< The size of a screen pixel in the world, for handles that stay easy to hit.
};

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
  virtual double largestScale() const = 0;
  virtual void paint(const Surface& surface) = 0;
  virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }

  virtual void press(const Pointer& pointer) = 0;
  virtual void move(const Pointer& pointer) = 0;
  virtual void release(const Pointer& pointer) = 0;
  virtual void leave() {}
  /// A key that it wants goes to `key` ahead of any shortcut.
  virtual bool wantsKey(QKeyCombination /*key*/) const { return false; }
  virtual void key(QKeyCombination /*key*/, bool /*down*/) {}
  /// Keys and buttons that are down will not be heard going up.
  virtual void loseFocus() {}

 signals:
  void changed();
};

}  // namespace levelscope
