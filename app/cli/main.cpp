#include <charconv>

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/self_description.h"
#include "core/store/inputs_json.h"
#include "core/store/pack_schema.h"

namespace levelscope::cli {
namespace {

using Action = std::function<Exit(const Options&)>;

/// Declares the commands and their help.
class CommandLine {
 public:
  CommandLine() : m_app("Checks, converts, plays, draws, rates and makes Levelscope levels.", "levelscope-cli") {
    m_app.set_version_flag("--version", LEVELSCOPE_VERSION);
    m_app.require_subcommand(1);
    m_app.footer(
        "Files: .json is a level or a pack, and .levelrun a recording. Other tools' files go by their extensions:\n"
        "Frozen Bubble .txt or none; Tiled .tmx .tmj; osu!mania .osu .osz; StepMania .sm .ssc; MIDI .mid.\n"
        "Exit status: 0 done; 1 errors or a mismatch found; 2 bad usage or an unreadable input.\n"
        "Run 'levelscope-cli COMMAND --help' for a command's options and an example.");
    declareFileCommands();
    declareRatingCommands();
    declareDescribe();
  }

  int execute(const char* program, const std::vector<std::string>& words) {
    m_options.program = program;
    m_options.words = words;
    try {
      m_app.parse(std::vector(words.rbegin(), words.rend()));
      const Exit exit = m_chosen(m_options);
      if (std::fflush(stdout) != 0) refuse("the output cannot be written; is the disk full?");
      return static_cast<int>(exit);
    } catch (const CLI::ParseError& error) {
      if (words.empty()) fmt::print(stderr, "{}\n", m_app.help());
      if (!words.empty() && !words[0].starts_with('-') && m_app.get_subcommands().empty()) {
        fmt::print(stderr, "error: '{}' is not a command; --help lists them\n", words[0]);
      } else if (m_app.exit(error) == 0) {
        return static_cast<int>(Exit::Done);
      }
    } catch (const Refusal& refusal) {
      fmt::print(stderr, "error: {}\n", refusal.what());
    }
    return static_cast<int>(Exit::Refused);
  }

 private:
  void declareFileCommands() {
    command("check", "List the problems of levels", check, "check levels/*.json");
    files("Levels or packs", -1).level().json();

    command("convert", "Import or export by extension, and warn of all that is lost", convert,
            "convert frozen.txt pack.json");
    files("The file to read", 1).output("The file to write").level().json();

    command("inspect", "Print what the overlays know before a frame is stepped", inspect,
            "inspect pack.json --level 3 --json");
    files("A level, pack or recording", 1).level().frame().player().json();

    command("run", "Play one level and print its events", run,
            "run pack.json --level 3 --bot perfect --record three.levelrun");
    files("A level or pack", 1).level().player().select().json();
    number("--frames", m_options.frames, 0, kLastFrame, "Stop after this many frames (default: an hour of play)");
    m_command->add_option("--record", m_options.record, "Save the run, for replay and the debugger")->type_name("FILE");
    m_command->add_flag("--trace", m_options.trace, "Also print every step of every frame, and the minor events");

    command("replay", "Re-run recordings, and name the first frame that differs", replay, "replay tests/*.levelrun");
    files("Recordings", -1).json();

    command("render", "Draw a level, or a frame of play, as the editor does", render,
            "render pack.json shot.png --bot perfect --frame 30 --overlays all");
    files("A level, pack or recording", 1).output("The PNG to write").level().frame().player().select().json();
    list("--overlays", m_options.overlays, "Overlays to draw, between commas, or all; a wrong name lists them")
        ->type_name("A,B");
    number<std::size_t>("--step", m_options.step, 1, 1'000'000'000, "Show the frame as of this step");
    m_command->add_option("--size", m_options.size, "In pixels (default: 1280x800)")
        ->delimiter('x')
        ->check(CLI::Range(64, 8192).description(""))
        ->type_name("WxH");
  }

  void declareRatingCommands() {
    command("rate", "Let bots play each level many times, and print how often they win", rate,
            "rate pack.json --bot casual --min-win-rate 0.3");
    files("A level or pack", 1).level();
    list("--bot", m_options.bots, "novice, casual, expert or perfect, or several between commas (default: all)")
        ->type_name("NAME");
    number("--games", m_options.games, 1, 10'000'000, "For each level and bot (default: 1000)");
    seed("Of the first game; each further game adds 1 (default: the level's)").skill().threads();
    share("--min-win-rate", m_options.minWinRate, "Exit with 1 if a bot named, or else casual, wins less often");
    json();

    command("solve", "Search for a short winning run", solve, "solve pack.json --level 3 --record three.levelrun");
    files("A level or pack", 1).level().seed("In place of the level's seed");
    m_command->add_option("--record", m_options.record, "Save the run; given a folder, that of every level")
        ->type_name("FILE");
    json();

    command("generate", "Make levels that a bot wins at a wanted rate", generate,
            "generate bubble pack.json --count 20 --win-rate 0.6 --symmetric");
    m_command->add_option("GAME", m_options.game, "bubble, fish, tiles or fruit")->required()->type_name("");
    output("The pack to write").seed("The same seed makes the same levels (default: 1)");
    number("--count", m_options.count, 1, static_cast<int>(Pack::kMostLevels), "How many levels (default: 1)");
    share("--win-rate", m_options.winRate, "Such as 0.6 or 60% (the default)");
    m_command->add_option("--bot", m_options.bot, "Whose win rate (default: casual)")->type_name("NAME");
    m_command->add_flag("--symmetric", m_options.symmetric, "Mirror each level left to right");
    skill().threads().json();
  }

  void declareDescribe() {
    const auto print = [this](const Options& /*options*/) {
      fmt::print("{}", m_described == "schema" ? packSchema()
                       : m_described == "man"  ? manPageOf(m_app)
                       : m_described == "bash" ? bashCompletionOf(m_app)
                                               : zshCompletionOf(m_app));
      return Exit::Done;
    };
    command("describe", "Print the level format's JSON Schema, this manual page, or a shell's completions", print,
            "describe schema > level.schema.json");
    m_command->add_option("WHAT", m_described, "schema, man, bash or zsh")
        ->required()
        ->transform(CLI::IsMember({"schema", "man", "bash", "zsh"}, CLI::ignore_case).description(""))
        ->type_name("");
  }

  void command(const std::string& name, const std::string& help, const Action& action, const std::string& example) {
    m_command = m_app.add_subcommand(name, help)->footer("Example: levelscope-cli " + example);
    m_command->callback([this, action] { m_chosen = action; });
  }

  // CLI11 would read 010 as octal, and -1 as the largest unsigned number.
  template <class T>
  void number(const std::string& name, std::optional<T>& target, T least, T most, const std::string& help) {
    const auto read = [&target, name, least, most](const std::string& text) {
      T value{};
      const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
      if (error != std::errc() || end != text.data() + text.size() || value < least || value > most) {
        refuse("{} is '{}', expected a whole number from {} to {}", name, text, least, most);
      }
      target = value;
    };
    m_command->add_option_function<std::string>(name, read, help)->type_name("N");
  }

  void share(const std::string& name, std::optional<double>& target, const std::string& help) {
    const auto read = [&target, name](const std::string& text) {
      const bool percent = text.ends_with('%');
      bool isNumber = false;
      target = QByteArray::fromStdString(text).chopped(percent ? 1 : 0).toDouble(&isNumber) / (percent ? 100 : 1);
      if (!isNumber || std::isnan(*target) || *target < 0 || *target > 1)
        refuse("{} is '{}', expected a number from 0 to 1 such as 0.6, or a percentage such as 60%", name, text);
    };
    m_command->add_option_function<std::string>(name, read, help)->type_name("P");
  }

  CLI::Option* list(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    return m_command->add_option(name, target, help)->delimiter(',')->allow_extra_args(false);
  }

  CommandLine& seed(const std::string& help) {
    number<std::uint64_t>("--seed", m_options.seed, 0, std::numeric_limits<std::uint64_t>::max(), help);
    return *this;
  }
  CommandLine& skill() {
    list("--skill", m_options.skill, "Change the bot's numbers; a wrong name lists them")->type_name("NAME=N,...");
    return *this;
  }
  CommandLine& threads() {
    number("--threads", m_options.threads, 1, 1024, "Changes no result (default: one for each core)");
    return *this;
  }
  CommandLine& files(const std::string& help, int count) {
    m_command->add_option("FILE", m_options.files, help)
        ->required()
        ->expected(1, count)
        ->allow_extra_args(count != 1)
        ->type_name("");
    return *this;
  }
  CommandLine& output(const std::string& help) {
    m_command->add_option("OUT", m_options.output, help)->required()->type_name("");
    return *this;
  }
  CommandLine& level() {
    number("--level", m_options.level, 1, static_cast<int>(Pack::kMostLevels),
           "Only this level of a pack, counted from 1");
    return *this;
  }
  CommandLine& frame() {
    number("--frame", m_options.frame, 0, kLastFrame, "Play up to this frame first (default: 0)");
    return *this;
  }
  CommandLine& select() {
    number<ThingId>("--select", m_options.select, 0, std::numeric_limits<ThingId>::max(),
                    "The thing to trace and mark: a fish, note or fruit by id, or a cell as 256 * row + column");
    return *this;
  }
  CommandLine& player() {
    CLI::Option* inputs = m_command->add_option(
        "--inputs", m_options.inputs, R"(A JSON list such as [{"shoot": 72.5}] or [{"frame": 0, "toward": [90, 40]}])");
    m_command->add_option("--bot", m_options.bot, "Let a bot play: novice, casual, expert or perfect")
        ->type_name("NAME")
        ->excludes(inputs->type_name("FILE"));
    seed("In place of the level's seed").skill();
    m_command->add_option("--method", m_options.method, "How fish pairs are found: grid, quadtree or all-pairs")
        ->type_name("NAME");
    return *this;
  }
  void json() { m_command->add_flag("--json", m_options.json, "Print one JSON object a line"); }

  CLI::App m_app;
  CLI::App* m_command = nullptr;
  Options m_options;
  std::string m_described;
  Action m_chosen;
};

}  // namespace
}  // namespace levelscope::cli

int main(int count, char** arguments) {
  try {
    return levelscope::cli::CommandLine().execute(arguments[0], levelscope::cli::openConsole(count, arguments));
  } catch (const std::bad_alloc&) {
    std::fputs("error: there is not enough memory for it\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
  }
  return static_cast<int>(levelscope::cli::Exit::Refused);
}
