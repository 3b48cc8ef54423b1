#include "app/fruit/moment.h"

namespace levelscope::fruit {

Moment::Moment(const FruitLevel& level, std::span<const Throw> waves, Frame when) : frame(when) {
  for (ThingId id = 0; const Throw& each : level.throws) {
    ++id;
    const Flight flight(each, level.rules.gravity);
    if (!flight.isInAir(frame)) continue;
    ids.push_back(id);
    placed.push_back(flight);
  }
  for (const Throw& each : waves) {
    if (const Flight flight(each, level.rules.gravity); flight.isInAir(frame)) random.push_back(flight);
  }
}

std::vector<Disc> Moment::discs() const {
  std::vector<Disc> found;
  for (const std::vector<Flight>* flights : {&placed, &random}) {
    for (const Flight& flight : *flights) {
      if (isOnScreen(flight.at(frame)))
        found.push_back({0, flight.launch().kind, flight.at(frame), flight.launch().radius});
    }
  }
  return found;
}

std::vector<Flight> Moment::takeOut(std::span<const ThingId> wanted) {
  std::vector<Flight> taken;
  for (const ThingId id : wanted) {
    const auto found = std::ranges::lower_bound(ids, id);
    if (found == ids.end() || *found != id) continue;
    const auto flight = placed.begin() + (found - ids.begin());
    taken.push_back(*flight);
    placed.erase(flight);
    ids.erase(found);
  }
  return taken;
}

void Moment::paint(const Surface& surface, bool fadeRandom) const {
  constexpr std::size_t kMostArcs = 32;
  paintWall(surface);
  if (placed.size() + random.size() <= kMostArcs) {
    for (const std::vector<Flight>* flights : {&placed, &random}) {
      for (const Flight& flight : *flights)
        paintArc(surface, flight, pen(withAlpha(colourOf(flight.launch().kind), 0.35), 1));
    }
  }
  surface.painter.setOpacity(fadeRandom ? 0.55 : 1);
  paintFlights(surface, random, frame);
  surface.painter.setOpacity(1);
  paintFlights(surface, placed, frame);
}

}  // namespace levelscope::fruit
