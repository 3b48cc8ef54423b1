#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "app/shell/workspace.h"
#include "app/widgets/feedback.h"

namespace levelscope {

/// Gives a frame the look of a notice, hidden, with a row to add buttons to. Returns its label.
QLabel* layOutNotice(QFrame& frame);

/// Shows warnings above the canvas, each only over what it is about and for no longer than that lasts.
class NoticeBar : public QFrame {
  Q_OBJECT

 public:
  NoticeBar(Workspace& workspace, Feedback& feedback);

 private:
  struct Notice {
    const Document* about;  // Null for the program as a whole.
    QString text;
    QStringList details;
    LevelPtr level{};  // The version that it is about, if it is about one.
  };

  bool isShown(const Notice& notice) const { return notice.about == nullptr || notice.about == m_workspace.current(); }
  void add(Notice notice);
  void refresh();
  void showAll();

  Workspace& m_workspace;
  QLabel* m_text;
  QPushButton* m_more = new QPushButton(tr("Show All"));
  std::vector<Notice> m_notices;
};

}  // namespace levelscope
