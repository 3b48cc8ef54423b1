#pragma once

#include <string>
#include <vector>

#include "core/base/text.h"

namespace levelscope {

/// Short lines that tell a designer how a level was changed.
struct ChangeList {
  std::vector<std::string> lines;

  /// Such as "Lives: 3 → 1". Adds nothing if the two read the same.
  void note(std::string_view label, const std::string& before, const std::string& after) {
    if (before != after) lines.push_back(say("{}: {} → {}", label, before, after));
  }
  void note(std::string_view label, double before, double after) { note(label, rounded(before), rounded(after)); }
};

}  // namespace levelscope
