// Highway compiles this file once for each instruction set, and picks the best when it first runs.
#include "core/fish/fish_index.h"

#include <bit>
#include <limits>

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
  constexpr float kThinnestRow = 20;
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
  for (float cap = 2 * sizes.sum / static_cast<float>(fish.count()); placed < fish.count(); cap *= 4) {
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

/// The vector form of SortedGrid::indexOf.
template <class D>
HWY_INLINE auto indexOf(D d, hn::Vec<D> offset, float perCell, std::int32_t count) {
  const auto clamped =
      hn::Min(hn::Max(hn::Mul(offset, hn::Set(d, perCell)), hn::Zero(d)), hn::Set(d, static_cast<float>(count - 1)));
  return hn::ConvertTo(hn::RebindToSigned<D>(), clamped);
}

template <class D>
HWY_INLINE auto cellOf(D d, const SortedGrid& grid, const Layer& layer, hn::Vec<D> x, hn::Vec<D> y) {
  const hn::RebindToSigned<D> di;
  const auto row = indexOf(d, hn::Sub(y, hn::Set(d, grid.top)), layer.perRow, layer.rows);
  const auto column = indexOf(d, hn::Sub(x, hn::Set(d, grid.left)), layer.perColumn, layer.columns);
  return hn::Add(hn::Add(hn::Mul(row, hn::Set(di, layer.columns)), column), hn::Set(di, layer.firstCell));
}

/// Gives the layer's cell to each fish that is larger than `above`. Returns where whole vectors ran out.
template <class D>
std::size_t assignCells(D d, SortedGrid& grid, const Layer layer, const Circles fish, float above, std::size_t index) {
  const hn::RebindToSigned<D> di;
  std::int32_t* HWY_RESTRICT cells = grid.cellOfSlot.data();
  for (; index + hn::Lanes(d) <= fish.count(); index += hn::Lanes(d)) {
    const auto larger = hn::RebindMask(di, hn::Gt(hn::LoadU(d, &fish.size[index]), hn::Set(d, above)));
    const auto cell = cellOf(d, grid, layer, hn::LoadU(d, &fish.x[index]), hn::LoadU(d, &fish.y[index]));
    hn::StoreU(hn::IfThenElse(larger, cell, hn::LoadU(di, cells + index)), di, cells + index);
  }
  return index;
}

/// Notes which lanes of each test overlapped without branching on them, and turns those notes into pairs in batches.
class PairSearch {
 public:
  PairSearch(const SortedGrid& grid, const PairSink& sink) : m_grid(grid), m_sink(sink) {}

  void run() {
    for (std::size_t index = 0; index < m_grid.layers.size(); ++index) {
      searchWithin(m_grid.layers[index]);
      for (std::size_t smaller = 0; smaller < index; ++smaller)
        searchBetween(m_grid.layers[index], m_grid.layers[smaller]);
    }
    flush(m_next);
  }

 private:
  static constexpr std::uint32_t kBlock = 256;
  static constexpr std::size_t kBatch = 512;

  struct Hits {
    std::uint32_t fish;
    std::uint32_t first;
    std::uint32_t lanes;
  };

  std::uint32_t beginOf(const Layer& layer) const { return m_grid.cellStart[layer.firstCell]; }
  std::uint32_t endOf(const Layer& layer) const {
    return m_grid.cellStart[layer.firstCell + layer.rows * layer.columns];
  }

  HWY_INLINE Hits* testVector(Hits* next, std::uint32_t fish, std::uint32_t first, std::uint32_t end) const {
    const Floats d;
    const auto dx = hn::Sub(hn::Set(d, m_x[fish]), hn::LoadU(d, m_x + first));
    const auto dy = hn::Sub(hn::Set(d, m_y[fish]), hn::LoadU(d, m_y + first));
    const auto reach = hn::Add(hn::Set(d, m_radius[fish]), hn::LoadU(d, m_radius + first));
    std::array<std::uint8_t, 8> bits;
    hn::StoreMaskBits(d, hn::Lt(hn::Add(hn::Mul(dx, dx), hn::Mul(dy, dy)), hn::Mul(reach, reach)), bits.data());
    const std::uint32_t lanes = bits[0] & ((1U << std::min(end - first, 8U)) - 1);
    *next = {fish, first, lanes};
    return next + (lanes != 0 ? 1 : 0);
  }

  HWY_INLINE Hits* testSpan(Hits* next, std::uint32_t fish, std::uint32_t first, std::uint32_t end) {
    const auto lanes = static_cast<std::uint32_t>(hn::Lanes(Floats()));
    do {
      next = testVector(next, fish, first, end);
      if (HWY_UNLIKELY(next == m_hits.data() + kBatch)) next = flush(next);
      first += lanes;
    } while (HWY_UNLIKELY(first < end));
    return next;
  }

  /// Each fish meets those after it in its own row, and those near it in the next, so no pair comes twice.
  void searchWithin(const Layer layer) {
    const Floats d;
    const hn::RebindToSigned<Floats> di;
    const std::uint32_t* start = m_grid.cellStart.data();
    std::array<std::int32_t, kBlock> firstCells{};
    std::array<std::int32_t, kBlock> lastCells{};
    Hits* next = m_next;
    for (std::uint32_t block = beginOf(layer); block < endOf(layer); block += kBlock) {
      const std::uint32_t count = std::min(kBlock, endOf(layer) - block);
      for (std::size_t index = 0; index < count; index += hn::Lanes(d)) {
        const auto x = hn::LoadU(d, m_x + block + index);
        const auto y = hn::LoadU(d, m_y + block + index);
        const auto reach = hn::Mul(hn::Add(hn::LoadU(d, m_radius + block + index), hn::Set(d, layer.largestRadius)),
                                   hn::Set(d, 1.0001F));
        hn::StoreU(cellOf(d, m_grid, layer, hn::Sub(x, reach), y), di, &firstCells[index]);
        hn::StoreU(cellOf(d, m_grid, layer, hn::Add(x, reach), y), di, &lastCells[index]);
      }
      for (std::uint32_t index = 0; index < count; ++index) {
        const std::uint32_t fish = block + index;
        next = testSpan(next, fish, fish + 1, start[lastCells[index] + 1]);
        next =
            testSpan(next, fish, start[firstCells[index] + layer.columns], start[lastCells[index] + layer.columns + 1]);
      }
    }
    m_next = next;
  }

  void searchBetween(const Layer& larger, const Layer smaller) {
    Hits* next = m_next;
    for (std::uint32_t fish = beginOf(larger); fish < endOf(larger); ++fish) {
      m_grid.forEachSpan(smaller, m_x[fish], m_y[fish], m_radius[fish] + smaller.largestRadius,
                         [&](std::uint32_t first, std::uint32_t end)
                             HWY_ATTR { next = testSpan(next, fish, first, end); });
    }
    m_next = next;
  }

  /// Takes one pair from every note, then from those that have more, and so on.
  HWY_NOINLINE Hits* flush(Hits* end) {
    const Slot* slots = m_grid.slot.data();
    Pair* pair = m_pairs.data();
    while (end != m_hits.data()) {
      Hits* kept = m_hits.data();
      for (const Hits* each = m_hits.data(); each != end; ++each) {
        const Hits hits = *each;
        *pair++ = {slots[hits.fish], slots[hits.first + std::countr_zero(hits.lanes)]};
        *kept = {hits.fish, hits.first, hits.lanes & (hits.lanes - 1)};
        kept += kept->lanes != 0 ? 1 : 0;
      }
      end = kept;
    }
    m_sink({m_pairs.data(), pair});
    return end;
  }

  const SortedGrid& m_grid;
  const PairSink& m_sink;
  const float* const m_x = m_grid.x.data();
  const float* const m_y = m_grid.y.data();
  const float* const m_radius = m_grid.radius.data();
  std::array<Hits, kBatch> m_hits;
  std::array<Pair, 8 * kBatch> m_pairs;
  Hits* m_next = m_hits.data();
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

  // A counting sort. The counts sit one cell late, so that placing the fish leaves each cell's start behind.
  grid.cellStart.assign(cells + 2, 0);
  std::uint32_t* HWY_RESTRICT start = grid.cellStart.data() + 1;
  const std::int32_t* HWY_RESTRICT cellOfSlot = grid.cellOfSlot.data();
  for (Slot slot = 0; slot < count; ++slot) ++start[cellOfSlot[slot]];
  std::uint32_t total = 0;
  for (std::int32_t cell = 0; cell <= cells; ++cell) total += std::exchange(start[cell], total);
  grid.slot.resize(count);
  Slot* HWY_RESTRICT slots = grid.slot.data();
  for (Slot slot = 0; slot < count; ++slot) slots[start[cellOfSlot[slot]]++] = slot;

  const auto gather = [&](std::vector<float>& sorted, const float* HWY_RESTRICT from, float factor) HWY_ATTR {
    sorted.resize(count + SortedGrid::kPadding);
    float* HWY_RESTRICT to = sorted.data();
    for (Slot index = 0; index < count; ++index) to[index] = from[slots[index]] * factor;
  };
  gather(grid.x, fish.x.data(), 1);
  gather(grid.y, fish.y.data(), 1);
  gather(grid.radius, fish.size.data(), 0.5F);
}

void searchGrid(const SortedGrid& grid, const PairSink& sink) { PairSearch(grid, sink).run(); }

}  // namespace levelscope::fish::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace levelscope::fish {

HWY_EXPORT(buildGrid);
HWY_EXPORT(searchGrid);

void FishIndex::reserve(std::size_t mostFish) {
  m_grid.cellStart.reserve(4 * (mostFish + 10 * SortedGrid::kMostClasses));
  m_grid.slot.reserve(mostFish);
  m_grid.cellOfSlot.reserve(mostFish);
  for (std::vector<float>* array : {&m_grid.x, &m_grid.y, &m_grid.radius})
    array->reserve(mostFish + SortedGrid::kPadding);
}

void FishIndex::build(const Circles& fish, const World& world) { HWY_DYNAMIC_DISPATCH(buildGrid)(m_grid, fish, world); }
void FishIndex::findPairs(const PairSink& sink) const { HWY_DYNAMIC_DISPATCH(searchGrid)(m_grid, sink); }

}  // namespace levelscope::fish
#endif
