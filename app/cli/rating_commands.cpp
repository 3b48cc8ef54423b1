// The commands that set bots to work: rate, solve and generate.
#include <QDir>

#include "app/cli/progress.h"
#include "app/cli/source.h"
#include "core/base/text.h"
#include "core/formats/pack_file.h"
#include "core/formats/recording_file.h"
#include "core/rating/tuning.h"

namespace levelscope::cli {
namespace {

constexpr BotKind kUsualBot = BotKind::Casual;

double fourPlaces(double number) { return std::round(number * 1e4) / 1e4; }

std::vector<BotKind> botsToRate(const Options& options) {
  if (options.bots.empty()) return {kBotKinds.begin(), kBotKinds.end()};
  std::vector<BotKind> kinds;
  for (const std::string& name : options.bots) {
    if (const BotKind kind = botNamed(name); std::ranges::find(kinds, kind) == kinds.end()) kinds.push_back(kind);
  }
  return kinds;
}

void printRating(int number, const Trial& trial, BotKind bot, const Summary& summary, bool asJson) {
  const Interval interval = summary.interval();
  if (asJson) {
    JsonWriter json = jsonLine();
    json.member("level", number).member("bot", nameOf(bot)).member("games", summary.games);
    json.member("win_rate", summary.winRate());
    json.member("interval", std::array{fourPlaces(interval.low), fourPlaces(interval.high)});
    json.member("mean_moves", fourPlaces(summary.meanMoves)).member("mean_score", fourPlaces(summary.meanScore));
    json.member("wins", summary.wins).member("capped", summary.capped).member("seed", trial.firstSeed);
    printLine(json.member("name", trial.level->info.name));
  } else {
    fmt::print("  {:<8}{:>6.1f}% won ({:.1f} to {:.1f}) of {}; on average {:.1f} {}s and a score of {:.0f}{}\n",
               nameOf(bot), 100 * summary.winRate(), 100 * interval.low, 100 * interval.high,
               counted(summary.games, "game"), summary.meanMoves, trial.bots().moveNoun(), summary.meanScore,
               summary.capped > 0 ? fmt::format("; {} capped", summary.capped) : "");
  }
  std::fflush(stdout);
}

void printSolution(int number, const Level& level, const std::optional<Script>& script, bool asJson) {
  const Bots& bots = level.game().bots();
  if (asJson) {
    JsonWriter json = jsonLine();
    json.member("level", number).member("solved", script.has_value());
    if (script)
      json.member("moves", bots.movesIn(*script)).member("frames", script->frames).member("seed", script->seed);
    printLine(json);
  } else if (script) {
    fmt::print("{}: won in {}\n", titleOf(number, level), counted(bots.movesIn(*script), bots.moveNoun()));
  } else {
    fmt::print("{}: no winning run was found, though there may be one\n", titleOf(number, level));
  }
  std::fflush(stdout);
}

const Game& gameNamed(const std::string& name) {
  std::vector<std::string_view> keys;
  for (const Game* game : allGames()) {
    if (equalIgnoringCase(name, keys.emplace_back(game->info().key))) return *game;
  }
  refuse("GAME is '{}', expected one of {}", excerpt(name), fmt::join(keys, ", "));
}

}  // namespace

Exit rate(const Options& options) {
  const std::vector<BotKind> kinds = botsToRate(options);
  const Source source = openSource(options.files.front(), options);
  for (const LevelPtr& level : source.pack.levels) skillOf(level->game(), kUsualBot, options);
  const int games = options.games.value_or(1000);
  Exit exit = Exit::Done;
  for (int number = source.firstNumber; const LevelPtr& level : source.pack.levels) {
    if (!options.json) fmt::print("{}\n", titleOf(number, *level));
    for (const BotKind kind : kinds) {
      const Trial trial{level, skillOf(level->game(), kind, options), options.seed.value_or(level->info.seed)};
      Rating rating;
      extend(rating, trial, games, {options.threads.value_or(availableThreads())},
             Progress(fmt::format("Level {}, {}", number, nameOf(kind)), games).follower());
      const Summary summary = summarise(rating.games);
      printRating(number, trial, kind, summary, options.json);
      if (summary.winRate() < options.minWinRate.value_or(0) && (!options.bots.empty() || kind == kUsualBot)) {
        fmt::print(stderr, "too hard: {}: {} wins {}%, under the least allowed of {}%\n", titleOf(number, *level),
                   nameOf(kind), rounded(100 * summary.winRate()), rounded(100 * *options.minWinRate));
        exit = Exit::FoundErrors;
      }
    }
    ++number;
  }
  return exit;
}

Exit solve(const Options& options) {
  const std::string& file = options.files.front();
  const Source source = openSource(file, options);
  const QString record = pathOf(options.record);
  const bool intoFolder = !record.isEmpty() && QFileInfo(record).isDir();
  if (!record.isEmpty()) refuseToOverwrite(file, options.record);
  if (!record.isEmpty() && !intoFolder && source.pack.levels.size() > 1)
    printWarnings({"only the first level's run is recorded; give --level N, or a folder to --record"});
  Exit exit = Exit::Done;
  for (int number = source.firstNumber; const LevelPtr& level : source.pack.levels) {
    const std::optional<Script> script =
        level->game().bots().solve(level, options.seed.value_or(level->info.seed),
                                   Progress(fmt::format("Solving level {}", number), 0).follower());
    if (script && (intoFolder || (!record.isEmpty() && number == source.firstNumber))) {
      const QString name = QString("level-%1.%2").arg(number).arg(kRecordingSuffix);
      valueOrRefuse(
          saveRecording(*makeRecording(*script, toTheEnd), intoFolder ? QDir(record).filePath(name) : record));
    }
    printSolution(number++, *level, script, options.json);
    if (!script) exit = Exit::FoundErrors;
  }
  return exit;
}

Exit generate(const Options& options) {
  const Game& game = gameNamed(options.game);
  const BotKind bot = options.bot.empty() ? kUsualBot : botNamed(options.bot);
  const Order order{&game,
                    {skillOf(game, bot, options), options.winRate.value_or(Target().winRate)},
                    options.seed.value_or(1),
                    options.count.value_or(1),
                    options.symmetric};
  const std::vector<Tuned> made = *levelscope::generate(order, options.threads.value_or(availableThreads()),
                                                        Progress("Generating", order.count).follower());
  Pack pack{.name = {}, .levels = {}, .extras = {}, .bareLevel = true};
  for (const Tuned& tuned : made) pack.levels.push_back(tuned.level);
  printWarnings(valueOrRefuse(savePack(pack, pathOf(options.output))));
  Exit exit = Exit::Done;
  for (int number = 1; const Tuned& tuned : made) {
    const double winRate = tuned.summary.winRate();
    if (options.json) {
      JsonWriter json = jsonLine();
      json.member("level", number).member("bot", nameOf(bot)).member("games", tuned.summary.games);
      printLine(json.member("win_rate", winRate).member("name", tuned.level->info.name));
    } else {
      fmt::print("{}: {}; {} wins {:.0f}%\n", titleOf(number, *tuned.level), game.summary(*tuned.level), nameOf(bot),
                 100 * winRate);
    }
    if (tuned.missOf(order.target) > Tuned::kTolerance) {
      printWarnings(
          {fmt::format("level {} came no nearer to the wanted win rate than {:.0f}%", number, 100 * winRate)});
      exit = Exit::FoundErrors;
    }
    ++number;
  }
  return exit;
}

}  // namespace levelscope::cli
