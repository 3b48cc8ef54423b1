#include "core/fish/fish_game.h"

#include "core/fish/fish_bots.h"
#include "core/fish/fish_checks.h"
#include "core/fish/fish_json.h"
#include "core/fish/fish_run.h"

namespace levelscope::fish {
namespace {

class FishGame final : public Game {
 public:
  const GameInfo& info() const override {
    using enum EventKind::Use;
    static const std::vector<NumbersKey> kMeal{
        {phrase("eater")}, {phrase("prey")}, {phrase("prey_size")}, {phrase("new_size")}};
    static const GameInfo kInfo{
        .key = "fish",
        .title = phrase("Big fish"),
        .pitch = phrase("Eat the smaller fish, and keep clear of the larger"),
        .actions = {{"toward", 2}},
        .events = {{"eat", phrase("Player eats"), Reported, kMeal},
                   {"eaten", phrase("Player is eaten"), Reported, kMeal},
                   {"grow", phrase("Growth stage"), Marked, {{phrase("stage")}}},
                   {"meal", phrase("Other meals"), Marked, kMeal},
                   {"arrive", phrase("Arrival"), Marked, {{phrase("population")}, {phrase("count")}}},
                   {"respawn", phrase("A fish respawns"), Detail, {{phrase("population")}, {phrase("fish")}}}},
        .limits = {{"fish", kMostFish}, {"populations", kMostPopulations}, {"reefs", Reefs::kMostTiles}},
        .methodTitle = phrase("Find pairs by"),
        .methods = {phrase("grid"), phrase("quadtree"), phrase("all-pairs")}};
    return kInfo;
  }

  LevelPtr newLevel() const override { return withFreshId(FishLevel()); }
  std::shared_ptr<Level> read(ObjectReader& reader) const override { return readLevel(reader); }
  void write(JsonWriter& writer, const Level& level) const override { writeLevel(writer, asFish(level)); }

  ObjectSchema schema() const override { return levelSchema(); }

  std::vector<PropertyGroup> properties(const LevelPtr& level) const override {
    PropertyGroup world = memberGroup(say("World"), level, &FishLevel::world);
    world.properties.push_back(memberGroup("", level, &FishLevel::reefs).properties.front());
    return {memberGroup(say("Rules"), level, &FishLevel::rules), memberGroup(say("Player"), level, &FishLevel::player),
            world};
  }

  std::string summary(const Level& level) const override { return say("{} fish", asFish(level).fishCount()); }
  std::vector<Problem> check(const Level& level) const override { return fish::check(asFish(level)); }

  void writeThings(JsonWriter& writer, const Level& /*level*/, std::span<const ThingId> things) const override {
    std::vector<ThingId> ids;
    std::vector<ThingId> populations;
    for (const ThingId thing : things)
      thing < kFirstPopulationThing ? ids.push_back(thing) : populations.push_back(thing - kFirstPopulationThing + 1);
    writer.member("fish", ids).member("populations", populations);
  }

  std::unique_ptr<Run> start(const LevelPtr& level, std::uint64_t seed) const override {
    return std::make_unique<FishRun>(level, seed);
  }
  std::optional<std::string> objectionTo(const Input& /*input*/, const Level& /*level*/) const override {
    return std::nullopt;
  }
  const Bots& bots() const override { return fish::bots(); }
};

}  // namespace

const Game& game() {
  static const FishGame kGame;
  return kGame;
}

}  // namespace levelscope::fish
