#pragma once

#include "core/game/bots.h"

namespace levelscope::fruit {

const Bots& bots();

}  // namespace levelscope::fruit
