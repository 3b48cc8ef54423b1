#pragma once

#include "app/rating/difficulty_chart.h"
#include "app/rating/rating_commands.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

/// The pack's difficulty curve. A click on it goes to that level, and so do the arrow keys.
class DifficultyPanel : public QWidget {
  Q_OBJECT

 public:
  DifficultyPanel(LiveRatings& ratings, RatingCommands& commands, Workspace& workspace);

  const DifficultyChart& chart() const { return m_chart; }

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  void refresh();
  QString overview() const;
  void describe(std::size_t index);

  LiveRatings& m_ratings;
  Workspace& m_workspace;
  QLabel* m_caption = narrowLabel("quiet");
  DifficultyChart m_chart;
};

}  // namespace levelscope
