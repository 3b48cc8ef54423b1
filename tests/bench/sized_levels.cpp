#include "tests/bench/sized_levels.h"

#include "app/tiles/tiles_editor.h"
#include "core/fruit/waves.h"
#include "tests/support/chart_fixtures.h"

namespace levelscope::test {
namespace {

std::uint64_t benchSeed() { return qEnvironmentVariable("LEVELSCOPE_BENCH_SEED", "1").toULongLong(); }

/// A place in the part of the level that is in sight, from 0 to 1 each way.
Vec2 placeInSight(WindowDriver& user, double across, double down) {
  const Level& level = *user.document().level();
  const QRectF world = user.canvas().view().visibleWorld() & uiOf(level.game()).bounds(level);
  return {world.left() + world.width() * across, world.top() + world.height() * down};
}

double spread(int round) { return 0.1 + round * 37 % 101 / 126.0; }

LevelPtr boardOfCells(int count) {
  const int columns = std::clamp(static_cast<int>(std::sqrt(count / 1.3)), 2, bubble::kMostColumns);
  const int height = count / columns;
  const LevelPtr full = fullBubbleLevel(columns, height, height - std::min(height / 2, 24));
  const auto level = std::static_pointer_cast<bubble::BubbleLevel>(full->copy());
  Random random(benchSeed());
  for (int row = 0; row < height - std::min(height / 2, 24); ++row)
    level->board.grid().forEachInRow(row, [&](auto cell) { level->board.set(cell, bubble::kindAt(random.below(5))); });
  return level;
}

void paintAcross(WindowDriver& user, int round) {
  user.window().modes().editor()->setSwatch(round % 7);
  user.drag(placeInSight(user, 0.05, spread(round)), placeInSight(user, 0.95, spread(round * 7 + 3)));
}

/// One fish to 2,500 px², a few of them hunting, fleeing or wandering. Nothing grows, so the player lives.
LevelPtr seaOfFish(int count) {
  const double side = std::ceil(std::sqrt(count * 2500.0));
  Random random(benchSeed());
  std::string fish;
  for (int index = 0; index < count; ++index) {
    const char* behaviour = index % 500 == 0 ? "hunt" : index % 50 == 0 ? "flee" : index % 10 == 0 ? "wander" : "drift";
    const double x = random.between(0, side);
    const double y = random.between(0, side);
    const double size = index % 500 == 0 ? 20 : random.between(8, 14);
    const double speed = random.between(0.5, 3);
    fmt::format_to(
        std::back_inserter(fish),
        R"({}{{"x": {:.1f}, "y": {:.1f}, "size": {:.1f}, "speed": {:.1f}, "heading": {}, "behaviour": "{}"}})",
        index == 0 ? "" : ",", x, y, size, speed, random.below(360), behaviour);
  }
  return levelOf("fish", fmt::format(R"("world": [{0}, {0}], "player": {{"x": {1}, "y": {1}, "size": 30}},
      "rules": {{"goal": "survive", "survive_seconds": 60, "growth": 0}}, "fish": [{2}])",
                                     side, side / 2, fish));
}

void placeAFish(WindowDriver& user, int round) {
  user.window().modes().editor()->setTool(1);
  const Vec2 at = placeInSight(user, spread(round), spread(round * 7 + 3));
  user.drag(at, at + Vec2{12, 0});
}

LevelPtr chartOfNotes(int count) {
  const auto chart = chartOf("", tiles::TempoMap::steady(180));
  chart->rules.lives = 0;
  chart->notes = generateNotes(*chart, {{}, tiles::Beat::of(count, 4), tiles::Beat::of(1, 4), 1, benchSeed()});
  return chart;
}

void dragAHold(WindowDriver& user, int round) {
  auto& editor = dynamic_cast<tiles::TilesEditor&>(*user.window().modes().editor());
  editor.setCursorMs(editor.schedule().endMs() * spread(round));
  const QRectF field = editor.camera().frame().field;
  const auto at = [&](double down) {
    return user.canvas().view().toWorld({field.left() + field.width() * (round % 4 + 0.5) / 4, field.height() * down});
  };
  user.drag(at(0.6), at(0.3));
}

/// From 8 in the air in a small level to 64 in a large one.
LevelPtr levelOfThrows(int count) {
  const int inAir = count < 10'000 ? 8 : 64;
  const auto level = std::make_shared<fruit::FruitLevel>();
  level->rules.lives = 0;
  for (int index = 0; index < count; ++index) {
    fruit::Throw thrown{fruit::drawWave({}, benchSeed(), index).front()};
    thrown.frame = index * 62 / inAir;
    level->throws.push_back(thrown);
  }
  return level;
}

void aimAThrow(WindowDriver& user, int round) {
  user.window().modes().editor()->setTool(1);
  const Vec2 peak = placeInSight(user, spread(round), 0.1);
  user.drag(peak, peak + Vec2{30, 30});
}

}  // namespace

std::span<const SizedGame> sizedGames() {
  static constexpr std::array kGames{SizedGame{"bubble", 160, 256 * 1024, 256 * 1024, boardOfCells, paintAcross},
                                     SizedGame{"fish", 300, 100'000, 1'000'000, seaOfFish, placeAFish},
                                     SizedGame{"tiles", 1000, 100'000, 1'000'000, chartOfNotes, dragAHold},
                                     SizedGame{"fruit", 100, 10'000, 100'000, levelOfThrows, aimAThrow}};
  return kGames;
}

Pack sizedPack(const SizedGame& game, int levels) {
  const LevelPtr model = game.level(game.usual);
  Pack pack;
  while (std::ssize(pack.levels) < levels) {
    const std::shared_ptr<Level> level = model->copy();
    level->idJson = std::to_string(pack.levels.size());
    level->info.name = fmt::format("Cave {}", level->idJson);
    pack.levels.push_back(level);
  }
  return pack;
}

}  // namespace levelscope::test
