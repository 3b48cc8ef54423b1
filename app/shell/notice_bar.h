#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "app/widgets/feedback.h"

namespace levelscope {

/// Gives a frame the look of a notice, hidden, with a row to add buttons to. Returns its label.
QLabel* layOutNotice(QFrame& frame);

/// Shows warnings above the canvas until they are dismissed.
class NoticeBar : public QFrame {
  Q_OBJECT

 public:
  explicit NoticeBar(Feedback& feedback);

 private:
  void add(const QString& text, const QStringList& details);
  void showAll();

  QLabel* m_text;
  QPushButton* m_more = new QPushButton(tr("Show All"));
  QStringList m_lines;
};

}  // namespace levelscope
