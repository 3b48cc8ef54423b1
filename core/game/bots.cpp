#include "core/game/bots.h"

namespace levelscope {

std::optional<Script> Bots::record(const LevelPtr& level, const Skill& skill, std::uint64_t seed, std::uint64_t botSeed,
                                   const KeepGoing& keepGoing) const {
  Script script{.level = level, .seed = seed, .byBot = skill == skillOf(BotKind::Perfect)};
  const std::unique_ptr<Run> run = script.start();
  const std::unique_ptr<Bot> bot = create(*level, skill, botSeed);
  for (std::vector<Event> events; run->outcome() == Outcome::Playing && !isCapped(*run); events.clear()) {
    if (!keepGoing(run->frame())) return std::nullopt;
    const std::size_t first = script.inputs.size();
    bot->decide(*run, script.inputs);
    const std::span<Input> decided = std::span(script.inputs).subspan(first);
    for (Input& input : decided) input.frame = run->frame();
    run->step(decided, events);
  }
  script.frames = run->frame();
  return script;
}

std::optional<Script> Bots::solve(const LevelPtr& level, std::uint64_t seed, const KeepGoing& keepGoing) const {
  constexpr std::uint64_t kTries = 40;
  std::optional<Script> best;
  std::vector<Event> events;
  // The perfect bot has one game in it; the errors of the others lead them to different ones.
  for (std::uint64_t attempt = 0; attempt < (best ? kTries / 4 : kTries); ++attempt) {
    const BotKind kind = attempt == 0 ? BotKind::Perfect : attempt % 4 == 0 ? BotKind::Casual : BotKind::Expert;
    std::optional<Script> script = record(level, skillOf(kind), seed, seed + attempt, keepGoing);
    if (!script) break;
    if (best && script->frames >= best->frames) continue;
    const std::unique_ptr<Run> run = script->start();
    while (script->advance(*run, events)) {
    }
    if (run->outcome() == Outcome::Won) best = std::move(script);
  }
  return best;
}

}  // namespace levelscope
