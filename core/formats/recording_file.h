#pragma once

#include <QString>

#include "core/store/recording_json.h"

// Errors and warnings from these begin with the file's name.
namespace levelscope {

constexpr QLatin1StringView kRecordingSuffix("levelrun");

/// By its extension or, since scripts name recordings as they please, by how it begins.
bool isRecordingFile(const QString& path);
Result<LoadedRecording> openRecording(const QString& path);
Result<void> saveRecording(const Recording& recording, const QString& path);

}  // namespace levelscope
