#pragma once

#include <variant>

#include "core/bubble/bubble_level.h"
#include "core/game/run.h"

// What the bubble algorithms report as they run.
namespace levelscope::bubble {

struct AimRange {
  Aim low = 0;
  Aim high = 0;

  int width() const { return high - low + 1; }
  Aim middle() const { return (low + high) / 2; }
  bool operator==(const AimRange&) const = default;
};

/// What settling the loaded bubble in a cell would do.
struct Worth {
  int popped = 0;
  int dropped = 0;
  int joined = 0;      ///< Bubbles that it would join without popping.
  int freed = 0;       ///< Of the goal's targets, among those popped and dropped.
  bool loses = false;  ///< It would rest past the lose line.

  /// The bot's score. Setting up a group never outweighs a pop.
  int rank() const { return loses ? -1 : popped > 0 ? 10 * popped + 20 * dropped + 100 * freed : std::min(joined, 9); }
  bool operator==(const Worth&) const = default;
};

enum class Search : std::uint8_t { Match, Ceiling };
enum class Ending : std::uint8_t { None, Cleared, PastLoseLine, OutOfShots, CeilingOpened, Freed };

constexpr bool isWin(Ending ending) {
  return ending == Ending::Cleared || ending == Ending::CeilingOpened || ending == Ending::Freed;
}

/// The second of the game's actions, after a shot.
inline Input swapInput(Frame frame) { return {frame, 1, {1}}; }
inline bool isSwap(const Input& input) { return input.action == 1; }

namespace fact {

struct BotLooks {
  Kind kind;
  bool plays;
};
/// The best rank with each of the two bubbles. The options that follow are those of the better one.
struct SwapWeighed {
  Kind next;
  int withNext;
  int withCurrent;
};
struct Option {
  Cell cell;
  Worth worth;
};
struct OptionRange {
  Cell cell;
  AimRange range;
};
struct Chosen {
  Cell cell;
  AimRange range;
};

struct Swapped {
  Kind current;
  Kind next;
};
struct Fired {
  Kind kind;
  Aim aim;
};
/// The piece of the path flown in this frame, by distance from the launcher.
struct Swept {
  Aim aim;
  double from;
  double to;
};
struct Candidate {
  enum class Verdict : std::uint8_t { Misses, NotYet, Touches };
  Cell cell;
  Verdict verdict;
  double distance;  ///< The nearest that the shot passes, or how far it has to go until contact.
};
struct Bounced {
  Vec2 point;
};
/// With no cell, the ceiling.
struct Hit {
  Vec2 point;
  std::optional<Cell> cell;
};

struct Snapping {
  Vec2 point;
};
struct SnapCandidate {
  Cell cell;
  bool free;
  double distance;
};
struct Settled {
  Cell cell;
  Kind kind;
};

struct SearchBegan {
  Search search;
  Kind colour;
  bool brief = false;  ///< On a huge board, neighbours that were seen already are not reported.
};
struct Dequeued {
  Cell cell;
  int depth;
};
struct Considered {
  enum class Verdict : std::uint8_t { Seeded, Joined, WrongKind, AlreadySeen };
  Cell cell;
  Verdict verdict;
  Kind kind;
  int depth;
};
struct SearchEnded {
  Search search;
  int reached;
  int needed;
};

struct Exploded {
  Cell cell;
};
struct Blasted {
  Cell cell;
  Kind kind;
};
struct Removing {
  int count;
  bool fall;
};
struct Removed {
  Cell cell;
  Kind kind;
  bool fell;
};

struct Scored {
  int popped;
  int dropped;
  std::int64_t points;
};
struct Freed {
  int count;
  int total;
  int needed;
};
struct Scrolled {
  int rows;
  int gap;
};
struct Descended {
  int height;
};
struct Ended {
  Ending ending;
};
struct Loaded {
  Kind current;
  Kind next;
};

}  // namespace fact

using Fact = std::variant<fact::BotLooks, fact::Option, fact::OptionRange, fact::Chosen, fact::Fired, fact::Swept,
                          fact::Candidate, fact::Bounced, fact::Hit, fact::Snapping, fact::SnapCandidate, fact::Settled,
                          fact::SearchBegan, fact::Dequeued, fact::Considered, fact::SearchEnded, fact::Exploded,
                          fact::Blasted, fact::Removing, fact::Removed, fact::Scored, fact::Descended, fact::Ended,
                          fact::Loaded, fact::SwapWeighed, fact::Swapped, fact::Freed, fact::Scrolled>;

}  // namespace levelscope::bubble
