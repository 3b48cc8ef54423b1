#include "app/rating/rating_desk.h"

#include "app/rating/difficulty_panel.h"
#include "app/rating/rating_panel.h"
#include "app/rating/rating_text.h"

namespace levelscope {

RatingDesk::RatingDesk(QWidget& window, Workspace& workspace, Modes& modes, Feedback& feedback)
    : m_workspace(workspace),
      m_modes(modes),
      m_ratings(workspace, modes),
      m_commands(window, workspace, modes, m_ratings, feedback) {
  connect(&m_ratings, &LiveRatings::packRated, this, &RatingDesk::badgesChanged);
}

QWidget* RatingDesk::createLevelPanel() { return new RatingPanel(m_ratings, m_commands, m_modes); }
QWidget* RatingDesk::createPackPanel() { return new DifficultyPanel(m_ratings, m_commands, m_workspace); }

void RatingDesk::paintBadge(QPainter& painter, const QRect& thumbnail, const LevelPtr& level) {
  const Summary summary = m_ratings.summaryOf(level);
  if (summary.games == 0) {
    m_ratings.ask(level);
    return;
  }
  const double rate = summary.winRate();
  // A tilde owns up to a rate from few games.
  const QString text = (summary.games < 100 ? "~" : "") + percent(rate);
  painter.save();
  painter.setFont(interfaceFont(10, QFont::DemiBold));
  QRectF badge(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, 15);
  badge.moveBottomRight(thumbnail.bottomRight() - QPoint(1, 1));
  painter.setPen(Qt::NoPen);
  painter.setBrush(withAlpha(ink::kNight, 0.88));
  painter.drawRoundedRect(badge, 4, 4);
  painter.setPen(rate >= 0.7 ? ink::kGreen : rate >= 0.3 ? ink::kYellow : ink::kVermilion);
  painter.drawText(badge, Qt::AlignCenter, text);
  painter.restore();
}

}  // namespace levelscope
