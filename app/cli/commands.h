#pragma once

#include <QString>

#include "core/debug/recording.h"

// Each command returns its exit status, and throws Refusal for bad usage or an unreadable input.
namespace levelscope::cli {

enum class Exit : std::uint8_t { Done, FoundErrors, Refused };

struct Options {
  std::string program;
  std::vector<std::string> words;  ///< All after the program's name, as typed.
  std::vector<std::string> files;
  std::string output;
  std::optional<int> level;
  bool json = false;
  std::optional<Frame> frame;
  std::optional<Frame> frames;
  std::optional<std::uint64_t> seed;
  std::string inputs;
  std::string bot;
  std::string record;
  std::string method;
  bool trace = false;
  std::vector<std::string> overlays;
  std::optional<std::size_t> step;
  std::optional<ThingId> select;
  std::array<int, 2> size{1280, 800};
  std::vector<std::string> bots;
  std::vector<std::string> skill;
  std::optional<int> games;
  std::optional<int> threads;
  std::optional<double> minWinRate;
  std::string game;
  std::optional<int> count;
  std::optional<double> winRate;
  bool symmetric = false;
};

Exit check(const Options& options);
Exit convert(const Options& options);
Exit inspect(const Options& options);
Exit run(const Options& options);
Exit replay(const Options& options);
Exit render(const Options& options);
Exit rate(const Options& options);
Exit solve(const Options& options);
Exit generate(const Options& options);

}  // namespace levelscope::cli
