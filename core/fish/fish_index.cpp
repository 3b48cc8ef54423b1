// Highway compiles this file once for each instruction set.
#include "core/fish/fish_index.h"

#include <bit>
#include <limits>
#include <numeric>

#include "core/debug/interruption.h"
#include "core/fish/vectors.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/fish/fish_index.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace levelscope::fish::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Layer = SortedGrid::Layer;

// Spans are short, so wider vectors would only test more fish that are not in them.
using Floats = hn::CappedTag<float, 8>;
using OneFloat = hn::CappedTag<float, 1>;

struct Extent {
  float least = std::numeric_limits<float>::max();
  float most = std::numeric_limits<float>::lowest();
  float sum = 0;
};

Extent extentOf(std::span<const float> values) {
  const Floats d;
  const std::size_t lanes = hn::Lanes(d);
  Extent extent;
  auto least = hn::Set(d, extent.least);
  auto most = hn::Set(d, extent.most);
  auto sum = hn::Zero(d);
  std::size_t index = 0;
  for (; index + 2 * lanes <= values.size(); index += 2 * lanes) {
    const auto a = hn::LoadU(d, &values[index]);
    const auto b = hn::LoadU(d, &values[index + lanes]);
    least = hn::Min(least, hn::Min(a, b));
    most = hn::Max(most, hn::Max(a, b));
    sum = hn::Add(sum, hn::Add(a, b));
  }
  extent = {hn::GetLane(hn::MinOfLanes(d, least)), hn::GetLane(hn::MaxOfLanes(d, most)),
            hn::GetLane(hn::SumOfLanes(d, sum))};
  for (const float value : values.subspan(index))
    extent = {std::min(extent.least, value), std::max(extent.most, value), extent.sum + value};
  return extent;
}

/// How many sizes are at most `cap`, and the largest of those.
std::pair<std::size_t, float> sizesUpTo(std::span<const float> sizes, float cap) {
  const Floats d;
  auto most = hn::Zero(d);
  std::size_t count = 0;
  std::size_t index = 0;
  for (; index + hn::Lanes(d) <= sizes.size(); index += hn::Lanes(d)) {
    const auto size = hn::LoadU(d, &sizes[index]);
    const auto within = hn::Le(size, hn::Set(d, cap));
    most = hn::Max(most, hn::IfThenElseZero(within, size));
    count += hn::CountTrue(d, within);
  }
  float largest = hn::GetLane(hn::MaxOfLanes(d, most));
  for (const float size : sizes.subspan(index)) {
    if (size > cap) continue;
    largest = std::max(largest, size);
    ++count;
  }
  return {count, largest};
}

Layer layerFor(std::size_t count, float largestSize, float width, float height, std::int32_t firstCell) {
  // More rows than this would lose the row's 1% of slack to rounding.
  constexpr float kMostRows = 16'384;
  // Thinner rows help pairs little, and make a look around cross too many.
  constexpr float kThinnestRow = 16;
  const float cells = static_cast<float>(count) + 8;
  const float rowHeight = std::max({largestSize * 1.01F, std::min(kThinnestRow, std::sqrt(width * height / cells)),
                                    height / std::min(cells, kMostRows)});
  const auto rows = static_cast<std::int32_t>(height / rowHeight) + 1;
  const auto columns = static_cast<std::int32_t>(cells / static_cast<float>(rows)) + 1;
  return {largestSize / 2, static_cast<float>(columns) / width, 1 / rowHeight, columns, rows, firstCell};
}

/// Returns the number of cells.
std::int32_t chooseLayers(SortedGrid& grid, const Circles& fish, const World& world) {
  const Extent xs = extentOf(fish.x);
  const Extent ys = extentOf(fish.y);
  const Extent sizes = extentOf(fish.size);
  const Vec2 corner = world.clamped({xs.least, ys.least});
  const Vec2 span = world.clamped({xs.most, ys.most}) - corner;
  grid.left = static_cast<float>(corner.x);
  grid.top = static_cast<float>(corner.y);
  grid.layers.clear();
  grid.layers.reserve(SortedGrid::kMostClasses);
  std::int32_t cells = 0;
  std::size_t placed = 0;
  // The first class ends at four times the mean size, so that it holds most fish in rows that are still thin.
  for (float cap = 4 * sizes.sum / static_cast<float>(fish.count()); placed < fish.count(); cap *= 6) {
    const bool last = sizes.most <= 1.25F * cap || grid.layers.size() + 1 == SortedGrid::kMostClasses;
    const auto [count, largest] =
        last ? std::pair<std::size_t, float>(fish.count(), sizes.most) : sizesUpTo(fish.size, cap);
    if (count == placed) continue;
    const Layer& layer = grid.layers.emplace_back(
        layerFor(count - placed, largest, static_cast<float>(span.x) + 1, static_cast<float>(span.y) + 1, cells));
    cells += layer.columns * (layer.rows + 1);
    placed = count;
  }
  return cells;
}

/// Of up to 16 lanes.
template <class D>
HWY_INLINE std::uint64_t bitsOf(D d, hn::Mask<D> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(d, mask, bytes.data());
  return bytes[0] | std::uint64_t{bytes[1]} << 8U;
}

/// The vector form of SortedGrid::indexOf, with SortedGrid::kRounder still added.
template <class D>
HWY_INLINE auto roundedIndexOf(D d, hn::Vec<D> offset, float perCell, std::int32_t count) {
  const auto clamped =
      hn::Min(hn::Max(hn::Mul(offset, hn::Set(d, perCell)), hn::Zero(d)), hn::Set(d, static_cast<float>(count - 1)));
  return hn::Add(clamped, hn::Set(d, SortedGrid::kRounder));
}

template <class D>
HWY_INLINE auto cellOf(D d, const SortedGrid& grid, const Layer& layer, hn::Vec<D> x, hn::Vec<D> y) {
  const hn::RebindToUnsigned<D> du;
  const auto row = hn::Sub(roundedIndexOf(d, hn::Sub(y, hn::Set(d, grid.top)), layer.perRow, layer.rows),
                           hn::Set(d, SortedGrid::kRounder));
  const auto column = roundedIndexOf(d, hn::Sub(x, hn::Set(d, grid.left)), layer.perColumn, layer.columns);
  const auto cell = hn::BitCast(du, hn::Add(hn::Mul(row, hn::Set(d, static_cast<float>(layer.columns))), column));
  return hn::Add(cell, hn::Set(du, layer.firstCell - std::bit_cast<std::uint32_t>(SortedGrid::kRounder)));
}

/// Gives the layer's cell to each fish that is larger than `above`. Returns where whole vectors ran out.
template <class D>
std::size_t assignCells(D d, SortedGrid& grid, const Layer layer, const Circles fish, float above, std::size_t index) {
  const hn::RebindToUnsigned<D> du;
  std::uint32_t* HWY_RESTRICT cells = grid.cellOfSlot.data();
  for (; index + hn::Lanes(d) <= fish.count(); index += hn::Lanes(d)) {
    const auto larger = hn::RebindMask(du, hn::Gt(hn::LoadU(d, &fish.size[index]), hn::Set(d, above)));
    const auto cell = cellOf(d, grid, layer, hn::LoadU(d, &fish.x[index]), hn::LoadU(d, &fish.y[index]));
    hn::StoreU(hn::IfThenElse(larger, cell, hn::LoadU(du, cells + index)), du, cells + index);
  }
  return index;
}

/// Works in batches, a tight loop for each stage: list spans of candidates, test one vector of each, then turn the few
/// hits into pairs. What is left of a span longer than a vector joins the next batch.
class PairSearch {
 public:
  PairSearch(const SortedGrid& grid, const PairSink& sink, std::int64_t mostTests)
      : m_grid(grid), m_sink(sink), m_testsLeft(mostTests) {}

  bool run() {
    for (std::size_t index = 0; index < m_grid.layers.size(); ++index) {
      listWithin(m_grid.layers[index]);
      for (std::size_t smaller = 0; smaller < index; ++smaller)
        listBetween(m_grid.layers[index], m_grid.layers[smaller]);
    }
    makeRoom(kBatch);
    return !m_gaveUp;
  }

 private:
  static constexpr std::size_t kBatch = 1024;
  static constexpr std::uint32_t kBlock = 256;
  static constexpr std::size_t kWord = 64;

  std::uint32_t beginOf(const Layer& layer) const { return m_grid.cellStart[layer.firstCell]; }
  std::uint32_t endOf(const Layer& layer) const {
    return m_grid.cellStart[layer.firstCell + layer.rows * layer.columns];
  }

  /// Each fish meets those after it in its own row, and those near it in the next, so no pair comes twice.
  void listWithin(const Layer layer) {
    const Floats d;
    const hn::RebindToUnsigned<Floats> du;
    const std::uint32_t* start = m_grid.cellStart.data();
    for (std::uint32_t block = beginOf(layer); block < endOf(layer) && !m_gaveUp; block += kBlock) {
      const std::size_t count = std::min(kBlock, endOf(layer) - block);
      makeRoom(2 * count);
      const std::size_t own = m_count;
      const std::size_t below = own + count;
      std::array<std::uint32_t, kBlock> firstCells;
      std::array<std::uint32_t, kBlock> lastCells;
      for (std::size_t index = 0; index < count; index += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, &m_grid.x[block + index]);
        const auto y = hn::LoadU(d, &m_grid.y[block + index]);
        const auto reach = hn::Mul(
            hn::Add(hn::LoadU(d, &m_grid.radius[block + index]), hn::Set(d, layer.largestRadius)), hn::Set(d, 1.0001F));
        hn::StoreU(cellOf(d, m_grid, layer, hn::Sub(x, reach), y), du, &firstCells[index]);
        hn::StoreU(cellOf(d, m_grid, layer, hn::Add(x, reach), y), du, &lastCells[index]);
      }
      std::iota(&m_fish[own], &m_fish[own] + count, block);
      std::iota(&m_fish[below], &m_fish[below] + count, block);
      std::iota(&m_first[own], &m_first[own] + count, block + 1);
      const std::uint32_t* startBelow = start + layer.columns;
      for (std::size_t index = 0; index < count; ++index) {
        const std::size_t pastLast = std::size_t{lastCells[index]} + 1;
        m_end[own + index] = start[pastLast];
        m_end[below + index] = startBelow[pastLast];
        m_first[below + index] = startBelow[firstCells[index]];
      }
      m_count += 2 * count;
    }
  }

  void listBetween(const Layer& larger, const Layer smaller) {
    for (std::uint32_t fish = beginOf(larger); fish < endOf(larger) && !m_gaveUp; ++fish) {
      m_grid.forEachSpan(smaller, m_grid.x[fish], m_grid.y[fish], m_grid.radius[fish] + smaller.largestRadius,
                         [&](std::uint32_t first, std::uint32_t end) HWY_ATTR {
                           makeRoom(1);
                           put(m_count++, fish, first, end);
                         });
    }
  }

  void put(std::size_t index, std::uint32_t fish, std::uint32_t first, std::uint32_t end) {
    m_fish[index] = fish;
    m_first[index] = first;
    m_end[index] = end;
  }

  void makeRoom(std::size_t spans) {
    while (m_count + spans > kBatch) {
      // Empty spans fill the last word.
      for (; m_count % kWord != 0; ++m_count) put(m_count, 0, 0, 0);
      testFirstVectors();
      reportHits();
      keepRemainders();
      checkpoint();
    }
  }

  HWY_NOINLINE void testFirstVectors() {
    const Floats d;
    const float* x = m_grid.x.data();
    const float* y = m_grid.y.data();
    const float* radius = m_grid.radius.data();
    for (std::size_t index = 0, count = m_count; index < count; ++index) {
      const std::size_t fish = m_fish[index];
      const std::size_t first = m_first[index];
      const auto dx = hn::Sub(hn::Set(d, x[fish]), hn::LoadU(d, x + first));
      const auto dy = hn::Sub(hn::Set(d, y[fish]), hn::LoadU(d, y + first));
      const auto reach = hn::Add(hn::Set(d, radius[fish]), hn::LoadU(d, radius + first));
      m_lanes[index] = static_cast<std::uint8_t>(
          bitsOf(d, hn::Lt(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)), hn::Mul(reach, reach))));
    }
  }

  /// Of each word of spans, takes one pair from all that hit, then from those that have more, and so on.
  HWY_NOINLINE void reportHits() {
    const hn::CappedTag<std::uint8_t, 16> d;
    const Slot* slots = m_grid.slot.data();
    Pair* pair = m_pairs.data();
    for (std::size_t base = 0, count = m_count; base < count; base += kWord) {
      std::uint64_t hits = 0;
      for (std::size_t index = 0; index < kWord; index += hn::Lanes(d))
        hits |= bitsOf(d, hn::Ne(hn::LoadU(d, &m_lanes[base + index]), hn::Zero(d))) << index;
      while (hits != 0) {
        for (std::uint64_t round = std::exchange(hits, 0); round != 0; round &= round - 1) {
          const int bit = std::countr_zero(round);
          const std::size_t index = base + bit;
          const unsigned lanes = m_lanes[index];
          const std::uint32_t other = m_first[index] + std::countr_zero(lanes);
          if (HWY_UNLIKELY(other >= m_end[index])) continue;
          *pair++ = {slots[m_fish[index]], slots[other]};
          m_lanes[index] = static_cast<std::uint8_t>(lanes & (lanes - 1));
          hits |= std::uint64_t{(lanes & (lanes - 1)) != 0 ? 1U : 0U} << bit;
        }
      }
    }
    m_sink({m_pairs.data(), pair});
  }

  HWY_NOINLINE void keepRemainders() {
    const hn::RebindToUnsigned<Floats> du;
    const hn::RebindToSigned<Floats> di;
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(du));
    std::size_t kept = 0;
    std::int64_t owed = 0;
    for (std::size_t base = 0, count = m_count; base < count; base += kWord) {
      std::uint64_t longer = 0;
      for (std::size_t index = 0; index < kWord; index += lanes) {
        const auto size =
            hn::BitCast(di, hn::Sub(hn::LoadU(du, &m_end[base + index]), hn::LoadU(du, &m_first[base + index])));
        longer |= bitsOf(di, hn::Gt(size, hn::Set(di, static_cast<std::int32_t>(lanes)))) << index;
      }
      for (; longer != 0; longer &= longer - 1) {
        const std::size_t index = base + std::countr_zero(longer);
        owed += m_end[index] - m_first[index];
        put(kept++, m_fish[index], m_first[index] + lanes, m_end[index]);
      }
    }
    // Only what is past a span's first vector counts, as only that can grow faster than the fish do.
    m_gaveUp = m_gaveUp || owed > m_testsLeft;
    m_testsLeft -= static_cast<std::int64_t>(kept * lanes);
    m_count = m_gaveUp ? 0 : kept;
  }

  const SortedGrid& m_grid;
  const PairSink& m_sink;
  std::int64_t m_testsLeft;
  bool m_gaveUp = false;
  std::size_t m_count = 0;
  // Span n sets m_fish[n] against the fish from m_first[n] to before m_end[n]. Clearing these would cost a small
  // search.
  std::array<std::uint32_t, kBatch> m_fish;
  std::array<std::uint32_t, kBatch> m_first;
  std::array<std::uint32_t, kBatch> m_end;
  std::array<std::uint8_t, kBatch> m_lanes;
  std::array<Pair, 8 * kBatch> m_pairs;
};

}  // namespace

void buildGrid(SortedGrid& grid, const Circles& fish, const World& world) {
  const Slot count = fish.count();
  const std::int32_t cells = chooseLayers(grid, fish, world);
  grid.cellOfSlot.resize(count);
  float above = 0;
  for (const Layer& layer : grid.layers) {
    assignCells(OneFloat(), grid, layer, fish, above, assignCells(Floats(), grid, layer, fish, above, 0));
    above = 2 * layer.largestRadius;
  }

  // A counting sort, in passes whose stores never wait for a load from far away.
  grid.cellStart.assign(cells + 1, 0);
  grid.placeOfSlot.resize(count);
  grid.slot.resize(count);
  std::uint32_t* HWY_RESTRICT start = grid.cellStart.data();
  std::uint32_t* HWY_RESTRICT place = grid.placeOfSlot.data();
  const std::uint32_t* HWY_RESTRICT cellOfSlot = grid.cellOfSlot.data();
  Slot* HWY_RESTRICT slots = grid.slot.data();
  for (Slot slot = 0; slot < count; ++slot) place[slot] = start[cellOfSlot[slot]]++;
  std::exclusive_scan(start, start + cells + 1, start, 0U);
  for (Slot slot = 0; slot < count; ++slot) place[slot] += start[cellOfSlot[slot]];
  for (Slot slot = 0; slot < count; ++slot) slots[place[slot]] = slot;

  const auto gather = [&](std::vector<float>& sorted, const float* HWY_RESTRICT from, float factor) HWY_ATTR {
    sorted.resize(count + SortedGrid::kPadding);
    float* HWY_RESTRICT to = sorted.data();
    for (Slot index = 0; index < count; ++index) to[index] = from[slots[index]] * factor;
  };
  gather(grid.x, fish.x.data(), 1);
  gather(grid.y, fish.y.data(), 1);
  gather(grid.radius, fish.size.data(), 0.5F);
}

bool searchGrid(const SortedGrid& grid, const PairSink& sink, std::int64_t mostTests) {
  return PairSearch(grid, sink, mostTests).run();
}

}  // namespace levelscope::fish::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace levelscope::fish {
namespace {

struct Kernels {
  decltype(&HWY_STATIC_DISPATCH(buildGrid)) build;
  decltype(&HWY_STATIC_DISPATCH(searchGrid)) search;
};

const Kernels& kernelsInUse() {
  // By `Vectors`. Those that were not compiled are null.
  static constexpr std::array kKernels{Kernels{&HWY_STATIC_DISPATCH(buildGrid), &HWY_STATIC_DISPATCH(searchGrid)},
                                       Kernels{HWY_CHOOSE_SSE4(buildGrid), HWY_CHOOSE_SSE4(searchGrid)},
                                       Kernels{HWY_CHOOSE_AVX2(buildGrid), HWY_CHOOSE_AVX2(searchGrid)}};
  const Kernels& wanted = kKernels[static_cast<std::size_t>(vectorsInUse().load())];
  return wanted.build != nullptr ? wanted : kKernels.front();
}

}  // namespace

void FishIndex::reserve(std::size_t mostFish) {
  m_grid.cellStart.reserve(4 * (mostFish + 10 * SortedGrid::kMostClasses));
  m_grid.slot.reserve(mostFish);
  m_grid.cellOfSlot.reserve(mostFish);
  m_grid.placeOfSlot.reserve(mostFish);
  for (std::vector<float>* array : {&m_grid.x, &m_grid.y, &m_grid.radius})
    array->reserve(mostFish + SortedGrid::kPadding);
}

void FishIndex::build(const Circles& fish, const World& world) { kernelsInUse().build(m_grid, fish, world); }
bool FishIndex::findPairs(const PairSink& sink, std::int64_t mostTests) const {
  return kernelsInUse().search(m_grid, sink, mostTests);
}

}  // namespace levelscope::fish
#endif
