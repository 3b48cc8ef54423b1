#pragma once

#include "core/game/bots.h"

namespace levelscope::tiles {

const Bots& bots();

}  // namespace levelscope::tiles
