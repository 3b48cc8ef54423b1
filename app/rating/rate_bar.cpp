#include "app/rating/rate_bar.h"

#include "app/canvas/surface.h"
#include "app/look/qt_text.h"
#include "app/rating/bot_skills.h"
#include "app/rating/rating_text.h"

namespace levelscope {

RateBar::RateBar(BotKind bot) : m_bot(bot) {
  setObjectName(qt(nameOf(bot)));
  setText(titleOf(bot));
  setCheckable(true);
  setAutoExclusive(true);
  setAttribute(Qt::WA_Hover);
  setFocusPolicy(Qt::TabFocus);
}

void RateBar::setRating(const Summary& summary, std::optional<Change> change) {
  m_summary = summary;
  m_change = change;
  QString words = summary.games == 0 ? tr("Not rated yet.")
                                     : tr("Wins %1 of %L2 games; 95% interval %3.")
                                           .arg(percent(summary.winRate()))
                                           .arg(summary.games)
                                           .arg(percentRange(summary.interval()));
  if (change) {
    words += '\n' + (change->beyondChance ? tr("The latest edit changed that by %1 points, on the same seeds.")
                                          : tr("The latest edit changed that by %1 points, which may be chance."))
                        .arg(QString::asprintf("%+.1f", change->winRate * 100));
  }
  if (m_bot == BotKind::Perfect)
    words += '\n' + tr("It never errs in aim or timing, but it plays greedily, so another bot can do better.");
  setToolTip(words);
  setAccessibleDescription(words);
  update();
}

void RateBar::paintTrack(QPainter& painter, const QRectF& track) const {
  const Theme& theme = Theme::current();
  painter.setPen(Qt::NoPen);
  painter.setBrush(theme.border);
  painter.drawRoundedRect(track, 3, 3);
  if (m_summary.games == 0) return;
  painter.setBrush(withAlpha(theme.accent, isChecked() ? 1 : 0.65));
  painter.drawRoundedRect(QRectF(track.topLeft(), QSizeF(track.width() * m_summary.winRate(), track.height())), 3, 3);
  const double low = track.left() + track.width() * m_summary.interval().low;
  const double high = track.left() + track.width() * m_summary.interval().high;
  painter.setPen(pen(theme.text, 1.2));
  painter.drawLine(QLineF(low, track.center().y(), high, track.center().y()));
  for (const double x : {low, high}) painter.drawLine(QLineF(x, track.top() - 1, x, track.bottom() + 1));
}

void RateBar::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(hasFocus() ? pen(theme.accent, 1) : Qt::NoPen);
  painter.setBrush(isChecked() ? theme.selection : underMouse() ? theme.hover : QColor(Qt::transparent));
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
  const QRectF row = rect().adjusted(8, 0, -6, 0);
  paintTrack(painter, {row.left() + 54, row.center().y() - 4, row.width() - 54 - 80, 8});

  painter.setPen(theme.text);
  painter.setFont(interfaceFont(13, isChecked() ? QFont::DemiBold : QFont::Normal));
  painter.drawText(row, Qt::AlignVCenter, text());
  painter.setFont(interfaceFont(13, QFont::DemiBold));
  painter.drawText(row.adjusted(0, 0, -36, 0), Qt::AlignVCenter | Qt::AlignRight,
                   m_summary.games == 0 ? QString("–") : percent(m_summary.winRate()));
  const long points = m_change ? std::lround(m_change->winRate * 100) : 0;
  if (points == 0) return;
  painter.setFont(interfaceFont(11, QFont::Medium));
  painter.setPen(!m_change->beyondChance ? theme.dimText : points > 0 ? theme.good : theme.warning);
  painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                   (points > 0 ? "▲" : "▼") + QString::number(std::abs(points)));
}

}  // namespace levelscope
