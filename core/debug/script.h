#pragma once

#include "core/game/game.h"

namespace levelscope {

/// A run in full: a level, a seed and inputs. Everything else about it can be worked out again.
struct Script {
  LevelPtr level;
  std::uint64_t seed = 0;
  std::vector<Input> inputs{};  ///< In frame order.
  Frame frames = 0;             ///< How many were played.
  bool byBot = false;           ///< By the perfect bot, so its reasons can be traced.

  std::unique_ptr<Run> start() const { return level->game().start(level, seed); }

  std::span<const Input> inputsAt(Frame frame) const {
    const auto found = std::ranges::equal_range(inputs, frame, {}, &Input::frame);
    return {found.begin(), found.end()};
  }

  /// Plays the run's next frame from these inputs, replacing `events`. False once there is no frame left to play.
  bool advance(Run& run, std::vector<Event>& events) const {
    events.clear();
    if (run.outcome() != Outcome::Playing || run.frame() >= frames) return false;
    run.step(inputsAt(run.frame()), events);
    return true;
  }
};

/// Long jobs call this with the frame that they have reached, and give up when it returns false.
using KeepGoing = std::function<bool(Frame reached)>;

inline bool toTheEnd(Frame /*reached*/) { return true; }

}  // namespace levelscope
