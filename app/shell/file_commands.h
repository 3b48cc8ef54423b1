#pragma once

#include <QWidget>

#include "app/shell/workspace.h"
#include "app/widgets/feedback.h"
#include "core/formats/pack_file.h"
#include "core/formats/recording_file.h"

namespace levelscope {

/// New, open, save, export and close, with the questions that they ask.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  FileCommands(QWidget& window, Workspace& workspace, Feedback& feedback)
      : m_window(window), m_workspace(workspace), m_feedback(feedback) {}

  void newLevel(const Game& game);
  /// Reads them in the background, one after another. Imports and samples open as new packs.
  void open(const QStringList& paths);
  /// With no format, offers all.
  void askToOpen(const FileFormat* format = nullptr);
  void exportAs(const FileFormat& format);

  // These return false if the user cancelled or the work could not be saved.
  bool save(Document& document);
  bool saveAs(Document& document);
  bool close(Document& document);
  bool confirmClosingAll();

 signals:
  /// Its level has just become the current document.
  void recordingOpened(const levelscope::Recording& recording);

 private:
  void openNext();
  void addPack(const QString& path, LoadedPack loaded);
  void addRecording(const QString& path, const LoadedRecording& loaded);
  void listWarnings(const QString& summary, const QString& path, const Warnings& warnings);
  bool saveTo(Document& document, const QString& path);
  bool confirmClosing(Document& document);

  QWidget& m_window;
  Workspace& m_workspace;
  Feedback& m_feedback;
  QStringList m_waiting;
  Job m_opening;
};

}  // namespace levelscope
