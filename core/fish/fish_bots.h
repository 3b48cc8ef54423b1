#pragma once

#include "core/fish/fish_level.h"
#include "core/game/bots.h"

namespace levelscope::fish {

const Bots& bots();

/// The heat map divides the world into square patches, this many along its longer side. They are things, which count
/// up from `kFirstPatchThing` row by row.
constexpr int kPatchesAcross = 32;
constexpr ThingId kFirstPatchThing = 1U << 30U;

constexpr bool isPatch(ThingId thing) {
  return thing >= kFirstPatchThing && thing < kFirstPatchThing + kPatchesAcross * kPatchesAcross;
}
inline double patchSide(const World& world) { return std::max(world.width(), world.height()) / kPatchesAcross; }
Vec2 centreOfPatch(const World& world, ThingId patch);

}  // namespace levelscope::fish
