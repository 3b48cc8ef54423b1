#pragma once

#include <QWidget>

#include "app/shell/workspace.h"
#include "app/widgets/feedback.h"

namespace levelscope {

/// Saves packs. These return when the file is written, but a worker thread writes it while the window goes
/// on working, so the document may have been edited or closed by then.
class PackSaver : public QObject {
  Q_OBJECT

 public:
  PackSaver(QWidget& window, Workspace& workspace, Feedback& feedback)
      : m_window(window), m_workspace(workspace), m_feedback(feedback) {}

  // These return false if the user cancelled or the work could not be saved.
  bool save(Document& document);
  bool saveAs(Document& document);

  /// Holds back the user's input until any save of it has ended.
  static void awaitSaving(const Document& document);

 private:
  enum class Replace : std::uint8_t { OnlyOurs, Anything };

  bool saveTo(Document& document, const QString& path, Replace replace);
  bool askAboutConflict(Document& document);
  bool offerElsewhere(Document& document, const QString& reason);

  QWidget& m_window;
  Workspace& m_workspace;
  Feedback& m_feedback;
};

}  // namespace levelscope
