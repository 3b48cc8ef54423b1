#include "core/bubble/atlas.h"

#include <list>

namespace levelscope::bubble {
namespace {

constexpr std::size_t kCacheBytes = 96U << 20U;
constexpr int kRayRows = 48;
constexpr int kMostTables = 26;

/// A table grows with the height, and a board that scrolls or descends needs one for every row.
template <std::size_t WordCount>
bool hasTables(const BubbleLevel& level) {
  const bool moves = level.rules.scrollGap > 0 || level.rules.descendEvery > 0;
  return WordCount != kAnySize && level.shape.height <= (moves ? kMostTables : kRayRows);
}

}  // namespace

template <std::size_t WordCount>
std::shared_ptr<const Atlas<WordCount>> Atlas<WordCount>::shared(const BubbleLevel& level) {
  using Key = std::tuple<Shape, double, Aim, bool>;
  struct Entry {
    Key key;
    std::shared_ptr<const Atlas> atlas;
  };
  const Key key{level.shape, level.rules.contact, level.rules.lowestAim(), hasTables<WordCount>(level)};
  thread_local std::pair<Key, std::weak_ptr<const Atlas>> last;
  if (auto atlas = last.first == key ? last.second.lock() : nullptr) return atlas;

  static std::mutex mutex;
  static std::list<Entry> recent;
  const std::scoped_lock lock(mutex);
  if (const auto found = std::ranges::find(recent, key, &Entry::key); found != recent.end()) {
    recent.splice(recent.begin(), recent, found);
  } else {
    constexpr std::size_t kBareBytes = 16U << 10U;
    std::size_t bytes = 0;
    recent.remove_if([&](const Entry& entry) { return (bytes += kBareBytes + entry.atlas->m_bytes) > kCacheBytes; });
    recent.push_front({key, std::make_shared<const Atlas>(level)});
  }
  last = {key, recent.front().atlas};
  return recent.front().atlas;
}

template <std::size_t WordCount>
Atlas<WordCount>::Atlas(const BubbleLevel& level)
    : m_shape(level.shape),
      m_rules(level.rules),
      m_reach(std::min(level.shape.height, kRayRows)),
      m_tables(hasTables<WordCount>(level) ? level.shape.height + 1 : 0) {}

template <std::size_t WordCount>
template <class Part>
const Part& Atlas<WordCount>::built(Lazy<Part>& lazy, auto build) const {
  if (const Part* part = lazy.ready.load(std::memory_order_acquire)) return *part;
  const std::scoped_lock lock(lazy.building);
  if (!lazy.owned) {
    lazy.owned = build();
    m_bytes += lazy.owned->memoryBytes();
    lazy.ready.store(lazy.owned.get(), std::memory_order_release);
  }
  return *lazy.owned;
}

template <std::size_t WordCount>
const Rays& Atlas<WordCount>::rays(int height) const {
  const int odd = (m_reach - height) & 1;
  return built(m_rays[odd], [&] {
    Shape shape = m_shape;
    shape.height = m_reach - odd;
    return std::make_unique<const Rays>(shape, m_rules);
  });
}

template <std::size_t WordCount>
const LandingTable<WordCount>* Atlas<WordCount>::table(int height) const {
  if (m_tables.empty()) return nullptr;
  return &built(m_tables[height], [&] {
    return std::make_unique<const LandingTable<WordCount>>(m_shape.grid(), m_rules,
                                                           Rays::View(rays(height), height, height));
  });
}

template class Atlas<2>;
template class Atlas<5>;
template class Atlas<8>;
template class Atlas<kAnySize>;

}  // namespace levelscope::bubble
