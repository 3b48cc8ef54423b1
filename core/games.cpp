#include "core/bubble/bubble_game.h"
#include "core/fish/fish_game.h"
#include "core/fruit/fruit_game.h"
#include "core/tiles/tiles_game.h"

namespace levelscope {

std::span<const Game* const> allGames() {
  static const std::array kGames{
      &bubble::game(),
      &fish::game(),
      &tiles::game(),
      &fruit::game(),
  };
  return kGames;
}

}  // namespace levelscope
