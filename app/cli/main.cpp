#include <charconv>

#include <CLI/CLI.hpp>

#include "app/cli/commands.h"
#include "core/store/inputs_json.h"

namespace levelscope::cli {
namespace {

/// Declares the commands and their help.
class CommandLine {
 public:
  CommandLine() : m_app("Checks, converts, plays and draws Levelscope levels.", "levelscope-cli") {
    m_app.set_version_flag("--version", LEVELSCOPE_VERSION);
    m_app.require_subcommand(1);
    m_app.footer(
        "Files: .json is a level or a pack; .txt or no extension is a Frozen Bubble pack; .levelrun is a recording.\n"
        "Exit status: 0 done; 1 errors or a mismatch found; 2 bad usage or an unreadable input.\n"
        "Run 'levelscope-cli COMMAND --help' for a command's options and an example.");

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
    m_command
        ->add_option("--overlays", m_options.overlays,
                     "Overlays to draw, between commas, or all; a wrong name lists them")
        ->delimiter(',')
        ->allow_extra_args(false)
        ->type_name("A,B");
    number<std::size_t>("--step", m_options.step, 1, 1'000'000'000, "Show the frame as of this step");
    m_command->add_option("--size", m_options.size, "In pixels (default: 1280x800)")
        ->delimiter('x')
        ->check(CLI::Range(64, 8192).description(""))
        ->type_name("WxH");
  }

  int execute(int count, char** arguments) {
    try {
      m_app.parse(count, arguments);
      return static_cast<int>(m_chosen(m_options));
    } catch (const CLI::ParseError& error) {
      if (count == 1) fmt::print(stderr, "{}\n", m_app.help());
      if (count > 1 && arguments[1][0] != '-' && m_app.get_subcommands().empty()) {
        fmt::print(stderr, "error: '{}' is not a command; --help lists them\n", arguments[1]);
      } else if (m_app.exit(error) == 0) {
        return static_cast<int>(Exit::Done);
      }
    } catch (const Refusal& refusal) {
      fmt::print(stderr, "error: {}\n", refusal.what());
    }
    return static_cast<int>(Exit::Refused);
  }

 private:
  void command(const std::string& name, const std::string& help, Exit (*action)(const Options&),
               const std::string& example) {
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
                    "The fish whose thinking is traced, by id; or a cell, as 256 * row + column");
    return *this;
  }
  CommandLine& player() {
    CLI::Option* inputs = m_command->add_option(
        "--inputs", m_options.inputs, R"(A JSON list such as [{"shoot": 72.5}] or [{"frame": 0, "toward": [90, 40]}])");
    m_command->add_option("--bot", m_options.bot, "Let a bot play: novice, casual, expert or perfect")
        ->type_name("NAME")
        ->excludes(inputs->type_name("FILE"));
    number<std::uint64_t>("--seed", m_options.seed, 0, std::numeric_limits<std::uint64_t>::max(),
                          "In place of the level's seed");
    m_command->add_option("--method", m_options.method, "How fish pairs are found: grid, quadtree or all-pairs")
        ->type_name("NAME");
    return *this;
  }
  void json() { m_command->add_flag("--json", m_options.json, "Print one JSON object a line"); }

  CLI::App m_app;
  CLI::App* m_command = nullptr;
  Options m_options;
  Exit (*m_chosen)(const Options&) = nullptr;
};

}  // namespace
}  // namespace levelscope::cli

int main(int count, char** arguments) {
  try {
    return levelscope::cli::CommandLine().execute(count, arguments);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return static_cast<int>(levelscope::cli::Exit::Refused);
  }
}
