#include "core/fruit/points_curve.h"

#include "core/base/hasher.h"
#include "core/fruit/forecast.h"
#include "core/fruit/planners.h"

namespace levelscope::fruit {
namespace {

/// A power of two, so that the curves of different zooms share their samples.
Frame strideFor(Flight::Span frames) {
  constexpr Frame kMostSamples = 6000;
  return static_cast<Frame>(std::bit_ceil(static_cast<std::uint32_t>((frames.last - frames.first) / kMostSamples + 1)));
}

/// Those in the air at any time from `first` to `last`, in the order thrown.
std::vector<Flight> flightsDuring(const FruitLevel& level, Frame first, Frame last) {
  std::vector<Flight> flights;
  const auto consider = [&](const Throw& each) {
    const Flight flight(each, level.rules.gravity);
    if (each.frame <= last && flight.isInAir(std::max(first, each.frame))) flights.push_back(flight);
  };
  std::ranges::for_each(level.throws, consider);
  std::ranges::for_each(shownWavesOf(level), consider);
  std::ranges::stable_sort(flights, {}, [](const Flight& flight) { return flight.launch().frame; });
  return flights;
}

}  // namespace

PointsCurve::PointsCurve(LevelPtr level, Flight::Span frames, const PointsCurve& earlier)
    : m_level(std::move(level)), m_stride(strideFor(frames)) {
  m_first = frames.first / m_stride * m_stride;
  m_samples.resize((frames.last - m_first) / m_stride + 1);
  for (std::size_t index = 0; index < m_samples.size(); ++index) {
    if (const Sample* known = earlier.sampleAt(frameOf(index))) m_samples[index] = *known;
  }
}

const PointsCurve::Sample* PointsCurve::sampleAt(Frame frame) const {
  return frame >= m_first && frame < frameOf(m_samples.size()) ? &m_samples[(frame - m_first) / m_stride] : nullptr;
}

void PointsCurve::workOut(const KeepGoing& keepGoing) {
  if (isComplete()) return;
  const std::vector<Flight> flights = flightsDuring(asFruit(*m_level), frameOf(m_done), frameOf(m_samples.size()));
  auto next = flights.begin();
  std::vector<const Flight*> air;
  std::vector<Disc> discs;
  do {
    const Frame frame = frameOf(m_done);
    for (; next != flights.end() && next->launch().frame <= frame; ++next) air.push_back(&*next);
    std::erase_if(air, [frame](const Flight* flight) { return !flight->isInAir(frame); });
    discs.clear();
    Hasher scene;
    for (const Flight* flight : air) {
      const Disc disc{0, flight->launch().kind, flight->at(frame), flight->launch().radius};
      if (!isOnScreen(disc.centre)) continue;
      discs.push_back(disc);
      scene.add(disc.kind, disc.centre.x, disc.centre.y, disc.radius);
    }
    if (Sample& sample = m_samples[m_done++]; sample.scene != scene.value()) {
      sample = {scene.value(), static_cast<float>(planExact(discs, kOneFrame).points)};
      ++m_planned;
    }
  } while (!isComplete() && keepGoing(frameOf(m_done)));
}

bool PointsCurve::covers(const LevelPtr& level, Flight::Span frames) const {
  const Frame fine = strideFor({2 * frames.first, 2 * frames.last});
  return level == m_level && sampleAt(frames.first) != nullptr && sampleAt(frames.last) != nullptr && m_stride <= fine;
}

float PointsCurve::bestIn(Flight::Span frames) const {
  float best = 0;
  for (Frame frame = frames.first; frame <= frames.last; frame += m_stride) {
    if (const Sample* sample = sampleAt(frame)) best = std::max(best, sample->points);
  }
  return best;
}

}  // namespace levelscope::fruit
