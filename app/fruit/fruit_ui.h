#pragma once

#include "app/game/game_ui.h"

namespace levelscope::fruit {

const GameUi& ui();

}  // namespace levelscope::fruit
