#include "core/bubble/landing_table.h"

#include <list>
#include <mutex>

#include "core/bubble/flight.h"

namespace levelscope::bubble {
namespace {

constexpr std::size_t kBatch = 8;
constexpr std::size_t kCacheBytes = 96U << 20U;

}  // namespace

template <std::size_t WordCount>
std::shared_ptr<const LandingTable<WordCount>> LandingTable<WordCount>::shared(const Shape& shape, const Rules& rules) {
  using Key = std::tuple<Shape, double, Aim>;
  struct Entry {
    Key key;
    std::shared_ptr<const LandingTable> table;
    std::size_t bytes;
  };
  static std::mutex mutex;
  static std::list<Entry> recent;

  const Key key{shape, rules.contact, rules.lowestAim()};
  const std::scoped_lock lock(mutex);
  if (const auto found = std::ranges::find(recent, key, &Entry::key); found != recent.end()) {
    recent.splice(recent.begin(), recent, found);
    return found->table;
  }
  auto table = std::make_shared<const LandingTable>(shape, rules);
  recent.push_front({key, table, table->memoryBytes()});
  std::size_t bytes = 0;
  recent.remove_if([&](const Entry& entry) { return (bytes += entry.bytes) > kCacheBytes; });
  return table;
}

template <std::size_t WordCount>
LandingTable<WordCount>::LandingTable(const Shape& shape, const Rules& rules) : m_targets(shape.grid().cellCount()) {
  const Board probe(shape.grid());
  for (Aim aim = rules.lowestAim(); aim <= rules.highestAim(); ++aim) addAim(shape, rules, aim, probe);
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
void LandingTable<WordCount>::addAim(const Shape& shape, const Rules& rules, Aim aim, const Board& probe) {
  const Grid& grid = probe.grid();
  const Path path(grid, shape.height, aim);
  const Cell playable = grid.rowStart(shape.height);
  std::vector<std::pair<double, Cell>> met;
  path.forEachCellNear(grid, 0, path.length(), [&](Cell cell, Vec2 centre, const Leg& leg) {
    if (const auto flown = cell < playable ? leg.contactAt(centre, rules.contact) : std::nullopt)
      met.emplace_back(*flown, cell);
  });
  std::ranges::sort(met);

  NoTrace silent;
  Set way(grid);
  Approach approach{way, {aim, aim}, false};
  Cell landing = 0;
  const auto flush = [&] {
    if (approach.stoppers.any()) addApproach(landing, way, approach);
    way = way | approach.stoppers;
    approach.stoppers = way.none();
  };
  Contact contact{0, {}, {0}, false};
  for (const auto& [flown, cell] : met) {
    if (way.has(cell) || approach.stoppers.has(cell)) continue;
    contact.point = path.at(flown);
    contact.bubbles[0] = cell;
    const Cell settled = snap(probe, contact, silent);
    if (settled != landing) flush();
    landing = settled;
    approach.stoppers.add(cell);
  }
  flush();
  approach.ceiling = true;
  addApproach(snap(probe, {path.length(), path.at(path.length()), {}, true}, silent), way, approach);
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

}  // namespace levelscope::bubble
