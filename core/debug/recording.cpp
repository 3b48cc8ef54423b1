#include "core/debug/recording.h"

namespace levelscope {

std::optional<Recording> makeRecording(Script script, const KeepGoing& keepGoing) {
  const std::unique_ptr<Run> run = script.start();
  std::vector<std::uint32_t> hashes{shortHash(*run)};
  for (std::vector<Event> events; script.advance(*run, events); hashes.push_back(shortHash(*run))) {
    if (!keepGoing(run->frame())) return std::nullopt;
  }
  script.frames = run->frame();
  std::erase_if(script.inputs, [&](const Input& input) { return input.frame >= script.frames; });
  return Recording{std::move(script), std::move(hashes)};
}

std::optional<Frame> firstMismatch(const Recording& recording, const KeepGoing& keepGoing) {
  const std::unique_ptr<Run> run = recording.script.start();
  for (std::vector<Event> events; shortHash(*run) == recording.hashes[run->frame()];) {
    if (run->frame() == recording.script.frames || !keepGoing(run->frame())) return std::nullopt;
    if (!recording.script.advance(*run, events)) return run->frame() + 1;
  }
  return run->frame();
}

}  // namespace levelscope
