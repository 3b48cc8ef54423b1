#pragma once

#include "app/canvas/canvas.h"
#include "app/debugger/session.h"

namespace levelscope {

/// Saves the session as a recording or as pictures, asking where.
class RunExports : public QObject {
  Q_OBJECT

 public:
  RunExports(Session& session, Canvas& canvas, Feedback& feedback)
      : m_session(session), m_canvas(canvas), m_feedback(feedback) {}

  void saveRecording();
  void exportView();
  void exportFrames();

 private:
  QString askForPicturePath(const QString& title, const QString& suggestion);
  std::optional<std::pair<Frame, Frame>> askForRange();
  /// A job of its own, so that one export never drops another.
  void inBackground(const QString& title, Frame first, Frame last, const QString& done,
                    std::function<Result<void>(const KeepGoing&)> work);

  Session& m_session;
  Canvas& m_canvas;
  Feedback& m_feedback;
};

}  // namespace levelscope
