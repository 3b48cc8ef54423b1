#pragma once

#include "core/fruit/fruit_level.h"

namespace levelscope::fruit {

/// What a wave throws if there is room. It depends on the seed and the wave's number alone, never on how play went.
std::vector<Launch> drawWave(const Waves& waves, std::uint64_t seed, int wave);

}  // namespace levelscope::fruit
