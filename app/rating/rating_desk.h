#pragma once

#include "app/rating/rating_commands.h"

namespace levelscope {

/// All that the window has of ratings, the solver and the generator.
class RatingDesk : public QObject {
  Q_OBJECT

 public:
  RatingDesk(QWidget& window, Workspace& workspace, Modes& modes, Feedback& feedback);

  /// For beside the properties. It fills itself when first shown.
  QWidget* createLevelPanel();
  /// The difficulty curve, for under the canvas.
  QWidget* createPackPanel();
  /// For a menu of their own, with separators. They enable themselves.
  const QList<QAction*>& commands() const { return m_commands.actions(); }

  /// Draws the level's win rate in the bottom right corner of its thumbnail, and has it rated if it is not.
  void paintBadge(QPainter& painter, const QRect& thumbnail, const LevelPtr& level);

 signals:
  void badgesChanged();

 private:
  Workspace& m_workspace;
  Modes& m_modes;
  LiveRatings m_ratings;
  RatingCommands m_commands;
};

}  // namespace levelscope
