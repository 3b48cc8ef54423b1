#pragma once

#include "app/cli/commands.h"
#include "core/formats/format.h"
#include "core/game/bots.h"

// What the commands share: reading their input, playing it, and printing.
namespace levelscope::cli {

inline QString pathOf(const std::string& argument) { return QString::fromStdString(argument); }

struct Source {
  Pack pack;                     ///< Only the levels asked for.
  int firstNumber = 1;           ///< Of its first level, in the file.
  std::optional<Script> script;  ///< If the file is a recording.
  bool imported = false;
};

/// Prints the file's warnings.
Source openSource(const std::string& file, const Options& options);
BotKind botNamed(const std::string& name);
/// With the changes that `--skill` asks for.
Skill skillOf(const Game& game, BotKind kind, const Options& options);
void refuseToOverwrite(const std::string& input, const std::string& output);

/// Plays one level as the options say: by a bot, from inputs, from a recording, or idle.
class Player {
 public:
  Player(const Source& source, const LevelPtr& level, const Options& options);

  Run& run() const { return *m_run; }
  bool isBot() const { return m_script.byBot; }
  std::size_t method() const { return m_method; }
  const Script& script() const { return m_script; }
  bool hasInputsLeft() const { return !m_script.inputs.empty() && m_script.inputs.back().frame >= m_run->frame(); }

  /// What is done in the next frame.
  std::span<const Input> nextInputs();
  void playUntil(Frame frame);

 private:
  Script m_script;
  std::unique_ptr<Run> m_run;
  std::unique_ptr<Bot> m_bot;
  bool m_botDecides;
  std::size_t m_method = 0;
};

std::string titleOf(int number, const Level& level);
void printWarnings(const Warnings& warnings);
/// Starts an object for one line of `--json` output.
JsonWriter jsonLine();
void printLine(JsonWriter& json);

}  // namespace levelscope::cli
