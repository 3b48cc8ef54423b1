#pragma once

#include <QWidget>

#include "app/debugger/session.h"

namespace levelscope {

/// A toggle for each of the game's overlays, and the choice among its methods if it has any.
class OverlaysPanel : public QWidget {
  Q_OBJECT

 public:
  explicit OverlaysPanel(Session& session);

 private:
  void rebuild();

  Session& m_session;
  QWidget* m_content = nullptr;
};

}  // namespace levelscope
