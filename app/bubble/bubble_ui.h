#pragma once

#include "app/game/game_ui.h"

namespace levelscope::bubble {

const GameUi& ui();

}  // namespace levelscope::bubble
