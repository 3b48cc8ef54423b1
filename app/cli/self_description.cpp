#include "app/cli/self_description.h"

#include <CLI/CLI.hpp>

#include "core/game/bots.h"

namespace levelscope::cli {
namespace {

std::vector<const CLI::Option*> optionsOf(const CLI::App& command, bool positional) {
  return command.get_options(
      [positional](const CLI::Option* option) { return option->get_positional() == positional; });
}

std::string escaped(std::string_view text, std::string_view special) {
  std::string result;
  for (const char letter : text)
    result += special.find(letter) == std::string_view::npos ? std::string{letter} : std::string{'\\', letter};
  return result;
}

// The zero-width mark keeps a line that starts with a full stop from being read as a request.
std::string manText(std::string_view text) {
  std::string lines = "\\&";
  for (const char letter : escaped(text, "-\\")) lines += letter == '\n' ? "\n.br\n\\&" : std::string{letter};
  return lines;
}

std::string zshText(std::string_view text) { return escaped(text, "\"[]:$`\\"); }

/// The words that may follow an option or stand in a place. With none, a file is offered.
std::string choicesFor(const CLI::Option& option) {
  std::vector<std::string_view> words;
  if (option.get_name() == "--bot")
    std::ranges::transform(kBotKinds, std::back_inserter(words), [](BotKind kind) { return nameOf(kind); });
  if (option.get_name() == "GAME") {
    for (const Game* game : allGames()) words.push_back(game->info().key);
  }
  return fmt::to_string(fmt::join(words, " "));
}

}  // namespace

std::string manPageOf(const CLI::App& program) {
  std::string page = fmt::format(
      ".TH LEVELSCOPE\\-CLI 1 \"\" \"Levelscope {}\"\n.SH NAME\nlevelscope\\-cli \\- {}\n.SH SYNOPSIS\n"
      ".B levelscope\\-cli\n.I COMMAND\n.RI [ OPTION ...]\n.SH DESCRIPTION\n{}\n.SH COMMANDS\n",
      LEVELSCOPE_VERSION, program.get_description(), manText(program.get_footer()));
  for (const CLI::App* command : program.get_subcommands({})) {
    page += ".SS " + command->get_name();
    for (const CLI::Option* place : optionsOf(*command, true)) page += ' ' + place->get_name();
    page += fmt::format("\n{}.\n", manText(command->get_description()));
    for (const CLI::Option* option : command->get_options()) {
      if (option == command->get_help_ptr()) continue;
      const std::string type = option->get_items_expected_max() == 0 ? "" : option->get_type_name();
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", manText(option->get_name()), manText(type),
                          manText(option->get_description()));
    }
    page += fmt::format(".PP\n{}\n", manText(command->get_footer()));
  }
  return page + ".SH SEE ALSO\n.BR levelscope (1)\n";
}

std::string bashCompletionOf(const CLI::App& program) {
  std::string commands;
  std::string cases;
  for (const CLI::App* command : program.get_subcommands({})) {
    const std::string& name = command->get_name();
    commands += name + ' ';
    std::string options;
    for (const CLI::Option* option : command->get_options()) {
      if (!option->get_positional()) options += option->get_name() + ' ';
      if (const std::string choices = choicesFor(*option); !choices.empty())
        cases += fmt::format("    {}/{}/*) words='{}' ;;\n", name, option->get_positional() ? name : option->get_name(),
                             choices);
    }
    cases += fmt::format("    {}/*/-*) words='{}' ;;\n", name, options);
  }
  return fmt::format(R"(_levelscope_cli() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  case ${{COMP_WORDS[1]}}/${{COMP_WORDS[COMP_CWORD-1]}}/$word in
{}  esac
  [ "$COMP_CWORD" != 1 ] || words='{}--help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _levelscope_cli levelscope-cli
)",
                     cases, commands);
}

std::string zshCompletionOf(const CLI::App& program) {
  std::string commands;
  std::string cases;
  for (const CLI::App* command : program.get_subcommands({})) {
    commands += fmt::format("  \"{}:{}\"\n", command->get_name(), zshText(command->get_description()));
    cases += fmt::format("  {}) _arguments", command->get_name());
    for (const CLI::Option* option : command->get_options()) {
      const std::string choices = choicesFor(*option);
      const std::string help = zshText(option->get_description());
      const std::string value = !choices.empty()                    ? '(' + choices + ')'
                                : option->get_type_name() == "FILE" ? "_files"
                                                                    : " ";
      if (!option->get_positional()) {
        cases += fmt::format(" \\\n    \"{}[{}]{}\"", option->get_name(), help,
                             option->get_items_expected_max() == 0 ? "" : ":value:" + value);
      } else if (!choices.empty()) {
        cases += fmt::format(" \":{}:{}\"", help, value);
      }
    }
    cases += " \"*:file:_files\" ;;\n";
  }
  return fmt::format(
      "#compdef levelscope-cli\nlocal -a commands=(\n{})\n(( CURRENT > 2 )) || {{ _describe command commands; return "
      "}}\n"
      "shift words\n(( CURRENT-- ))\ncase $words[1] in\n{}esac\n",
      commands, cases);
}

}  // namespace levelscope::cli
