#pragma once

#include <functional>
#include <vector>

#include <QByteArray>

namespace levelscope::test {

struct OversizedFile {
  const char* name;
  const char* limit;  ///< As the refusal must name it.
  /// The excess comes after about this many bytes that are within the limits.
  std::function<QByteArray(qsizetype bulk)> make;
};

/// For each format, a file past each limit that it can pass, but for that on a file's own size.
std::vector<OversizedFile> oversizedFiles();

}  // namespace levelscope::test
