#pragma once

#include "app/game/game_ui.h"
#include "core/fish/fish_level.h"

namespace levelscope::fish {

/// A level before it is played. The `chosen` things, rising, are drawn lit up: for more than can be outlined.
void paintLevel(const Surface& surface, const FishLevel& level, GameUi::Detail detail,
                std::span<const ThingId> chosen = {});

}  // namespace levelscope::fish
