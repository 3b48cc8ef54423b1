#pragma once

#include <memory>

#include "core/base/field.h"
#include "core/json/json_fields.h"

namespace levelscope {

class Game;

/// What a level of any game has.
struct LevelInfo {
  std::string name;
  std::string description;
  std::vector<std::string> tags;
  std::uint64_t seed = 0;

  static const Fields<LevelInfo>& fields();
};

/// A file that goes with a level, such as its music. Opening and saving a pack keep it pointing at the same file.
struct Attachment {
  std::string path;      ///< Relative to `folder`, with forward slashes. Empty if there is none. The game stores it.
  std::string folder{};  ///< Where the pack was read from. Not stored.
  /// The content, while it has come out of an archive and is not yet a file.
  std::shared_ptr<const std::string> bytes{};

  bool operator==(const Attachment&) const = default;
};

/// Shared levels never change: an edit makes a copy, so undo, play and background work need no locks.
struct Level {
  LevelInfo info;
  std::string idJson;  ///< The `id` as written, be it text or a number. Empty if there is none.
  Extras extras;
  Attachment attachment;

  Level() = default;
  Level(const Level&) = default;
  Level& operator=(const Level&) = default;
  virtual ~Level() = default;

  virtual const Game& game() const = 0;
  virtual std::shared_ptr<Level> copy() const = 0;
};

using LevelPtr = std::shared_ptr<const Level>;

/// A copy with an id drawn at random.
LevelPtr withFreshId(const Level& level);
/// It has no more in it than a new level, so there is nothing to rate or to tune.
bool isBlank(const Level& level);

struct Pack {
  static constexpr std::uint32_t kMostLevels = 10'000;

  std::string name;
  std::vector<LevelPtr> levels;
  Extras extras;
  /// Came from a file of one level, and is saved as one until it needs to be a pack.
  bool bareLevel = false;
};

}  // namespace levelscope
