#pragma once

#include "app/game/game_ui.h"

namespace levelscope::fish {

const GameUi& ui();

}  // namespace levelscope::fish
