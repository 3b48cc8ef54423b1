#include "core/fruit/fruit_game.h"

#include "core/base/text.h"
#include "core/fruit/fruit_bots.h"
#include "core/fruit/fruit_checks.h"
#include "core/fruit/fruit_json.h"
#include "core/fruit/fruit_run.h"

namespace levelscope::fruit {
namespace {

class FruitGame final : public Game {
 public:
  const GameInfo& info() const override {
    using enum EventKind::Use;
    static const GameInfo kInfo{
        .key = "fruit",
        .title = phrase("Fruit slicer"),
        .pitch = phrase("Slice the fruit in combos, and spare the bombs"),
        .actions = {{"swipe", 4}, {"drag", 4}, {"release", 2}},
        .events = {{"swipe", phrase("Swipe"), Detail, {{"swipe", 4}}},
                   {"cut", phrase("Fruit is cut"), Reported, {{phrase("id")}, {"swipe", 4}}},
                   {"stroke",
                    phrase("Stroke ends"),
                    Reported,
                    {{phrase("fruit")}, {phrase("points")}, {phrase("score")}, {"at", 2}}},
                   {"bomb", phrase("Bomb is touched"), Reported, {{phrase("id")}, {"swipe", 4}}},
                   {"drop", phrase("Fruit is dropped"), Reported, {{phrase("id")}, {phrase("lives")}}},
                   {"throw", phrase("A throw"), Detail, {{phrase("id")}}},
                   {"greedy_short",
                    phrase("Greedy falls short"),
                    Detail,
                    {{phrase("greedy")}, {phrase("exact")}, {phrase("shortfall")}}}},
        .limits = {{"throws", kMostThrows}}};
    return kInfo;
  }

  LevelPtr newLevel() const override { return withFreshId(FruitLevel()); }
  std::shared_ptr<Level> read(ObjectReader& reader) const override { return readLevel(reader); }
  void write(JsonWriter& writer, const Level& level) const override { writeLevel(writer, asFruit(level)); }

  ObjectSchema schema() const override { return levelSchema(); }

  std::vector<PropertyGroup> properties(const LevelPtr& level) const override {
    PropertyGroup waves = propertyGroup(
        say("Random waves"), Waves::fields(), asFruit(*level).waves, [level](const auto& change) -> Result<LevelPtr> {
          LevelPtr changed = edited(*level, [&](FruitLevel& copy) { change(copy.waves); });
          if (const auto flaw = asFruit(*changed).waves.flaw()) return failure("{}", *flaw);
          return changed;
        });
    if (!asFruit(*level).waves.enabled) waves.properties.resize(1);
    return {memberGroup(say("Rules"), level, &FruitLevel::rules), waves};
  }

  std::string summary(const Level& level) const override {
    const FruitLevel& shown = asFruit(level);
    if (shown.waves.enabled && shown.throws.empty()) return say("Random waves");
    const std::string throws = counted(std::ssize(shown.throws), "throw");
    return shown.waves.enabled ? say("{} and waves", throws) : throws;
  }
  std::vector<Problem> check(const Level& level) const override { return fruit::check(asFruit(level)); }
  void writeThings(JsonWriter& writer, const Level& /*level*/, std::span<const ThingId> things) const override {
    writer.member("throws", things);
  }

  std::unique_ptr<Run> start(const LevelPtr& level, std::uint64_t seed) const override {
    return std::make_unique<FruitRun>(level, seed);
  }
  std::optional<std::string> objectionTo(const Input& /*input*/, const Level& /*level*/) const override {
    return std::nullopt;
  }
  const Bots& bots() const override { return fruit::bots(); }
};

}  // namespace

const Game& game() {
  static const FruitGame kGame;
  return kGame;
}

}  // namespace levelscope::fruit
