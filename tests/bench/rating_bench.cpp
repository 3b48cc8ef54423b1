#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>

#include "app/rating/rate_bar.h"
#include "core/formats/pack_file.h"
#include "core/rating/tuning.h"
#include "tests/bench/measure.h"
#include "tests/bench/sized_levels.h"

namespace levelscope::test {
namespace {

QString stockLevelsPath() {
  const QString path = sharedPath("corpus/frozen-bubble/stock-100.txt");
  return path.isEmpty() ? sourcePath("levels/bubble-lessons.json") : path;
}

/// Through the command line by the wall clock, start-up included.
double movesASecond(const char* bot, int threads) {
  QElapsedTimer clock;
  clock.start();
  const QString output = outputOf(
      builtProgram("levelscope-cli"),
      {"rate", stockLevelsPath(), "--bot", bot, "--threads", QString::number(threads), "--games", "1000", "--json"});
  const double seconds = static_cast<double>(clock.nsecsElapsed()) * 1e-9;
  double moves = 0;
  for (const QString& line : output.trimmed().split('\n'))
    moves += 1000 * QJsonDocument::fromJson(line.toUtf8())["mean_moves"].toDouble();
  return moves / seconds;
}

void rateAgainstBaseline(benchmark::State& state) {
  const bool hasBaseline = !sharedPath("baselines").isEmpty();
  const double baseline = hasBaseline ? outputOf(builtProgram("stepping-bot"), {stockLevelsPath()}).toDouble() : 1;
  while (state.KeepRunning()) {
    for (const char* bot : {"novice", "casual", "expert", "perfect"})
      state.counters[bot] = movesASecond(bot, 1) / baseline;
    state.counters["two_threads"] = movesASecond("perfect", 2) / baseline / state.counters["perfect"];
  }
  state.SetLabel(hasBaseline ? "times the baseline's moves a second" : "moves a second");
}

bool showsGames(WindowDriver& user, const QString& count) {
  return user.find<RateBar>("casual").toolTip().contains(count + " games");
}

void waitEagerly(const std::function<bool()>& done) {
  while (!done()) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void showRatings(WindowDriver& user, const QString& pack) {
  user.drop(pack);
  if (!QSettings().value("rateWhileEditing", true).toBool()) user.find<QAction>("rateWhileEditing").trigger();
  user.clickTab("Rating");
}

/// From a brush stroke's press to the chosen bot's 1,000 games on the screen, on each level in turn.
void strokeToRating(benchmark::State& state) {
  WindowDriver user({1920, 1080});
  showRatings(user, stockLevelsPath());
  double slowestStroke = 0;
  timeEach(state, [&](int round) {
    user.document().setCurrentIndex(round % static_cast<int>(user.document().pack().levels.size()));
    QElapsedTimer clock;
    clock.start();
    user.drag({0.7, bubble::rowY(1)}, {7.3, bubble::rowY(1)});
    settle();
    slowestStroke = std::max(slowestStroke, static_cast<double>(clock.nsecsElapsed()) * 1e-6);
    waitEagerly([&] { return showsGames(user, QString("%L1").arg(1000)); });
    settle();
  });
  state.counters["slowest_stroke_and_switch_ms"] = slowestStroke;
}

void firstEstimates(benchmark::State& state, const Game& game) {
  WindowDriver user({1920, 1080});
  showRatings(user, sourcePath(QString("levels/%1-lessons.json").arg(std::string(game.info().key).c_str())));
  const std::vector<LevelPtr> levels = user.document().pack().levels;
  timeEach(state, [&](int round) {
    user.document().editLevel("Edit", levels[round % levels.size()]->copy());
    waitEagerly([&] { return showsGames(user, ""); });
    settle();
  });
}

/// One level a round, at wanted rates from 15% to 85%, each rated again on 2,000 other seeds.
void generateLevels(benchmark::State& state, const Game& game) {
  const Skill casual = game.bots().skillOf(BotKind::Casual);
  double worstMiss = 0;
  for (std::uint64_t round = 0; state.KeepRunning(); ++round) {
    const Target target{casual, 0.15 + 0.1 * static_cast<double>(round % 8)};
    const LevelPtr level = generate({&game, target, 900 + round, 1, round % 2 == 0}, 2, toTheEnd)->front().level;
    state.PauseTiming();
    Rating rating;
    extend(rating, {level, casual, 5'000'000}, 2000, {2}, toTheEnd);
    worstMiss = std::max(worstMiss, std::abs(summarise(rating.games).winRate() - target.winRate));
    state.ResumeTiming();
  }
  state.counters["worst_miss_points"] = 100 * worstMiss;
}

/// Goes from level to level of the longest pack while the Difficulty tab fills.
void rateALongPack(benchmark::State& state) {
  WindowDriver user({1920, 1080});
  const QString path = user.folder().filePath("long.json");
  if (!savePack(sizedPack(sizedGames().front(), Pack::kMostLevels), path)) state.SkipWithError("it was not saved");
  showRatings(user, path);
  user.clickTab("Difficulty");
  timeEach(state, [&](int round) {
    user.document().setCurrentIndex(round * 97 % static_cast<int>(Pack::kMostLevels));
    waitEagerly([&] { return showsGames(user, QString("%L1").arg(1000)); });
    settle();
  });
}

const bool kRatingBenchmarks = [] {
  addBenchmark("rating/rate", 1, rateAgainstBaseline);
  addBenchmark("rating/long_pack", 30, rateALongPack);
  addBenchmark("rating/stroke", 100, strokeToRating);
  for (const Game* game : allGames()) {
    const std::string key(game->info().key);
    addBenchmark("rating/first/" + key, 12, [game](benchmark::State& state) { firstEstimates(state, *game); });
    addBenchmark("rating/generate/" + key, 8, [game](benchmark::State& state) { generateLevels(state, *game); });
  }
  return true;
}();

}  // namespace
}  // namespace levelscope::test
