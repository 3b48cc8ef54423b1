#pragma once

#include <deque>

#include <QPointer>

#include "app/shell/pack_exporter.h"
#include "app/shell/pack_saver.h"
#include "core/formats/recording_file.h"

namespace levelscope {

/// New, open, save, export and close, with the questions that they ask.
class FileCommands : public QObject {
  Q_OBJECT

 public:
  FileCommands(QWidget& window, Workspace& workspace, Feedback& feedback);

  void newLevel(const Game& game);
  /// Reads them in the background, one after another. Imports and samples open as new packs.
  void open(const QStringList& paths);
  /// For a pack that was open before: `prepare` sees it before it is shown, and a failure is only a warning.
  void reopen(const QString& path, const std::function<void(Document&)>& prepare);
  /// Runs once the files asked for so far have been read.
  void afterOpening(const std::function<void()>& then);
  bool isOpening() const { return m_opening.isRunning() || !m_waiting.empty(); }
  /// While held, files wait their turn to be opened.
  void setHeld(bool held);
  /// With no format, offers all.
  void askToOpen(const FileFormat* format = nullptr);
  PackExporter& exporter() { return m_exporter; }

  // These return false if the user cancelled or the work could not be saved.
  bool save(Document& document) { return m_saver.save(document); }
  bool saveAs(Document& document) { return m_saver.saveAs(document); }
  bool close(Document& document);
  /// Asks about exports that are still running, and about each pack that is not saved.
  bool confirmQuitting();

 signals:
  /// Its level has just become the current document.
  void recordingOpened(const levelscope::Recording& recording);
  /// No file is left to be read.
  void openingEnded();

 private:
  struct Request {
    QString path;
    std::function<void(Document&)> prepare{};
    std::function<void()> then{};  // In place of a file.
  };

  void enqueue(Request request);
  void openNext();
  void readPack(const Request& request);
  void readRecording(const Request& request);
  void addPack(const Request& request, OpenedPack opened, const QByteArray& fingerprint);
  void refuse(const Request& request, const std::string& reason);
  bool confirmClosing(Document& document);
  bool confirmStoppingExports();

  QWidget& m_window;
  Workspace& m_workspace;
  Feedback& m_feedback;
  PackSaver m_saver;
  PackExporter m_exporter{m_window, m_feedback};
  std::deque<Request> m_waiting;
  bool m_held = false;
  Job m_opening;
  std::vector<QPointer<Job>> m_runExports;
};

}  // namespace levelscope
