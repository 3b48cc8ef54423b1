#include "core/tiles/tiles_game.h"

#include "core/base/text.h"
#include "core/tiles/tiles_json.h"

namespace levelscope::tiles {
namespace {

class TilesGame final : public Game {
 public:
  const GameInfo& info() const override {
    static const GameInfo kInfo{.key = "tiles",
                                .title = "Piano tiles",
                                .pitch = "Tap each tile as it reaches the line, in time with the music",
                                .actions = {{"tap"}, {"release"}},
                                .events = {},
                                .limits = {{"notes", kMostNotes}, {"tempo", kMostTempoEvents}},
                                .timedInputs = true};
    return kInfo;
  }

  LevelPtr newLevel() const override { return withFreshId(TilesLevel()); }
  std::shared_ptr<Level> read(ObjectReader& reader) const override { return readTilesLevel(reader); }
  void write(JsonWriter& writer, const Level& level) const override { writeTilesLevel(writer, asTiles(level)); }

  std::vector<PropertyGroup> properties(const LevelPtr& level) const override {
    return {memberGroup("Rules", level, &TilesLevel::rules), memberGroup("Song", level, &TilesLevel::song)};
  }
  std::string summary(const Level& level) const override { return counted(std::ssize(asTiles(level).notes), "note"); }
  std::vector<Problem> check(const Level& /*level*/) const override { return {}; }
  void writeThings(JsonWriter& writer, const Level& /*level*/, std::span<const ThingId> things) const override {
    writer.member("notes", things);
  }
  std::unique_ptr<Run> start(const LevelPtr& /*level*/, std::uint64_t /*seed*/) const override {
    refuse("tiles cannot be played yet");
  }
  std::optional<std::string> objectionTo(const Input& /*input*/, const Level& /*level*/) const override {
    return std::nullopt;
  }
};

}  // namespace

const Game& game() {
  static const TilesGame kGame;
  return kGame;
}

}  // namespace levelscope::tiles
