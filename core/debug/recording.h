#pragma once

#include "core/debug/script.h"

namespace levelscope {

struct Bookmark {
  Frame frame = 0;
  std::string name;
  bool operator==(const Bookmark&) const = default;
};

/// A run as it is kept in a file.
struct Recording {
  Script script;
  /// Of the state at every frame from 0 to the last, so that a mismatch can be named exactly.
  std::vector<std::uint32_t> hashes{};
  std::vector<Bookmark> bookmarks{};
};

inline std::uint32_t shortHash(const Run& run) { return static_cast<std::uint32_t>(run.hash()); }

/// Plays the script again to take its hashes, so that live play need not. Nothing if it gave up.
std::optional<Recording> makeRecording(Script script, const KeepGoing& keepGoing);

/// The first frame at which the recording no longer plays as it did.
std::optional<Frame> firstMismatch(const Recording& recording, const KeepGoing& keepGoing);

}  // namespace levelscope
