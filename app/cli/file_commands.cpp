// The commands that read files and play nothing to the end: check, convert and inspect.
#include "app/cli/source.h"
#include "core/base/text.h"
#include "core/formats/pack_file.h"

namespace levelscope::cli {
namespace {

std::string_view nameOf(Severity severity) { return severity == Severity::Error ? "error" : "warning"; }

void printProblem(const std::string& file, int number, const Level& level, const Problem& problem, bool asJson) {
  JsonWriter json = jsonLine();
  if (asJson) {
    json.member("level", number)
        .member("severity", nameOf(problem.severity))
        .member("rule", problem.rule)
        .member("message", problem.message);
    level.game().writeThings(json, level, problem.things);
    printLine(json.member("file", file));
    return;
  }
  fmt::print("{}: {}: {}: {} [{}]\n", file, titleOf(number, level), nameOf(problem.severity), problem.message,
             problem.rule);
  if (problem.things.empty()) return;
  const std::size_t shown = std::min<std::size_t>(problem.things.size(), 10);
  level.game().writeThings(json, level, std::span(problem.things).first(shown));
  std::string things = json.take().substr(1);
  std::erase(things, '"');
  fmt::print("    {}{}\n", things,
             shown < problem.things.size() ? fmt::format(" and {} more", problem.things.size() - shown) : "");
}

}  // namespace

Exit check(const Options& options) {
  bool unreadable = false;
  int levels = 0;
  int errors = 0;
  int warnings = 0;
  for (const std::string& file : options.files) {
    const auto source = catchRefusal([&] { return openSource(file, options); });
    if (!source) {
      fmt::print(stderr, "error: {}\n", source.error());
      unreadable = true;
      continue;
    }
    for (int number = source->firstNumber; const LevelPtr& level : source->pack.levels) {
      for (const Problem& problem : level->game().check(*level)) {
        printProblem(file, number, *level, problem, options.json);
        ++(problem.severity == Severity::Error ? errors : warnings);
      }
      ++number;
      ++levels;
    }
  }
  if (!options.json && levels > 0)
    fmt::print("{} checked: {}, {}\n", counted(levels, "level"), counted(errors, "error"),
               counted(warnings, "warning"));
  return unreadable ? Exit::Refused : errors > 0 ? Exit::FoundErrors : Exit::Done;
}

Exit convert(const Options& options) {
  const std::string& file = options.files.front();
  Source source = openSource(file, options);
  // Only tidying one of our own files in place loses nothing.
  if (options.level || source.script || source.imported) refuseToOverwrite(file, options.output);
  Warnings lost;
  if (source.script) lost.push_back(file + ": only the recording's level is converted, without its inputs");
  if (options.level && !source.pack.bareLevel) {
    if (!source.pack.name.empty() || !source.pack.extras.empty())
      lost.push_back(file + ": a single level is written without the pack's name and own keys");
    source.pack = {{}, source.pack.levels, {}, true};
  }
  const Warnings notHeld = valueOrRefuse(savePack(source.pack, pathOf(options.output)));
  printWarnings(lost);
  printWarnings(notHeld);
  return Exit::Done;
}

Exit inspect(const Options& options) {
  const Source source = openSource(options.files.front(), options);
  for (int number = source.firstNumber; const LevelPtr& level : source.pack.levels) {
    Player player(source, level, options);
    player.playUntil(options.frame.value_or(0));
    Run& run = player.run();
    if (options.json) {
      JsonWriter json = jsonLine();
      json.member("level", number).member("game", level->game().info().key).member("frame", run.frame());
      run.inspect(json.member("outcome", nameOf(run.outcome())).member("score", run.score()));
      printLine(json);
    } else {
      fmt::print("{}, frame {}: {}", titleOf(number, *level), run.frame(), run.inspect());
    }
    ++number;
  }
  return Exit::Done;
}

}  // namespace levelscope::cli
