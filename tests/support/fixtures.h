#pragma once

#include <QTemporaryDir>

#include "core/base/random.h"
#include "core/bubble/bubble_level.h"
#include "core/debug/timeline.h"

namespace levelscope::test {

/// A level from its members, such as `"rows": ["RR"]`. Throws if they are refused.
LevelPtr levelOf(std::string_view game, std::string_view members);
std::string textOf(const LevelPtr& level);

/// The levels of every pack in levels/.
std::vector<LevelPtr> sampleLevels();
QString sourcePath(const QString& relative);

/// Of any shape, with every kind, and rules to match.
LevelPtr randomBubbleLevel(Random& random, int columns, int height);
/// Filled with five colours down to `rows`.
LevelPtr fullBubbleLevel(int columns, int height, int rows);

/// Every behaviour, a reef, respawning and a late arrival, in a run that lasts for as long as it is played.
LevelPtr busyFishLevel(int count);
LevelPtr sampleNamed(std::string_view name);

/// Records the bot until the game ends or `frames` have passed. `hashes` gets one for each frame, from 0.
Timeline botTimeline(const LevelPtr& level, Frame frames, std::vector<std::uint64_t>* hashes = nullptr,
                     std::size_t budget = Timeline::kHistoryBudgetBytes);

class ScratchFolder : public QTemporaryDir {
 public:
  /// Returns its path.
  QString write(const QString& name, const QByteArray& bytes) const;
  QByteArray read(const QString& name) const;
};

/// While it lives, no file can grow past a size: a full disk, as far as a program can tell.
class FullDisk {
 public:
  explicit FullDisk(std::size_t bytes);
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk();

 private:
  std::size_t m_before;
};

}  // namespace levelscope::test
