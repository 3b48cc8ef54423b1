#include "core/bubble/bubble_game.h"

#include "core/base/text.h"
#include "core/bubble/bubble_bots.h"
#include "core/bubble/bubble_checks.h"
#include "core/bubble/bubble_json.h"
#include "core/bubble/bubble_run.h"

namespace levelscope::bubble {
namespace {

class BubbleGame final : public Game {
 public:
  const GameInfo& info() const override {
    using enum EventKind::Use;
    static const GameInfo kInfo{
        .key = "bubble",
        .title = phrase("Bubble shooter"),
        .pitch = phrase("Bank shots, matches and drops on a hex board"),
        .actions = {{"shoot"}, {"swap"}},
        .events =
            {{"fire", phrase("Fire"), Marked, {{phrase("angle")}}},
             {"shot",
              phrase("Shot lands"),
              Reported,
              {{phrase("cell"), 2}, {phrase("popped")}, {phrase("dropped")}, {phrase("score")}, {phrase("angle")}}},
             {"pop", phrase("Pop"), Marked, {{phrase("popped")}}},
             {"drop", phrase("Drop"), Marked, {{phrase("dropped")}}},
             {"descend", phrase("Descend"), Marked, {{phrase("height")}}},
             {"bounce", phrase("Bounce"), Detail},
             {"popped", phrase("A bubble pops"), Detail, {{phrase("cell"), 2}, {phrase("kind")}}},
             {"fell", phrase("A bubble falls"), Detail, {{phrase("cell"), 2}, {phrase("kind")}}},
             {"swap", phrase("Swap"), Marked, {{phrase("kind")}}},
             {"freed", phrase("Target freed"), Marked, {{phrase("freed")}, {phrase("total")}}}},
        .limits = {{"rows", kMostRows}}};
    return kInfo;
  }

  LevelPtr newLevel() const override {
    BubbleLevel level;
    level.shape = {.columns = 8, .height = 12};
    level.fitBoardToShape();
    return withFreshId(level);
  }

  std::shared_ptr<Level> read(ObjectReader& reader) const override { return readLevel(reader); }
  void write(JsonWriter& writer, const Level& level) const override { writeLevel(writer, asBubble(level)); }

  ObjectSchema schema() const override { return levelSchema(); }

  std::vector<PropertyGroup> properties(const LevelPtr& level) const override {
    const auto reshape = [level](const auto& change) -> LevelPtr {
      return edited(*level, [&](BubbleLevel& copy) {
        change(copy.shape);
        copy.fitBoardToShape();
      });
    };
    PropertyGroup rules = memberGroup(say("Rules"), level, &BubbleLevel::rules);
    const auto goal = std::ranges::find(rules.properties, "goal", [](const Property& each) { return each.info->key; });
    PropertyGroup winning{say("Winning"), {goal, rules.properties.end()}};
    rules.properties.erase(goal, rules.properties.end());
    return {propertyGroup(say("Board"), Shape::fields(), asBubble(*level).shape, reshape),
            memberGroup(say("Supply"), level, &BubbleLevel::supply), std::move(rules), std::move(winning)};
  }

  std::string summary(const Level& level) const override {
    return counted(asBubble(level).board.bubbleCount(), "bubble");
  }
  std::vector<Problem> check(const Level& level) const override { return bubble::check(asBubble(level)); }

  void writeThings(JsonWriter& writer, const Level& /*level*/, std::span<const ThingId> things) const override {
    writer.key("cells").beginList();
    for (const ThingId thing : things)
      writer.value(std::array{Place::ofThing(thing).row, Place::ofThing(thing).column});
    writer.end();
  }

  std::unique_ptr<Run> start(const LevelPtr& level, std::uint64_t seed) const override {
    return std::make_unique<BubbleRun>(level, seed);
  }

  std::optional<std::string> objectionTo(const Input& input, const Level& level) const override {
    const Rules& rules = asBubble(level).rules;
    if (isSwap(input)) {
      if (!rules.swap) return say("a shot, as this level's rules do not allow \"swap\"");
      return input.values[0] == 1 ? std::nullopt : std::optional<std::string>("1");
    }
    if (std::abs(degreesOf(rules.aimNear(input.values[0])) - input.values[0]) < 1e-6) return std::nullopt;
    return say("an angle from {} to {} in whole tenths of a degree", degreesOf(rules.lowestAim()),
               degreesOf(rules.highestAim()));
  }

  const Bots& bots() const override { return bubble::bots(); }
};

}  // namespace

const Game& game() {
  static const BubbleGame kGame;
  return kGame;
}

}  // namespace levelscope::bubble
