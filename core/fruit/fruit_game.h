#pragma once

#include "core/game/game.h"

namespace levelscope::fruit {

const Game& game();

}  // namespace levelscope::fruit
