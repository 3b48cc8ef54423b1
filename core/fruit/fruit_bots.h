#pragma once

#include "core/game/bots.h"

namespace levelscope::fruit {

const Bots& fruitBots();

}  // namespace levelscope::fruit
