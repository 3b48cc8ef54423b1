#include "core/debug/difference.h"

#include <iterator>

#include "core/base/text.h"

namespace levelscope {
namespace {

std::string wordFor(Outcome outcome) {
  return outcome == Outcome::Playing ? say("playing") : outcome == Outcome::Won ? say("won") : say("lost");
}

void compareReadings(const std::string& subject, std::optional<ThingId> thing, const std::vector<Reading>& now,
                     const std::vector<Reading>& earlier, std::vector<Difference>& found) {
  if (now.empty() != earlier.empty()) {
    found.push_back(
        {thing, subject, now.empty() ? say("gone") : say("there"), earlier.empty() ? say("gone") : say("there")});
    return;
  }
  for (const Reading& reading : now) {
    const auto other = std::ranges::find(earlier, reading.name, &Reading::name);
    if (other == earlier.end() || *other == reading) continue;
    const bool looksAlike = reading.shown() == other->shown();
    found.push_back({thing, thing ? fmt::format("{}: {}", subject, translated(reading.name)) : translated(reading.name),
                     looksAlike ? rounded(reading.value, 9) : reading.shown(),
                     looksAlike ? rounded(other->value, 9) : other->shown()});
  }
}

}  // namespace

Divergence findDivergence(const Timeline& now, const Timeline& earlier, Frame first, const KeepGoing& keepGoing) {
  const std::unique_ptr<Run> ours = now.runAt(first, keepGoing);
  const std::unique_ptr<Run> theirs = earlier.runAt(first, keepGoing);
  if (!ours || !theirs) return {};
  Divergence divergence{ours->hash() != theirs->hash(), std::nullopt};
  std::vector<Event> ourEvents;
  std::vector<Event> theirEvents;
  while (now.script().advance(*ours, ourEvents) && earlier.script().advance(*theirs, theirEvents) &&
         keepGoing(ours->frame())) {
    if (divergence.startsDiffer ? ourEvents != theirEvents || ours->outcome() != theirs->outcome()
                                : ours->hash() != theirs->hash()) {
      divergence.frame = ours->frame();
      break;
    }
  }
  return divergence;
}

std::vector<Difference> differencesBetween(const Run& now, const Run& earlier, std::size_t most) {
  std::vector<Difference> found;
  if (now.outcome() != earlier.outcome()) {
    found.push_back({std::nullopt, say("outcome"), wordFor(now.outcome()), wordFor(earlier.outcome())});
  }
  compareReadings({}, std::nullopt, now.readings(), earlier.readings(), found);
  std::vector<ThingId> things;
  std::ranges::set_union(now.things(), earlier.things(), std::back_inserter(things));
  for (const ThingId thing : things) {
    if (found.size() >= most) break;
    const std::vector<Reading> ours = now.readingsOf(thing);
    const std::vector<Reading> theirs = earlier.readingsOf(thing);
    if (ours != theirs) compareReadings((ours.empty() ? earlier : now).nameOf(thing), thing, ours, theirs, found);
  }
  return found;
}

}  // namespace levelscope
