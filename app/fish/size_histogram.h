#pragma once

#include <QWidget>

#include "core/game/level.h"

namespace levelscope::fish {

/// How many fish of each size the seed brings, against what the player can eat and must reach.
class SizeHistogram : public QWidget {
  Q_OBJECT

 public:
  SizeHistogram();

  void setLevel(const LevelPtr& level);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  LevelPtr m_level;
};

}  // namespace levelscope::fish
