#pragma once

#include "app/shell/document.h"
#include "app/widgets/feedback.h"

namespace levelscope {

struct PackChange {
  Pack pack;
  /// To be selected, the first as the current level. Empty keeps the selection.
  std::vector<int> selection{};
};

/// Makes a change to many levels: at once if that is quick, and otherwise in the background, with progress and Cancel.
class PackEditor : public QObject {
  Q_OBJECT

 public:
  /// Gives nothing if it gave up. It may be run twice, and on any thread.
  using Work = std::function<std::optional<Result<PackChange>>(const KeepGoing&)>;
  using Ended = std::function<void(const Result<void>&)>;

  explicit PackEditor(Feedback& feedback) : m_feedback(feedback) {}

  /// One undo step. `ended` is not called if the work is cancelled, or if the pack is edited or closed meanwhile.
  void run(Document& document, const QString& action, std::size_t levels, const Work& work, const Ended& ended);

 private:
  Feedback& m_feedback;
  Job m_job;
};

}  // namespace levelscope
