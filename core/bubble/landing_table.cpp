#include "core/bubble/landing_table.h"

#include "core/bubble/flight.h"

namespace levelscope::bubble {

template <std::size_t WordCount>
LandingTable<WordCount>::LandingTable(const Grid& grid, const Rules& rules, const Rays::View& rays)
    : m_targets(grid.cellCount()) {
  for (Aim aim = rules.lowestAim(); aim <= rules.highestAim(); ++aim) addAim(rays, aim, Set(grid));
  for (Target& target : m_targets) bundle(target);
}

template <std::size_t WordCount>
void LandingTable<WordCount>::addAim(const Rays::View& rays, Aim aim, const Set& none) {
  Approach approach{none, none, {aim, aim}, false};
  Cell landing = 0;
  const auto flush = [&] {
    if (approach.stoppers.any()) addApproach(landing, approach);
    approach.way = approach.way | std::exchange(approach.stoppers, none);
  };
  for (const Rays::Meeting& meeting : rays.meetingsOf(aim)) {
    if (meeting.cell + rays.shift() < 0) continue;
    if (meeting.landing + rays.shift() != landing) flush();
    landing = meeting.landing + rays.shift();
    approach.stoppers.add(meeting.cell + rays.shift());
  }
  // A bubble just before the ceiling that gives the same cell changes nothing.
  if (landing != rays.ceilingLandingOf(aim)) flush();
  approach.stoppers = none;
  approach.ceiling = true;
  addApproach(rays.ceilingLandingOf(aim), approach);
}

template <std::size_t WordCount>
void LandingTable<WordCount>::addApproach(Cell cell, const Approach& approach) {
  std::vector<Approach>& approaches = m_targets[cell].approaches;
  if (!approaches.empty()) {
    Approach& last = approaches.back();
    if (last.aims.high + 1 == approach.aims.low && last.way == approach.way && last.stoppers == approach.stoppers &&
        last.ceiling == approach.ceiling) {
      last.aims.high = approach.aims.high;
      return;
    }
  }
  approaches.push_back(approach);
}

template <std::size_t WordCount>
void LandingTable<WordCount>::bundle(Target& target) {
  constexpr std::uint32_t kBatch = 4;
  const auto begun = [](const Approach& approach, std::size_t first) {
    const auto index = static_cast<std::uint32_t>(first);
    return Bundle{approach.way, approach, approach.stoppers, approach.ceiling, index, index};
  };
  const auto add = [](Bundle& bundle, const Approach& approach) {
    Approach& sure = bundle.sure;
    bundle.sharedWay = bundle.sharedWay & approach.way;
    bundle.anyStoppers = bundle.anyStoppers | approach.stoppers;
    bundle.anyCeiling = bundle.anyCeiling || approach.ceiling;
    sure.way = sure.way | approach.way;
    if (!approach.ceiling) sure.stoppers = sure.ceiling ? approach.stoppers : sure.stoppers & approach.stoppers;
    sure.ceiling = sure.ceiling && approach.ceiling;
    sure.aims.high = std::max(sure.aims.high, approach.aims.high);
  };
  target.approaches.shrink_to_fit();
  for (std::size_t index = 0; index < target.approaches.size(); ++index) {
    const Approach& approach = target.approaches[index];
    const bool gap = index == 0 || approach.aims.low > target.fans.back().sure.aims.high + 1;
    if (gap) target.fans.push_back(begun(approach, target.batches.size()));
    if (gap || target.batches.back().end - target.batches.back().first == kBatch) {
      target.batches.push_back(begun(approach, index));
      ++target.fans.back().end;
    }
    ++target.batches.back().end;
    add(target.fans.back(), approach);
    add(target.batches.back(), approach);
  }
  std::ranges::stable_sort(target.fans, std::greater(), [](const Bundle& fan) { return fan.sure.aims.width(); });
}

template <std::size_t WordCount>
void LandingTable<WordCount>::forEachLanding(const Target& target, const Bundle& fan, const Set& occupied, auto visit) {
  const auto lands = [&](const Approach& approach) {
    if (approach.way.meets(occupied) || !(approach.ceiling || approach.stoppers.meets(occupied))) return false;
    visit(approach.aims);
    return true;
  };
  const auto settles = [&](const Bundle& bundle) {
    return bundle.sharedWay.meets(occupied) || !(bundle.anyCeiling || bundle.anyStoppers.meets(occupied)) ||
           lands(bundle.sure);
  };
  if (settles(fan)) return;
  for (const Bundle& batch : std::span(target.batches).subspan(fan.first, fan.end - fan.first)) {
    if (settles(batch)) continue;
    for (std::uint32_t index = batch.first; index < batch.end; ++index) lands(target.approaches[index]);
  }
}

template <std::size_t WordCount>
void LandingTable<WordCount>::rangesOf(Cell cell, const Set& occupied, std::vector<AimRange>& ranges) const {
  std::vector<AimRange> pieces;
  for (const Bundle& fan : m_targets[cell].fans)
    forEachLanding(m_targets[cell], fan, occupied, [&](AimRange aims) { pieces.push_back(aims); });
  std::ranges::sort(pieces, {}, &AimRange::low);
  ranges.clear();
  for (const AimRange piece : pieces) appendRange(ranges, piece);
}

template <std::size_t WordCount>
[[gnu::flatten]] std::optional<AimRange> LandingTable<WordCount>::widestRangeOf(Cell cell, const Set& occupied,
                                                                                int narrowest) const {
  // No aim is as low as 0, so this stands for none.
  AimRange widest{1 - narrowest, 0};
  for (const Bundle& fan : m_targets[cell].fans) {
    if (fan.sure.aims.width() < widest.width()) break;
    AimRange range{0, -1};
    forEachLanding(m_targets[cell], fan, occupied, [&](AimRange aims) {
      range = {aims.low > range.high + 1 ? aims.low : range.low, std::max(range.high, aims.high)};
      if (std::pair(range.width(), -range.low) > std::pair(widest.width(), -widest.low)) widest = range;
    });
  }
  return widest.high > 0 ? std::optional(widest) : std::nullopt;
}

template <std::size_t WordCount>
std::size_t LandingTable<WordCount>::memoryBytes() const {
  std::size_t bytes = 0;
  for (const Target& target : m_targets)
    bytes += target.approaches.size() * sizeof(Approach) +
             (target.fans.capacity() + target.batches.capacity()) * sizeof(Bundle);
  return bytes;
}

template class LandingTable<2>;
template class LandingTable<5>;
template class LandingTable<8>;
template class LandingTable<kAnySize>;

}  // namespace levelscope::bubble
