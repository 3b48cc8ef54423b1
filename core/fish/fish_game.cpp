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
    static const std::vector<NumbersKey> kMeal{{"eater"}, {"prey"}, {"prey_size"}, {"new_size"}};
    static const GameInfo kInfo{
        .key = "fish",
        .title = "Big fish",
        .pitch = "Eat the smaller fish, and keep clear of the larger",
        .actions = {{"toward", 2}},
        .events = {{"eat", "Player eats", Reported, kMeal},
                   {"eaten", "Player is eaten", Reported, kMeal},
                   {"grow", "Growth stage", Marked, {{"stage"}}},
                   {"meal", "Other meals", Marked, kMeal},
                   {"arrive", "Arrival", Marked, {{"population"}, {"count"}}},
                   {"respawn", "A fish respawns", Detail, {{"population"}, {"fish"}}}},
        .limits = {{"fish", kMostFish}, {"populations", kMostPopulations}, {"reefs", Reefs::kMostTiles}},
        .methodTitle = "Find pairs by",
        .methods = {"grid", "quadtree", "all-pairs"}};
    return kInfo;
  }

  LevelPtr newLevel() const override { return withFreshId(FishLevel()); }
  std::shared_ptr<Level> read(ObjectReader& reader) const override { return readFishLevel(reader); }
  void write(JsonWriter& writer, const Level& level) const override { writeFishLevel(writer, asFish(level)); }

  ObjectSchema schema() const override { return fishSchema(); }

  std::vector<PropertyGroup> properties(const LevelPtr& level) const override {
    PropertyGroup world = memberGroup("World", level, &FishLevel::world);
    world.properties.push_back(memberGroup("", level, &FishLevel::reefs).properties.front());
    return {memberGroup("Rules", level, &FishLevel::rules), memberGroup("Player", level, &FishLevel::player), world};
  }

  std::string summary(const Level& level) const override { return fmt::format("{} fish", asFish(level).fishCount()); }
  std::vector<Problem> check(const Level& level) const override { return findProblems(asFish(level)); }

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
