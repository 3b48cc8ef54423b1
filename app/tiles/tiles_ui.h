#pragma once

#include "app/game/game_ui.h"

namespace levelscope::tiles {

const GameUi& ui();

}  // namespace levelscope::tiles
