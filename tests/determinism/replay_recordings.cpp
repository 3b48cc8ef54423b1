// Replays recordings with the core alone: replay-recordings FILE...
#include <fstream>
#include <sstream>

#include "core/store/recording_json.h"

int main(int count, char** arguments) {  // NOLINT(bugprone-exception-escape): an exception should fail the check
  using namespace levelscope;
  int matching = 0;
  for (const char* path : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) {
    std::stringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    const Result<LoadedRecording> loaded = readRecording(text.str());
    if (!loaded) {
      fmt::print("{}: {}\n", path, loaded.error());
    } else if (const auto frame = firstMismatch(loaded->recording, toTheEnd)) {
      fmt::print("{}: frame {} differs\n", path, *frame);
    } else {
      ++matching;
    }
  }
  fmt::print("{} of {} recordings match\n", matching, count - 1);
  return matching > 0 && matching == count - 1 ? 0 : 1;
}
