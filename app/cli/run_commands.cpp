// The commands that play a level through: run and replay.
#include "app/cli/source.h"
#include "core/base/text.h"
#include "core/formats/recording_file.h"
#include "core/store/inputs_json.h"

namespace levelscope::cli {
namespace {

// Some games never end: a bot may be stuck, and a tank of fish needs no player.
constexpr Frame kDefaultFrames = 3600 * kFramesPerSecond;

void printTrace(const Trace& trace, Frame frame, bool asJson) {
  for (std::size_t step = 0; step < trace.size(); ++step) {
    if (asJson) {
      printLine(jsonLine()
                    .member("event", "step")
                    .member("frame", frame)
                    .member("depth", trace.depth(step))
                    .member("text", trace.describe(step)));
    } else {
      fmt::print("{:>6}  {:{}}{}\n", frame, "", 2 + 2 * trace.depth(step), trace.describe(step));
    }
  }
}

void printEvent(const Run& run, const Event& event, const Options& options) {
  const EventKind& kind = run.level().game().info().events[event.kind];
  if (kind.use != EventKind::Use::Reported && !options.trace) return;
  if (options.json) {
    JsonWriter json = jsonLine();
    writeNumbers(json.member("event", kind.key), kind.fields, event.values);
    printLine(json.member("frame", run.frame() - 1));
  } else {
    fmt::print("{:>6}  {}\n", run.frame() - 1, run.describe(event));
  }
}

void printEnd(const Run& run, bool asJson) {
  const std::string hash = fmt::format("{:016x}", run.hash());
  if (asJson) {
    JsonWriter json = jsonLine();
    json.member("event", "end").member("outcome", nameOf(run.outcome())).member("frames", run.frame());
    json.member("score", run.score()).member("hash", hash);
    for (const Reading& total : run.totals()) json.member(total.name, total.value);
    printLine(json);
  } else {
    const std::string_view outcome = run.outcome() == Outcome::Won    ? "Won"
                                     : run.outcome() == Outcome::Lost ? "Lost"
                                                                      : "Still playing";
    fmt::print("{} after {} with a score of {} (hash {})\n", outcome, counted(run.frame(), "frame"), run.score(), hash);
    for (const Reading& total : run.totals()) fmt::print("  {}: {}\n", total.name, total.shown());
  }
}

}  // namespace

Exit run(const Options& options) {
  const std::string& file = options.files.front();
  const Source source = openSource(file, options);
  const bool ownInputs = !options.bot.empty() || !options.inputs.empty();
  if (!ownInputs && !source.script && !options.frames)
    refuse("say who plays, with --inputs FILE or --bot NAME; or give --frames N to leave the player idle");
  if (!options.record.empty()) {
    for (const std::string& input : {file, options.inputs}) refuseToOverwrite(input, options.record);
  }
  Player player(source, source.pack.levels.front(), options);
  Run& run = player.run();
  const Frame lastInput = player.hasInputsLeft() ? player.script().inputs.back().frame : 0;
  const Frame limit = options.frames.value_or(
      source.script && !ownInputs ? source.script->frames : std::min(kLastFrame, lastInput + kDefaultFrames));

  std::vector<std::uint32_t> hashes;
  for (std::vector<Event> events;; events.clear()) {
    if (!options.record.empty()) hashes.push_back(shortHash(run));
    if (run.outcome() != Outcome::Playing || run.frame() == limit) break;
    if (!options.inputs.empty() && !player.hasInputsLeft() && run.awaitsInput()) break;
    if (!options.bot.empty() && !options.frames && run.level().game().bots().isCapped(run)) {
      printWarnings({"stopped where a rating would give the game up; give --frames for more"});
      break;
    }
    if (options.trace) {
      const Frame frame = run.frame();
      printTrace(*run.stepTraced(player.nextInputs(), events, {options.select, player.isBot()}), frame, options.json);
    } else {
      run.step(player.nextInputs(), events);
    }
    for (const Event& event : events) printEvent(run, event, options);
  }
  if (run.outcome() == Outcome::Playing && run.frame() == limit && ownInputs && !options.frames) {
    printWarnings({"stopped after an hour of play; give --frames for more"});
  }
  if (!options.record.empty()) {
    Recording recording{player.script(), std::move(hashes)};
    recording.script.frames = run.frame();
    std::erase_if(recording.script.inputs, [&](const Input& input) { return input.frame >= run.frame(); });
    valueOrRefuse(saveRecording(recording, pathOf(options.record)));
  }
  printEnd(run, options.json);
  return Exit::Done;
}

Exit replay(const Options& options) {
  Exit worst = Exit::Done;
  for (const std::string& file : options.files) {
    const auto loaded = openRecording(pathOf(file));
    if (!loaded) {
      fmt::print(stderr, "error: {}\n", loaded.error());
      worst = Exit::Refused;
      continue;
    }
    printWarnings(loaded->warnings);
    const Frame frames = loaded->recording.script.frames;
    const std::optional<Frame> mismatch = firstMismatch(loaded->recording, toTheEnd);
    if (mismatch) worst = std::max(worst, Exit::FoundErrors);
    if (options.json) {
      JsonWriter json = jsonLine();
      json.member("file", file).member("matches", !mismatch).member("frames", frames);
      if (mismatch) json.member("first_difference", *mismatch);
      printLine(json);
    } else if (mismatch) {
      fmt::print("{}: mismatch: frame {} is the first that differs, of {}\n", file, *mismatch, frames);
    } else {
      fmt::print("{}: matches over {}\n", file, counted(frames, "frame"));
    }
  }
  return worst;
}

}  // namespace levelscope::cli
