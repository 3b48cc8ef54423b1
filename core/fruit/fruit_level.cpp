#include "core/fruit/fruit_level.h"

#include "core/fruit/fruit_game.h"

namespace levelscope::fruit {
namespace {

constexpr std::array kKindNames{phrase("apple"), phrase("banana"), phrase("watermelon"), phrase("bomb")};
constexpr int kPatchColumns = static_cast<int>(kScreenWidth) / kPatchSide;

FieldInfo placeInfo(std::string_view key, std::string_view label, std::string_view help) {
  return {.key = key, .label = label, .help = help, .min = -kFarthest, .max = kFarthest, .unit = "px"};
}

FieldInfo speedInfo(std::string_view key, std::string_view label, std::string_view help) {
  return {.key = key, .label = label, .help = help, .min = -kFastest, .max = kFastest, .decimals = 2};
}

FieldInfo radiusInfo() {
  return {.key = "radius",
          .label = "Radius",
          .help = "A swipe cuts it by coming this near to its centre.",
          .min = kSmallestRadius,
          .max = kLargestRadius,
          .unit = "px"};
}

FieldInfo asRange(FieldInfo info) {
  info.parts = {phrase("least"), phrase("most")};
  info.ascending = true;
  info.unit = {};
  return info;
}

}  // namespace

std::string_view nameOf(Kind kind) { return kKindNames[static_cast<std::size_t>(kind)]; }

std::string nameOf(Kind kind, ThingId id) {
  if (id < kFirstWaveThing) return fmt::format("{} {}", translated(nameOf(kind)), id);
  const ThingId serial = id - kFirstWaveThing;
  return say("{} {} of wave {}", translated(nameOf(kind)), serial % kMostInAWave + 1, serial / kMostInAWave + 1);
}

ThingId patchAt(Vec2 point) {
  const int column = static_cast<int>(std::clamp(point.x, 0.0, kScreenWidth - 1)) / kPatchSide;
  const int row = static_cast<int>(std::clamp(point.y, 0.0, kScreenHeight - 1)) / kPatchSide;
  return kFirstPatchThing + row * kPatchColumns + column;
}

Vec2 centreOfPatch(ThingId patch) {
  const ThingId column = (patch - kFirstPatchThing) % kPatchColumns;
  const ThingId row = (patch - kFirstPatchThing) / kPatchColumns;
  return Vec2{column + 0.5, row + 0.5} * kPatchSide;
}

const Game& FruitLevel::game() const { return fruit::game(); }

const Fields<Launch>& Launch::fields() {
  static const Fields<Launch> kFields{
      field(&Launch::frame, {.key = "frame",
                             .label = "Thrown at",
                             .help = "The frame in which it is at its starting place.",
                             .max = kLastThrowFrame}),
      field(&Launch::kind, {.key = "kind",
                            .label = "Kind",
                            .help = "A banana adds 1 point and a watermelon 2. A bomb spoils the stroke.",
                            .keywords = {kKindNames.begin(), kKindNames.end()}}),
      field(&Launch::x, placeInfo("x", phrase("X"), phrase("Where it starts, from the screen's left edge."))),
      field(&Launch::y,
            placeInfo("y", phrase("Y"), phrase("Where it starts, from the screen's top edge. The bottom is at 600."))),
      field(&Launch::vx, speedInfo("vx", phrase("Speed across"), phrase("Pixels a frame, to the right."))),
      field(&Launch::vy,
            speedInfo("vy", phrase("Speed down"), phrase("Pixels a frame at first. A throw upward is negative."))),
      field(&Launch::radius, radiusInfo())};
  return kFields;
}

std::optional<std::string> Waves::flaw() const {
  if (count[0] != std::floor(count[0]) || count[1] != std::floor(count[1]))
    return say("has the \"count\" [{}], expected whole numbers", fmt::join(count, ", "));
  if (std::ranges::max(mix) == 0) return say("has the \"mix\" [0, 0, 0, 0], expected at least one share above 0");
  return std::nullopt;
}

const Fields<Waves>& Waves::fields() {
  static const Fields<Waves> kFields{
      field(&Waves::enabled,
            {.key = "enabled", .label = "Enabled", .help = "Throws fruit drawn from the seed, beside any placed."}),
      field(&Waves::every, {.key = "every",
                            .label = "Every",
                            .help = "From one wave to the next. The first is at frame 0.",
                            .min = 1,
                            .max = 3600,
                            .unit = "frames"}),
      field(&Waves::count, asRange({.key = "count",
                                    .label = "Count",
                                    .help = "How many a wave throws.",
                                    .max = kMostInAWave,
                                    .decimals = 0})),
      field(&Waves::mostInAir, {.key = "most_in_air",
                                .label = "Most in the air",
                                .help = "A wave throws only while fewer than this are in the air.",
                                .min = 1,
                                .max = 1000}),
      field(&Waves::x, asRange(placeInfo("x", phrase("X"), phrase("Where they start, from the screen's left edge.")))),
      field(&Waves::y, placeInfo("y", phrase("Y"), phrase("Where they start, from the screen's top edge."))),
      field(&Waves::vx, asRange(speedInfo("vx", phrase("Speed across"), phrase("Pixels a frame, to the right.")))),
      field(&Waves::vy,
            asRange(speedInfo("vy", phrase("Speed down"), phrase("Pixels a frame at first. Upward is negative.")))),
      field(&Waves::radius, asRange(radiusInfo())),
      field(&Waves::mix, {.key = "mix",
                          .label = "Mix",
                          .help = "The shares of apples, bananas, watermelons and bombs.",
                          .max = 100,
                          .decimals = 0,
                          .parts = {kKindNames.begin(), kKindNames.end()}})};
  return kFields;
}

const Fields<Rules>& Rules::fields() {
  static const Fields<Rules> kFields{
      field(&Rules::lives, {.key = "lives",
                            .label = "Lives",
                            .help = "A dropped fruit costs one, and so does a stroke that touches a bomb.",
                            .max = kMostLives,
                            .unset = "No limit"}),
      field(&Rules::targetScore, {.key = "target_score",
                                  .label = "Target score",
                                  .help = "The score that wins. Without one, the player must outlast the throws.",
                                  .max = kHighestTarget,
                                  .unset = "None",
                                  .omitDefault = true}),
      field(&Rules::bomb, {.key = "bomb",
                           .label = "Bomb penalty",
                           .help = "Whether touching a bomb costs a life, or ends the game.",
                           .keywords = {"life", "end"},
                           .omitDefault = true}),
      field(&Rules::gravity, {.key = "gravity",
                              .label = "Gravity",
                              .help = "Added to the downward speed each frame.",
                              .max = 100,
                              .decimals = 2,
                              .omitDefault = true})};
  return kFields;
}

}  // namespace levelscope::fruit
