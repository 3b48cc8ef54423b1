#pragma once

#include "core/fruit/round.h"
#include "core/game/bots.h"

namespace levelscope::fruit {

constexpr Skill kPerfectSkill{.foresight = 30};

/// The swipe that a bot means to make in the round's next frame, before any error, or nothing if it waits. It looks
/// only at what has been on the screen for its reaction time.
std::optional<Swipe> chooseSwipe(const Round& round, const Skill& skill);

/// `chooseSwipe`, as a hand with that skill's error makes it.
std::optional<Swipe> makeSwipe(const Round& round, const Skill& skill, Random& random);

}  // namespace levelscope::fruit
