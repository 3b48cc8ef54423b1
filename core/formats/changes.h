#pragma once

#include <cstdint>

#include "core/base/result.h"

namespace levelscope {

/// The account of what an import drops or changes: a line for each kind of thing, with how many and where the first is.
class Changes {
 public:
  /// Phrases with a place for the count.
  struct Kind {
    std::string_view one;
    std::string_view many;
  };

  /// `line` is 0 if there is none to name.
  void add(Kind kind, int line = 0, std::int64_t count = 1);
  void appendTo(Warnings& warnings) const;

 private:
  struct Entry {
    Kind kind;
    int firstLine;
    std::int64_t count;
  };

  std::vector<Entry> m_entries;
};

}  // namespace levelscope
