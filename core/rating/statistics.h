#pragma once

#include "core/game/bots.h"

// What can be read from a bot's games.
namespace levelscope {

using Games = std::span<const Playout>;

struct Interval {
  double low = 0;
  double high = 1;

  bool holds(double value) const { return low <= value && value <= high; }
};

struct Summary {
  std::int64_t games = 0;
  std::int64_t wins = 0;
  std::int64_t capped = 0;  ///< Given up without an end. They count as not won.
  double meanMoves = 0;
  double meanScore = 0;

  double winRate() const { return games == 0 ? 0 : static_cast<double>(wins) / static_cast<double>(games); }
  /// Wilson's, which stays honest at 0% and 100%. 1.96 deviations give 95%.
  Interval interval(double deviations = 1.96) const;
};

Summary summarise(Games games);

struct Change {
  double winRate = 0;
  bool beyondChance = false;
};

/// Over the seeds that both have played. Pairing them cancels most of the luck.
Change changeBetween(Games before, Games after);

enum class Measure : std::uint8_t { Moves, Score };

/// A bar of a histogram: the games whose measure is from `low` to `high`, in the order of that measure.
struct Bin {
  std::int64_t low = 0;
  std::int64_t high = 0;
  std::vector<std::size_t> won{};
  std::vector<std::size_t> notWon{};
};

/// Bins of one round width, with no gaps.
std::vector<Bin> histogram(Games games, Measure measure, int mostBins);

/// Of those won, or of the others, the game with the median number of moves.
std::optional<std::size_t> typicalGame(Games games, bool won);

// These two want games played with no limit on the allowance.
double winRateWithin(Games games, std::int64_t allowance);
/// The allowance that comes nearest to the win rate. Nothing if no game was won.
std::optional<int> allowanceFor(Games games, double winRate);

/// Scores that give every win a star, `topShare` of the wins three, and half of the rest two. Nothing without a win.
std::optional<std::array<std::int64_t, 3>> starScores(Games games, double topShare);

/// Whether a level of a pack is at least 20 points harder than the levels on both sides of it.
bool isSpike(std::span<const Summary> pack, std::size_t index);

}  // namespace levelscope
