#include "core/fish/fish_level.h"

#include "core/fish/fish_game.h"

namespace levelscope::fish {
namespace {

constexpr std::array<std::string_view, 6> kBehaviourNames{phrase("drift"),  phrase("wander"), phrase("school"),
                                                          phrase("patrol"), phrase("flee"),   phrase("hunt")};
constexpr std::array<std::string_view, kColourCount> kColourNames{phrase("silver"), phrase("blue"),   phrase("teal"),
                                                                  phrase("green"),  phrase("yellow"), phrase("orange"),
                                                                  phrase("pink"),   phrase("purple")};

template <class Body>
Fields<Body> bodyFields(bool omitSpeed) {
  return {field(&Body::x, {.key = "x",
                           .label = "X",
                           .help = "From the world's left edge.",
                           .min = -kFarthest,
                           .max = kFarthest,
                           .unit = "px"}),
          field(&Body::y, {.key = "y",
                           .label = "Y",
                           .help = "From the world's top edge.",
                           .min = -kFarthest,
                           .max = kFarthest,
                           .unit = "px"}),
          field(&Body::size, {.key = "size",
                              .label = "Size",
                              .help = "Its diameter.",
                              .min = kSmallestSize,
                              .max = kFarthest,
                              .unit = "px"}),
          field(&Body::speed, {.key = "speed",
                               .label = "Speed",
                               .help = "Pixels a frame.",
                               .max = kFastest,
                               .unset = "Stays put",
                               .omitDefault = omitSpeed})};
}

template <class Owner>
Field<Owner> sightField(bool omitDefault) {
  return field(&Owner::sight, {.key = "sight",
                               .label = "Sight",
                               .help = "How far it looks for prey and threats, when hunting or fleeing.",
                               .max = kFarthest,
                               .unit = "px",
                               .omitDefault = omitDefault});
}

template <class Owner>
Fields<Owner> operator+(Fields<Owner> fields, Field<Owner> more) {
  fields.push_back(std::move(more));
  return fields;
}

}  // namespace

std::string_view nameOf(Behaviour behaviour) { return kBehaviourNames[static_cast<std::size_t>(behaviour)]; }
std::string_view nameOf(Colour colour) { return kColourNames[static_cast<std::size_t>(colour)]; }

const Game& FishLevel::game() const { return fish::game(); }

std::int64_t FishLevel::fishCount() const {
  std::int64_t count = std::ssize(fish);
  for (const Population& population : populations) count += population.count;
  return count;
}

std::string FishLevel::populationName(std::size_t index) const {
  return populations[index].name.empty() ? say("Population {}", index + 1) : populations[index].name;
}

std::optional<std::string> FishLevel::flaw(std::int64_t moreFish) const {
  if (const std::int64_t count = fishCount() + moreFish; count > kMostFish)
    return say("makes {} fish in all, more than the limit of {}", count, kMostFish);
  for (const Population& population : populations) {
    if (population.region[2] < 0 || population.region[3] < 0) {
      return say("has the \"region\" [{}], expected a width and a height of at least 0",
                 fmt::to_string(fmt::join(population.region, ", ")));
    }
  }
  return std::nullopt;
}

const Fields<World>& World::fields() {
  static const Fields<World> kFields{field(&World::size, {.key = "world",
                                                          .label = "Dimensions",
                                                          .help = "Width and height, in pixels.",
                                                          .min = 1,
                                                          .max = kFarthest,
                                                          .parts = {"width", "height"}})};
  return kFields;
}

const Fields<Player>& Player::fields() {
  static const Fields<Player> kFields = bodyFields<Player>(false) + sightField<Player>(false);
  return kFields;
}

const Fields<Habits>& Habits::fields() {
  static const Fields<Habits> kFields{
      field(
          &Habits::behaviour,
          {.key = "behaviour",
           .label = "Behaviour",
           .help = "Drift straight, wander, school with its kind, patrol a drawn path, flee what can eat it, or hunt.",
           .keywords = {kBehaviourNames.begin(), kBehaviourNames.end()},
           .omitDefault = true}),
      field(&Habits::colour, {.key = "colour",
                              .label = "Colour",
                              .help = "For the eye alone.",
                              .keywords = {kColourNames.begin(), kColourNames.end()},
                              .omitDefault = true}),
      sightField<Habits>(true)};
  return kFields;
}

const Fields<PlacedFish>& PlacedFish::fields() {
  static const Fields<PlacedFish> kFields =
      bodyFields<PlacedFish>(true) +
      field(&PlacedFish::heading, {.key = "heading",
                                   .label = "Heading",
                                   .help = "The way it faces at first, counter-clockwise from the right.",
                                   .min = -360,
                                   .max = 360,
                                   .unit = "°",
                                   .omitDefault = true});
  return kFields;
}

const Fields<Population>& Population::fields() {
  static const Fields<Population> kFields{
      field(&Population::name, {.key = "name",
                                .label = "Name",
                                .help = "Shown in the growth bar and the debugger.",
                                .unset = "Unnamed",
                                .omitDefault = true}),
      field(&Population::count, {.key = "count",
                                 .label = "Count",
                                 .help = "How many arrive, and the most that respawning keeps alive.",
                                 .max = kMostFish}),
      field(&Population::size, {.key = "size",
                                .label = "Size",
                                .help = "The range of diameters, in pixels.",
                                .min = kSmallestSize,
                                .max = kFarthest,
                                .parts = {"least", "most"},
                                .ascending = true}),
      field(&Population::speed, {.key = "speed",
                                 .label = "Speed",
                                 .help = "The range of speeds, in pixels a frame.",
                                 .max = kFastest,
                                 .parts = {"least", "most"},
                                 .ascending = true}),
      field(&Population::region, {.key = "region",
                                  .label = "Region",
                                  .help = "Where they appear: x and y, then width and height. They may swim anywhere.",
                                  .min = -kFarthest,
                                  .max = kFarthest,
                                  .parts = {"x", "y", "width", "height"}}),
      field(&Population::arrival, {.key = "arrival",
                                   .label = "Arrives",
                                   .help = "When they appear.",
                                   .max = kDaySeconds,
                                   .unit = "s",
                                   .unset = "At the start",
                                   .omitDefault = true}),
      field(&Population::respawn, {.key = "respawn",
                                   .label = "Respawn",
                                   .help = "How quickly eaten fish are replaced.",
                                   .max = kMostFish,
                                   .unit = "a second",
                                   .unset = "Never",
                                   .omitDefault = true}),
      field(&Population::cannibal,
            {.key = "cannibal", .label = "Cannibal", .help = "Whether they eat each other.", .omitDefault = true})};
  return kFields;
}

const Fields<Rules>& Rules::fields() {
  static const Fields<Rules> kFields{
      field(&Rules::goal, {.key = "goal",
                           .label = "Goal",
                           .help = "Win by reaching a size, or by staying alive for a time.",
                           .keywords = {"size", "survive"}}),
      field(&Rules::goalSize, {.key = "goal_size",
                               .label = "Goal size",
                               .help = "The size that wins, if the goal is a size.",
                               .max = kFarthest,
                               .unit = "px",
                               .unset = "Twice the start",
                               .omitDefault = true}),
      field(&Rules::surviveSeconds, {.key = "survive_seconds",
                                     .label = "Survive for",
                                     .help = "The time that wins, if the goal is to survive.",
                                     .min = 0.1,
                                     .max = kDaySeconds,
                                     .unit = "s",
                                     .omitDefault = true}),
      field(&Rules::timeLimit, {.key = "time_limit",
                                .label = "Time limit",
                                .help = "The level is lost if it is not won by then.",
                                .max = kDaySeconds,
                                .unit = "s",
                                .unset = "None",
                                .omitDefault = true}),
      field(&Rules::eatRatio, {.key = "eat_ratio",
                               .label = "Eats under",
                               .help = "A fish eats those under this share of its own size.",
                               .min = 0.01,
                               .max = 1,
                               .decimals = 2,
                               .omitDefault = true}),
      field(&Rules::growth, {.key = "growth",
                             .label = "Growth",
                             .help = "A fish grows by this share of its prey's size.",
                             .max = 1,
                             .decimals = 2,
                             .omitDefault = true})};
  return kFields;
}

}  // namespace levelscope::fish
