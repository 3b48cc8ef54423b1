#pragma once

#include "core/game/bots.h"

namespace levelscope::bubble {

const Bots& bots();

}  // namespace levelscope::bubble
