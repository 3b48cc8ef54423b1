#pragma once

#include "app/debugger/session.h"

namespace levelscope {

/// The session on the canvas. The mouse and keys go to the game while a person steers, and select things otherwise.
class RunScene : public Scene {
  Q_OBJECT

 public:
  explicit RunScene(Session& session);

  QRectF home() const override;
  QRectF extent() const override { return m_session.ui().runBounds(m_session.run().level()); }
  bool isChasing() const override { return isCloseUp() && camera().has_value(); }
  double largestScale() const override { return m_session.ui().largestScale(); }
  void paint(const Surface& surface) override;
  Qt::CursorShape cursor() const override { return m_session.isSteered() ? Qt::CrossCursor : Qt::ArrowCursor; }

  void press(const Pointer& pointer) override;
  void move(const Pointer& pointer) override;
  void release(const Pointer& pointer) override;
  bool wantsKey(QKeyCombination key) const override;
  void key(const Keystroke& stroke) override;
  void loseFocus() override;

 private:
  bool isCloseUp() const { return !m_session.isDebugging() || m_session.isSteered(); }
  std::optional<QRectF> camera() const { return m_session.stage().camera(m_session.run(), isCloseUp()); }
  Pointer onStage(Pointer pointer) const;
  bool picksWith(Qt::Key key) const;
  void selectNext(int direction);

  Session& m_session;
};

}  // namespace levelscope
