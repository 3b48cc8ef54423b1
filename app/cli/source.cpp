#include "app/cli/source.h"

#include <QFileInfo>

#include "core/base/text.h"
#include "core/formats/pack_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/text_file.h"
#include "core/store/inputs_json.h"

namespace levelscope::cli {
namespace {

std::size_t methodNamed(const std::string& name, const GameInfo& game) {
  const auto found =
      std::ranges::find_if(game.methods, [&](std::string_view each) { return equalIgnoringCase(each, name); });
  if (found != game.methods.end()) return static_cast<std::size_t>(found - game.methods.begin());
  if (game.methods.empty())
    refuse("--method is '{}', but a {} level has no methods to choose from", excerpt(name), game.key);
  refuse("--method is '{}', expected one of {}", excerpt(name), fmt::join(game.methods, ", "));
}

}  // namespace

Source openSource(const std::string& file, const Options& options) {
  const QString path = pathOf(file);
  Source source;
  if (isRecordingFile(path)) {
    LoadedRecording loaded = valueOrRefuse(openRecording(path));
    printWarnings(loaded.warnings);
    source.pack = {{}, {loaded.recording.script.level}, {}, true};
    source.script = std::move(loaded.recording.script);
  } else {
    OpenedPack loaded = valueOrRefuse(openPack(path));
    source.imported = loaded.imported();
    printWarnings(loaded.warnings);
    source.pack = std::move(loaded.pack);
  }
  if (options.level) {
    std::vector<LevelPtr>& levels = source.pack.levels;
    if (*options.level > std::ssize(levels))
      refuse("{}: --level is {}, but the file holds {}", file, *options.level, counted(std::ssize(levels), "level"));
    source.firstNumber = *options.level;
    levels = {levels[*options.level - 1]};
  }
  return source;
}

BotKind botNamed(const std::string& name) {
  for (const BotKind kind : kBotKinds) {
    if (equalIgnoringCase(trimmed(name), nameOf(kind))) return kind;
  }
  refuse("--bot is '{}', expected novice, casual, expert or perfect", excerpt(name));
}

Skill skillOf(const Game& game, BotKind kind, const Options& options) {
  const Fields<Skill>& fields = game.bots().skillFields();
  Skill skill = game.bots().skillOf(kind);
  for (const std::string_view setting : options.skill) {
    const std::size_t equals = setting.find('=');
    const auto found = std::ranges::find_if(fields, [&](const Field<Skill>& each) {
      return equalIgnoringCase(each.info.key, trimmed(setting.substr(0, equals)));
    });
    if (found == fields.end() || equals == std::string_view::npos) {
      std::vector<std::string_view> keys;
      for (const Field<Skill>& each : fields) keys.push_back(each.info.key);
      refuse("--skill has '{}', expected NAME=NUMBER with one of {}", excerpt(setting), fmt::join(keys, ", "));
    }
    const auto value =
        catchRefusal([&] { return readField(JsonDocument(setting.substr(equals + 1)).root(), found->info); });
    if (!value) refuse("--skill has '{}', expected {}", excerpt(setting), found->info.expectation());
    found->set(skill, *value);
  }
  return skill;
}

void refuseToOverwrite(const std::string& input, const std::string& output) {
  const QFileInfo target(pathOf(output));
  if (target.exists() && target == QFileInfo(pathOf(input)))
    refuse("{}: this is also the input, and writing would destroy it; name another file", output);
}

Player::Player(const Source& source, const LevelPtr& level, const Options& options)
    : m_script(source.script.value_or(Script{level, level->info.seed})), m_botDecides(!options.bot.empty()) {
  m_script.seed = options.seed.value_or(m_script.seed);
  if (m_botDecides) {
    const BotKind kind = botNamed(options.bot);
    m_script.byBot = kind == BotKind::Perfect && options.skill.empty();
    if (!m_script.byBot)
      m_bot = level->game().bots().create(*level, skillOf(level->game(), kind, options), m_script.seed);
    m_script.inputs.clear();
  } else if (!options.inputs.empty()) {
    auto inputs =
        readText(pathOf(options.inputs)).and_then([&](const std::string& text) { return readInputs(text, *level); });
    if (!inputs) refuse("{}: {}", options.inputs, inputs.error());
    m_script.inputs = std::move(*inputs);
    m_script.byBot = false;
  }
  if (!options.method.empty()) m_method = methodNamed(options.method, level->game().info());
  m_run = m_script.start();
  m_run->useMethod(m_method);
}

std::span<const Input> Player::nextInputs() {
  if (m_botDecides) {
    const std::size_t first = m_script.inputs.size();
    m_bot ? m_bot->decide(*m_run, m_script.inputs) : m_run->decide(m_script.inputs);
    for (Input& input : std::span(m_script.inputs).subspan(first)) input.frame = m_run->frame();
  }
  return m_script.inputsAt(m_run->frame());
}

void Player::playUntil(Frame frame) {
  for (std::vector<Event> events; m_run->frame() < frame && m_run->outcome() == Outcome::Playing; events.clear()) {
    m_run->step(nextInputs(), events);
  }
  if (m_run->frame() < frame)
    printWarnings({fmt::format("the run was {} at frame {}, so that is the frame shown", nameOf(m_run->outcome()),
                               m_run->frame())});
}

std::string titleOf(int number, const Level& level) {
  return level.info.name.empty() ? fmt::format("level {}", number)
                                 : fmt::format("level {} ({})", number, excerpt(level.info.name));
}

void printWarnings(const Warnings& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

JsonWriter jsonLine() {
  JsonWriter json(JsonWriter::Spacing::Tight);
  json.beginObject();
  return json;
}

void printLine(JsonWriter& json) { fmt::print("{}\n", json.end().take()); }

}  // namespace levelscope::cli
