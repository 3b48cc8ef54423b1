#include "core/bubble/bubble_game.h"

namespace levelscope {

std::span<const Game* const> allGames() {
  static const std::array kGames{
      &bubble::game(),
  };
  return kGames;
}

}  // namespace levelscope
