#pragma once

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>
#include <QTimer>

#include "app/shell/modes.h"
#include "app/shell/shortcuts.h"

namespace levelscope {

/// The hint for the current tool, passing remarks, what is under the pointer, and any long job with its Cancel.
class StatusLine : public QStatusBar {
  Q_OBJECT

 public:
  StatusLine(Modes& modes, Session& session, const Shortcuts& shortcuts, Feedback& feedback);

  /// Cancels the job that is shown.
  QAction& cancelAction() const { return *m_cancel; }

 private:
  struct Wait {
    QPointer<Job> job;
    QString title;
    Frame first;
    Frame last;
  };

  void showProgress();

  std::vector<Wait> m_waits;
  QWidget* m_progress = new QWidget;
  QLabel* m_progressTitle;
  QProgressBar* m_progressBar = new QProgressBar;
  QAction* m_cancel;
  QTimer m_poll;
};

}  // namespace levelscope
