#pragma once

#include <optional>

#include "app/widgets/feedback.h"

namespace levelscope {

/// Its `KeepGoing` is told the percentage done, and 100 for the last time just before the disk is touched.
using FileWriting = std::function<Result<Warnings>(const KeepGoing&)>;

/// Runs `write` on a worker thread, with progress and Cancel, while the window goes on working. `ended` is given
/// nothing if it was cancelled, which is possible only before the disk is touched. Returns after `ended`, or as soon as
/// the program is told to quit.
void writeInBackground(Feedback& feedback, const QString& title, const FileWriting& write,
                       const std::function<void(const std::optional<Result<Warnings>>&)>& ended);

}  // namespace levelscope
