// my-game PACK RECORDING: plays a pack's first level, and records the run for the debugger.
#include <fstream>
#include <iostream>
#include <sstream>

#include "core/debug/recording.h"
#include "core/store/pack_json.h"
#include "core/store/recording_json.h"

int main(int count, char** arguments) {
  using namespace levelscope;
  if (count != 3) return 2;
  std::ostringstream text;
  text << std::ifstream(arguments[1]).rdbuf();
  const Result<LoadedPack> loaded = readPack(text.str());
  if (!loaded) {
    std::cerr << loaded.error() << '\n';
    return 2;
  }

  const LevelPtr level = loaded->pack.levels.front();
  Script script{level, level->info.seed};
  const std::unique_ptr<Run> run = script.start();
  while (run->outcome() == Outcome::Playing && run->frame() < 300 * kFramesPerSecond) {
    run->decide(script.inputs);  // Your game appends its player's inputs for run->frame() instead.
    std::vector<Event> events;
    run->step(script.inputsAt(run->frame()), events);
    for (const Event& event : events) std::cout << run->describe(event) << '\n';
  }

  script.frames = run->frame();
  std::ofstream(arguments[2]) << writeRecording(*makeRecording(script, toTheEnd));
  std::cout << nameOf(run->outcome()) << " with " << run->score() << " points\n";
}
