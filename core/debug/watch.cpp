#include "core/debug/watch.h"

#include <limits>

namespace levelscope {

std::optional<double> Watch::valueIn(const Run& run) const {
  const std::vector<Reading> readings = thing ? run.readingsOf(*thing) : run.readings();
  const auto found = std::ranges::find(readings, reading, &Reading::name);
  return found == readings.end() ? std::nullopt : std::optional(found->value);
}

std::string Watch::title(const Run& run) const {
  return thing ? fmt::format("{}: {}", run.nameOf(*thing), translated(reading)) : translated(reading);
}

std::vector<std::vector<float>> sample(const Timeline& timeline, std::span<const Watch> watches, Frame first,
                                       const KeepGoing& keepGoing) {
  std::vector<std::vector<float>> series(watches.size());
  const std::unique_ptr<Run> run = timeline.runAt(first, keepGoing);
  std::vector<Event> events;
  for (bool more = run && run->frame() == first; more;
       more = timeline.script().advance(*run, events) && keepGoing(run->frame())) {
    for (std::size_t index = 0; index < watches.size(); ++index) {
      series[index].push_back(
          static_cast<float>(watches[index].valueIn(*run).value_or(std::numeric_limits<double>::quiet_NaN())));
    }
  }
  return series;
}

}  // namespace levelscope
