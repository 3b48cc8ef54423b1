#include "core/bubble/landing_table.h"

#include "core/bubble/flight.h"

namespace levelscope::bubble {
namespace {

constexpr std::size_t kBatch = 8;

}  // namespace

template <std::size_t WordCount>
LandingTable<WordCount>::LandingTable(const Grid& grid, const Rules& rules, const Rays::View& rays)
    : m_targets(grid.cellCount()) {
  for (Aim aim = rules.lowestAim(); aim <= rules.highestAim(); ++aim) addAim(rays, aim, Set(grid));
  for (Target& target : m_targets) {
    for (std::size_t index = 0; index < target.ways.size(); ++index) {
      if (index % kBatch == 0) target.commonWays.push_back(target.ways[index]);
      target.commonWays.back() = target.commonWays.back() & target.ways[index];
    }
    target.ways.shrink_to_fit();
    target.approaches.shrink_to_fit();
  }
}

template <std::size_t WordCount>
void LandingTable<WordCount>::addAim(const Rays::View& rays, Aim aim, Set way) {
  Approach approach{way, {aim, aim}, false};
  Cell landing = 0;
  const auto flush = [&] {
    if (approach.stoppers.any()) addApproach(landing, way, approach);
    way = way | approach.stoppers;
    approach.stoppers = way.none();
  };
  for (const Rays::Meeting& meeting : rays.meetingsOf(aim)) {
    if (meeting.cell + rays.shift() < 0) continue;
    if (meeting.landing + rays.shift() != landing) flush();
    landing = meeting.landing + rays.shift();
    approach.stoppers.add(meeting.cell + rays.shift());
  }
  flush();
  approach.ceiling = true;
  addApproach(rays.ceilingLandingOf(aim), way, approach);
}

template <std::size_t WordCount>
void LandingTable<WordCount>::addApproach(Cell cell, const Set& way, const Approach& approach) {
  Target& target = m_targets[cell];
  if (!target.ways.empty()) {
    Approach& last = target.approaches.back();
    if (last.aims.high + 1 == approach.aims.low && target.ways.back() == way && last.stoppers == approach.stoppers &&
        last.ceiling == approach.ceiling) {
      last.aims.high = approach.aims.high;
      return;
    }
  }
  target.ways.push_back(way);
  target.approaches.push_back(approach);
}

template <std::size_t WordCount>
void LandingTable<WordCount>::rangesOf(Cell cell, const Set& occupied, std::vector<AimRange>& ranges) const {
  ranges.clear();
  const Target& target = m_targets[cell];
  for (std::size_t batch = 0; batch < target.commonWays.size(); ++batch) {
    if (target.commonWays[batch].meets(occupied)) continue;
    const std::size_t end = std::min(target.ways.size(), (batch + 1) * kBatch);
    for (std::size_t index = batch * kBatch; index < end; ++index) {
      if (target.ways[index].meets(occupied)) continue;
      const Approach& approach = target.approaches[index];
      if (approach.ceiling || approach.stoppers.meets(occupied)) appendRange(ranges, approach.aims);
    }
  }
}

template <std::size_t WordCount>
std::size_t LandingTable<WordCount>::memoryBytes() const {
  std::size_t bytes = 0;
  for (const Target& target : m_targets) bytes += target.ways.size() * (sizeof(Set) + sizeof(Approach));
  return bytes;
}

template class LandingTable<2>;
template class LandingTable<5>;
template class LandingTable<8>;
template class LandingTable<kAnySize>;

}  // namespace levelscope::bubble
