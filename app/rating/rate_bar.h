#pragma once

#include <QAbstractButton>

#include "core/rating/statistics.h"

namespace levelscope {

/// One bot's win rate as a bar with its interval, and how the latest edit changed it. Pressing it chooses the bot.
class RateBar : public QAbstractButton {
  Q_OBJECT

 public:
  explicit RateBar(BotKind bot);

  void setRating(const Summary& summary, std::optional<Change> change);
  QSize sizeHint() const override { return {200, 30}; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void paintTrack(QPainter& painter, const QRectF& track) const;

  BotKind m_bot;
  Summary m_summary;
  std::optional<Change> m_change;
};

}  // namespace levelscope
