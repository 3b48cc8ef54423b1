#pragma once

#include <QThreadPool>
#include <QTimer>
#include <QWidget>

#include "app/shell/journal.h"
#include "app/shell/workspace.h"
#include "app/widgets/feedback.h"

namespace levelscope {

/// Keeps each pack's unsaved work in a side file, and offers back what a program that died has left.
class Recovery : public QObject {
  Q_OBJECT

 public:
  Recovery(QWidget& window, Workspace& workspace, Feedback& feedback, QString folder);

  void offerAbandonedWork();
  /// For when the user has saved or given up everything. Nothing more is kept, and the files are gone by the time this
  /// is destroyed.
  void discardAll();

 private:
  struct Kept {
    std::shared_ptr<Journal> journal;
    bool behind = false;
  };
  using Found = std::vector<std::pair<std::shared_ptr<Journal>, Result<Draft>>>;

  void follow(Document& document);
  void noteChange(const Document& document);
  void discard(Kept& kept);
  void writeChanges();
  void reportWrite(const Result<void>& written);
  void offer(Found& found);
  void restore(Draft draft, std::shared_ptr<Journal> journal);

  QWidget& m_window;
  Workspace& m_workspace;
  Feedback& m_feedback;
  QString m_folder;
  std::map<const Document*, Kept> m_kept;
  bool m_failing = false;
  QTimer m_delay;
  Job m_searching;
  QThreadPool m_writer;  // One thread, so that writes and removals keep their order.
};

}  // namespace levelscope
