#pragma once

#include "core/debug/recording.h"

namespace levelscope {

struct LoadedRecording {
  Recording recording;
  Warnings warnings;
};

Result<LoadedRecording> readRecording(std::string_view text);
std::string writeRecording(const Recording& recording);

}  // namespace levelscope
