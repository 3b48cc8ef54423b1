#include "core/formats/changes.h"

#include <algorithm>

namespace levelscope {

void Changes::add(Kind kind, int line, std::int64_t count) {
  if (count == 0) return;
  const auto known = std::ranges::find_if(m_entries, [&](const Entry& entry) { return entry.kind.one == kind.one; });
  if (known == m_entries.end()) {
    m_entries.push_back({kind, line, count});
  } else {
    known->count += count;
  }
}

void Changes::appendTo(Warnings& warnings) const {
  for (const auto& [kind, firstLine, count] : m_entries) {
    const std::string line = sayWith(count == 1 ? kind.one : kind.many, fmt::make_format_args(count));
    warnings.push_back(firstLine == 0 ? line
                       : count == 1   ? say("{} (line {})", line, firstLine)
                                      : say("{} (the first on line {})", line, firstLine));
  }
}

}  // namespace levelscope
