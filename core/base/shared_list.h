#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace levelscope {

/// A long list that is copied in constant time. It is kept in chunks, and an edited copy still shares every chunk that
/// the edit did not touch, so an undo step costs little more than what it changed. Reading never copies anything.
template <class T>
class SharedList {
 public:
  static constexpr std::size_t kMostInChunk = 512;

  /// A run of items, never empty. Lists whose chunks have the same `items().data()` share it.
  class Chunk {
   public:
    Chunk(std::shared_ptr<std::vector<T>> items, std::size_t first) : m_items(std::move(items)), m_first(first) {}
    std::span<const T> items() const { return *m_items; }
    /// The places in the list of its first item, and of the one after its last.
    std::size_t first() const { return m_first; }
    std::size_t end() const { return m_first + m_items->size(); }

   private:
    friend SharedList;
    std::shared_ptr<std::vector<T>> m_items;
    std::size_t m_first;
  };

  class Iterator;

  SharedList() = default;
  explicit SharedList(const std::vector<T>& items) { *this = items; }

  /// Goes on sharing the chunks that are as they were, counting from either end of the list.
  SharedList& operator=(const std::vector<T>& items) {
    std::vector<Chunk> made;
    std::size_t done = 0;
    for (const Chunk& chunk : chunks()) {
      for (const std::size_t place : {chunk.first(), chunk.first() + items.size() - size()}) {
        const std::size_t count = chunk.items().size();
        if (place < done || place > items.size() || count > items.size() - place || !holds(chunk, &items[place]))
          continue;
        append(made, std::span(items).subspan(done, place - done));
        made.emplace_back(chunk.m_items, place);
        done = place + count;
        break;
      }
    }
    append(made, std::span(items).subspan(done));
    m_chunks = std::make_shared<std::vector<Chunk>>(std::move(made));
    return *this;
  }

  std::span<const Chunk> chunks() const { return m_chunks ? *m_chunks : std::span<const Chunk>(); }
  std::size_t size() const { return empty() ? 0 : m_chunks->back().end(); }
  bool empty() const { return chunks().empty(); }
  /// Takes a search among the chunks, so iterate where you can.
  const T& operator[](std::size_t place) const { return *Iterator(chunks(), place); }
  const T& front() const { return m_chunks->front().items().front(); }
  const T& back() const { return m_chunks->back().items().back(); }
  Iterator begin() const { return {chunks(), 0}; }
  Iterator end() const { return {chunks(), size()}; }

  std::vector<T> toVector() const {
    std::vector<T> items;
    items.reserve(size());
    for (const Chunk& chunk : chunks()) items.insert(items.end(), chunk.items().begin(), chunk.items().end());
    return items;
  }

  /// The item, for changing. The reference lasts until the list is next changed or copied.
  T& edit(std::size_t place) {
    std::vector<Chunk>& all = owned(m_chunks);
    Chunk& chunk = *std::ranges::upper_bound(all, place, {}, &Chunk::end);
    return owned(chunk.m_items)[place - chunk.first()];
  }

  void push_back(T item) {  // NOLINT(readability-identifier-naming): as std::back_inserter expects.
    std::vector<Chunk>& all = owned(m_chunks);
    if (all.empty() || all.back().items().size() == kMostInChunk)
      all.emplace_back(std::make_shared<std::vector<T>>(), size());
    owned(all.back().m_items).push_back(std::move(item));
  }

  void clear() { m_chunks.reset(); }
  void erase(std::span<const std::uint32_t> places) { patch(places, {}, {}); }

  /// Takes out the items at `removed`, and puts each of `added` in front of the item at the same entry of `before`, or
  /// last for `size()`. All places are those of the list as it was, in rising order; `before` may repeat one.
  void patch(std::span<const std::uint32_t> removed, std::span<const T> added, std::span<const std::uint32_t> before) {
    std::vector<Chunk> made;
    made.reserve(chunks().size() + added.size() / kMostInChunk + 1);
    std::vector<T> loose;
    auto gone = removed.begin();
    std::size_t next = 0;
    for (const Chunk& chunk : chunks()) {
      const bool gains = next < added.size() && (before[next] < chunk.end() || chunk.end() == size());
      if (loose.empty() && !gains && (gone == removed.end() || *gone >= chunk.end())) {
        made.emplace_back(chunk.m_items, made.empty() ? 0 : made.back().end());
        continue;
      }
      for (std::size_t place = chunk.first(); const T& item : chunk.items()) {
        while (next < added.size() && before[next] == place) loose.push_back(added[next++]);
        if (gone != removed.end() && *gone == place) {
          ++gone;
        } else {
          loose.push_back(item);
        }
        ++place;
      }
      // A remnant joins the next chunk, so that the list does not crumble.
      if (loose.size() < kMostInChunk / 4 || chunk.end() == size()) continue;
      append(made, loose);
      loose.clear();
    }
    loose.insert(loose.end(), added.begin() + static_cast<std::ptrdiff_t>(next), added.end());
    append(made, loose);
    m_chunks = std::make_shared<std::vector<Chunk>>(std::move(made));
  }

  /// Quick between versions of one list, since shared chunks are not read.
  bool operator==(const SharedList& other) const {
    return size() == other.size() && std::ranges::all_of(chunks(), [&other](const Chunk& chunk) {
             const Iterator theirs(other.chunks(), chunk.first());
             return &*theirs == chunk.items().data() || holds(chunk, theirs);
           });
  }

 private:
  static bool holds(const Chunk& chunk, auto items) {
    return std::equal(chunk.items().begin(), chunk.items().end(), items);
  }

  /// In as few chunks as will hold them, of even sizes.
  static void append(std::vector<Chunk>& made, std::span<const T> items) {
    for (std::size_t parts = (items.size() + kMostInChunk - 1) / kMostInChunk; parts > 0; --parts) {
      const std::span<const T> part = items.first(items.size() / parts);
      made.emplace_back(std::make_shared<std::vector<T>>(part.begin(), part.end()),
                        made.empty() ? 0 : made.back().end());
      items = items.subspan(part.size());
    }
  }

  template <class Part>
  static Part& owned(std::shared_ptr<Part>& part) {
    if (!part) part = std::make_shared<Part>();
    // Dropping a reference of our own orders the writes to come after the reads of a thread that has just let go.
    if (const std::shared_ptr<Part> held = part; held.use_count() > 2) part = std::make_shared<Part>(*held);
    return *part;
  }

  std::shared_ptr<std::vector<Chunk>> m_chunks;
};

template <class T>
class SharedList<T>::Iterator {
 public:
  using iterator_category = std::random_access_iterator_tag;
  using value_type = T;
  using difference_type = std::ptrdiff_t;
  using pointer = const T*;
  using reference = const T&;

  Iterator() = default;
  Iterator(std::span<const Chunk> chunks, std::size_t place) : m_chunks(chunks), m_place(place) { find(); }

  const T& operator*() const { return m_items[m_place - m_first]; }
  const T* operator->() const { return &**this; }
  const T& operator[](std::ptrdiff_t steps) const { return *(*this + steps); }

  Iterator& operator+=(std::ptrdiff_t steps) {
    m_place += static_cast<std::size_t>(steps);
    if (m_place - m_first >= m_items.size()) find();
    return *this;
  }
  Iterator& operator-=(std::ptrdiff_t steps) { return *this += -steps; }
  Iterator& operator++() { return *this += 1; }
  Iterator& operator--() { return *this -= 1; }
  Iterator operator++(int) { return std::exchange(*this, *this + 1); }
  Iterator operator--(int) { return std::exchange(*this, *this - 1); }
  friend Iterator operator+(Iterator from, std::ptrdiff_t steps) { return from += steps; }
  friend Iterator operator+(std::ptrdiff_t steps, Iterator from) { return from += steps; }
  friend Iterator operator-(Iterator from, std::ptrdiff_t steps) { return from -= steps; }
  std::ptrdiff_t operator-(const Iterator& other) const { return static_cast<std::ptrdiff_t>(m_place - other.m_place); }
  bool operator==(const Iterator& other) const { return m_place == other.m_place; }
  auto operator<=>(const Iterator& other) const { return m_place <=> other.m_place; }

 private:
  void find() {
    const auto after = std::ranges::upper_bound(m_chunks, m_place, {}, &Chunk::first);
    if (after == m_chunks.begin()) return;
    m_items = (after - 1)->items();
    m_first = (after - 1)->first();
  }

  std::span<const Chunk> m_chunks;
  std::span<const T> m_items;
  std::size_t m_first = 0;
  std::size_t m_place = 0;
};

}  // namespace levelscope
