#include "core/game/level.h"

#include <random>

#include "core/game/game.h"

namespace levelscope {

const Fields<LevelInfo>& LevelInfo::fields() {
  static const Fields<LevelInfo> kFields{
      field(&LevelInfo::name,
            {.key = "name", .label = "Name", .help = "Shown in the pack.", .unset = "Untitled", .omitDefault = true}),
      field(&LevelInfo::description, {.key = "description",
                                      .label = "Description",
                                      .help = "What the level teaches, or a note to yourself.",
                                      .omitDefault = true}),
      field(
          &LevelInfo::tags,
          {.key = "tags", .label = "Tags", .help = "Words to find the level by, between commas.", .omitDefault = true}),
      field(&LevelInfo::seed, {.key = "seed",
                               .label = "Seed",
                               .help = "Decides everything random. The same seed and inputs give the same game."})};
  return kFields;
}

bool isBlank(const Level& level) {
  const Game& game = level.game();
  return game.summary(level) == game.summary(*game.newLevel()) && !game.check(level).empty();
}

LevelPtr withFreshId(const Level& level) {
  std::random_device device;
  const std::shared_ptr<Level> fresh = level.copy();
  fresh->idJson = fmt::format("\"{:08x}{:08x}\"", device(), device());
  return fresh;
}

}  // namespace levelscope
