#include "core/tiles/tiles_game.h"

#include "core/base/text.h"
#include "core/tiles/tiles_bots.h"
#include "core/tiles/tiles_checks.h"
#include "core/tiles/tiles_json.h"
#include "core/tiles/tiles_run.h"

namespace levelscope::tiles {
namespace {

class TilesGame final : public Game {
 public:
  const GameInfo& info() const override {
    using enum EventKind::Use;
    static const std::vector<NumbersKey> kHit{{phrase("note")},     {phrase("lane")},  {phrase("ms")},
                                              {phrase("error_ms")}, {phrase("combo")}, {phrase("score")}};
    static const GameInfo kInfo{
        .key = "tiles",
        .title = phrase("Piano tiles"),
        .pitch = phrase("Tap each tile as it reaches the line, in time with the music"),
        .actions = {{"tap"}, {"release"}},
        .events = {{"perfect", phrase("Perfect"), Reported, kHit},
                   {"good", phrase("Good"), Reported, kHit},
                   {"miss",
                    phrase("Miss"),
                    Reported,
                    {{phrase("note")}, {phrase("lane")}, {phrase("ms")}, {phrase("cause")}}},
                   {"tempo", phrase("Tempo change"), Marked, {{phrase("bpm")}, {phrase("from")}}},
                   {"speed",
                    phrase("Speed change"),
                    Detail,
                    {{phrase("speed")}, {phrase("from")}, {phrase("mean_error_ms")}}},
                   {"hold", phrase("A hold is kept"), Detail, {{phrase("note")}, {phrase("lane")}, {phrase("ms")}}},
                   {"row",
                    phrase("A row is dealt"),
                    Detail,
                    {{phrase("note")}, {phrase("lane")}, {phrase("ms")}, {phrase("bpm")}}}},
        .limits = {{"notes", kMostNotes}, {"tempo", kMostTempoEvents}},
        .timedInputs = true};
    return kInfo;
  }

  LevelPtr newLevel() const override { return withFreshId(TilesLevel()); }
  std::shared_ptr<Level> read(ObjectReader& reader) const override { return readLevel(reader); }
  void write(JsonWriter& writer, const Level& level) const override { writeLevel(writer, asTiles(level)); }

  ObjectSchema schema() const override { return levelSchema(); }

  std::vector<PropertyGroup> properties(const LevelPtr& level) const override {
    const Rules& rules = asTiles(*level).rules;
    std::vector<PropertyGroup> groups{memberGroup(say("Rules"), level, &TilesLevel::rules)};
    if (rules.endless) groups.push_back(memberGroup(say("Endless mode"), level, &TilesLevel::endless));
    if (rules.adapts()) groups.push_back(memberGroup(say("Adaptive speed"), level, &TilesLevel::adaptive));
    groups.push_back(memberGroup(say("Song"), level, &TilesLevel::song));
    return groups;
  }

  std::string summary(const Level& level) const override {
    const TilesLevel& chart = asTiles(level);
    if (!chart.rules.endless) return counted(std::ssize(chart.notes), "note");
    return chart.endless.rows == 0 ? say("endless") : say("endless, {}", counted(chart.endless.rows, "row"));
  }
  std::vector<Problem> check(const Level& level) const override { return tiles::check(asTiles(level)); }

  void writeThings(JsonWriter& writer, const Level& level, std::span<const ThingId> things) const override {
    const TilesLevel& chart = asTiles(level);
    writer.key("notes").beginList();
    for (const ThingId thing : things) {
      const Note& note = chart.notes[thing];
      writer.beginObject().member("ms", chart.msOf(note)).member("lane", int{note.lane}).end();
    }
    writer.end();
  }

  std::unique_ptr<Run> start(const LevelPtr& level, std::uint64_t seed) const override {
    return std::make_unique<TilesRun>(level, seed);
  }
  std::optional<std::string> objectionTo(const Input& input, const Level& /*level*/) const override {
    const double lane = input.values[0];
    if (lane >= 0 && lane < kLanes && lane == std::floor(lane)) return std::nullopt;
    return say("a lane: 0, 1, 2 or 3");
  }
  Frame frameAt(double ms, const Level& level) const override { return FrameTimes(asTiles(level)).frameAt(ms); }
  const Bots& bots() const override { return tiles::bots(); }
};

}  // namespace

const Game& game() {
  static const TilesGame kGame;
  return kGame;
}

}  // namespace levelscope::tiles
