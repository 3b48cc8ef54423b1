#pragma once

#include "tests/support/window_driver.h"

// Levels of any size, drawn afresh for each LEVELSCOPE_BENCH_SEED.
namespace levelscope::test {

struct SizedGame {
  std::string_view key;
  int usual;    ///< In cells, placed fish, notes or throws.
  int large;    ///< The most with which the window promises to keep up.
  int largest;  ///< The most that a file may hold.
  LevelPtr (*level)(int count);
  /// Changes the level with the mouse, differently in each round, as one undo step.
  void (*stroke)(WindowDriver& user, int round);
};

std::span<const SizedGame> sizedGames();
/// Of usual levels of one game.
Pack sizedPack(const SizedGame& game, int levels);

}  // namespace levelscope::test
