#pragma once

#include <QStringList>

#include "app/widgets/job.h"

namespace levelscope {

/// How any part of the program tells the user something, without knowing the window.
class Feedback : public QObject {
  Q_OBJECT

 signals:
  /// A passing remark for the status bar.
  void remarked(const QString& text);
  /// About the current level. Stays above the canvas until it is dismissed, or the level is edited or left.
  void warned(const QString& text, const QStringList& details = {});
  /// About the program as a whole. Stays over every document until it is dismissed.
  void alerted(const QString& text, const QStringList& details = {});
  void failed(const QString& title, const QString& reason);
  /// Shows the job with a Cancel button if it lasts. It works from frame `first` to `last`; if they are equal, its
  /// progress is unknown.
  void waiting(levelscope::Job* job, const QString& title, levelscope::Frame first = 0, levelscope::Frame last = 0);
};

}  // namespace levelscope
