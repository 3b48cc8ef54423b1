#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/bubble/grid.h"

namespace levelscope::bubble {

/// The word count of bits that are sized when the board is known.
constexpr std::size_t kAnySize = 0;

/// A set of cells. With a fixed word count the stride must be under 63, and the loops unroll into registers.
template <std::size_t WordCount>
class Bits {
 public:
  using Word = std::uint64_t;
  static constexpr bool kFixed = WordCount != kAnySize;

  static bool fits(const Grid& grid) {
    return !kFixed || (grid.cellCount() <= static_cast<Cell>(64 * WordCount) && grid.stride() < 63);
  }

  explicit Bits(const Grid& grid) {
    if constexpr (!kFixed) m_words.resize(grid.cellCount() / 64 + 1);
  }

  /// One past the last cell that it has room for.
  Cell capacity() const { return static_cast<Cell>(64 * m_words.size()); }
  bool has(Cell cell) const { return (m_words[wordOf(cell)] & bitOf(cell)) != 0; }
  void add(Cell cell) { m_words[wordOf(cell)] |= bitOf(cell); }
  void addRun(Cell first, int count) {
    for (const Cell end = first + count; first < end; first = (first | 63) + 1) {
      const Word upward = ~(bitOf(first) - 1);
      m_words[wordOf(first)] |= wordOf(end) == wordOf(first) ? upward & (bitOf(end) - 1) : upward;
    }
  }
  void remove(Cell cell) { m_words[wordOf(cell)] &= ~bitOf(cell); }

  /// The set of just this cell, the same size as this one. No word is indexed, so that all stay in registers.
  [[gnu::always_inline]] Bits only(Cell cell) const {
    return mapped([cell](std::size_t index) { return index == wordOf(cell) ? bitOf(cell) : 0; });
  }
  Bits none() const {
    return mapped([](std::size_t) { return Word{0}; });
  }

  [[gnu::always_inline]] Bits operator|(const Bits& other) const {
    return mapped([&](std::size_t i) { return m_words[i] | other.m_words[i]; });
  }
  [[gnu::always_inline]] Bits operator&(const Bits& other) const {
    return mapped([&](std::size_t i) { return m_words[i] & other.m_words[i]; });
  }
  [[gnu::always_inline]] Bits operator-(const Bits& other) const {
    return mapped([&](std::size_t i) { return m_words[i] & ~other.m_words[i]; });
  }

  [[gnu::always_inline]] bool meets(const Bits& other) const {
    Word common = 0;
    forEachIndex([&](std::size_t index) { common |= m_words[index] & other.m_words[index]; });
    return common != 0;
  }
  bool any() const {
    if constexpr (kFixed) {
      return meets(*this);
    } else {
      return std::ranges::any_of(m_words, [](Word word) { return word != 0; });
    }
  }
  bool operator==(const Bits& other) const {
    Word differing = 0;
    forEachIndex([&](std::size_t index) { differing |= m_words[index] ^ other.m_words[index]; });
    return differing == 0;
  }

  int count() const {
    int total = 0;
    forEachIndex([&](std::size_t index) { total += std::popcount(m_words[index]); });
    return total;
  }

  /// One past the last cell.
  Cell end() const {
    std::size_t index = m_words.size() - 1;
    while (index > 0 && m_words[index] == 0) --index;
    return static_cast<Cell>(64 * index + std::bit_width(m_words[index]));
  }
  std::span<const Word> words() const { return m_words; }
  /// Takes the cells of another set of this grid, and visits those that are new until `visit` returns false.
  void replaceWith(std::span<const Word> others, auto visit) {
    bool wanted = true;
    for (std::size_t index = 0; index < std::min(m_words.size(), others.size()); ++index) {
      for (Word fresh = others[index] & ~m_words[index]; fresh != 0 && wanted; fresh &= fresh - 1)
        wanted = visit(static_cast<Cell>(64 * index) + std::countr_zero(fresh));
      m_words[index] = others[index];
    }
  }
  /// Mixes the cells into a running hash.
  Word mixedInto(Word hash) const {
    for (const Word word : m_words) hash = (std::rotl(hash, 29) ^ word) * 0x9e37'79b9'7f4a'7c15;
    return hash;
  }

  void forEach(auto visit) const {
    forEachWhile([&](Cell cell) {
      visit(cell);
      return true;
    });
  }
  /// Visits cells in rising order until `visit` returns false.
  void forEachWhile(auto visit) const {
    for (std::size_t index = 0; index < m_words.size(); ++index) {
      for (Word word = m_words[index]; word != 0; word &= word - 1) {
        if (!visit(static_cast<Cell>(64 * index) + std::countr_zero(word))) return;
      }
    }
  }

  /// The cells beside any of these, guards included.
  [[gnu::always_inline]] Bits neighbours(int stride) const {
    if constexpr (kFixed) {
      // A row's two neighbours in the next row are one shift of a pair.
      const Bits right = raised(1);
      const Bits left = lowered(1);
      return right | left | (*this | right).raised(stride) | (*this | left).lowered(stride);
    } else {
      return mapped([&](std::size_t index) { return neighboursWord(index, stride); });
    }
  }
  Bits spread(int stride) const { return *this | neighbours(stride); }

  /// These cells, and all that is joined to them through `through`.
  [[gnu::always_inline]] Bits flooded(const Bits& through, int stride) const {
    Bits reached = *this;
    if constexpr (kFixed) {
      for (Bits fresh = *this; fresh.any(); reached = reached | fresh)
        fresh = (fresh.neighbours(stride) & through) - reached;
    } else {
      reached.floodByWords(through, stride);
    }
    return reached;
  }

 private:
  static std::size_t wordOf(Cell cell) { return static_cast<std::size_t>(cell) / 64; }
  static Word bitOf(Cell cell) { return Word{1} << (static_cast<unsigned>(cell) % 64); }

  // Left to itself, a compiler calls these, and the words go through memory at several times the cost.
  [[gnu::always_inline]] void forEachIndex(auto visit) const {
    if constexpr (kFixed) {
      visitEach(visit, std::make_index_sequence<WordCount>());
    } else {
      for (std::size_t index = 0; index < m_words.size(); ++index) visit(index);
    }
  }
  template <std::size_t... Index>
  [[gnu::always_inline]] static void visitEach(auto visit, std::index_sequence<Index...> /*count*/) {
    (visit(Index), ...);
  }

  [[gnu::always_inline]] Bits mapped(auto wordAt) const {
    Bits result = *this;
    forEachIndex([&](std::size_t index) { result.m_words[index] = wordAt(index); });
    return result;
  }

  // An index before the first word wraps round, and so is out of range as well.
  Word wordOrZero(std::size_t index) const { return index < m_words.size() ? m_words[index] : 0; }

  // By 1 to 63 bits.
  [[gnu::always_inline]] Bits raised(unsigned bits) const {
    return mapped([&](std::size_t i) { return m_words[i] << bits | wordOrZero(i - 1) >> (64 - bits); });
  }
  [[gnu::always_inline]] Bits lowered(unsigned bits) const {
    return mapped([&](std::size_t i) { return m_words[i] >> bits | wordOrZero(i + 1) << (64 - bits); });
  }

  Word shiftedBothWays(std::size_t index, unsigned shift) const {
    const std::size_t words = shift / 64;
    const unsigned bits = shift % 64;
    const Word straight = wordOrZero(index - words) << bits | wordOrZero(index + words) >> bits;
    if (bits == 0) return straight;
    return straight | wordOrZero(index - words - 1) >> (64 - bits) | wordOrZero(index + words + 1) << (64 - bits);
  }

  Word neighboursWord(std::size_t index, int stride) const {
    return shiftedBothWays(index, 1) | shiftedBothWays(index, stride) | shiftedBothWays(index, stride + 1);
  }

  /// The seeds, and all that runs of `through` join to them within one word.
  static Word filled(Word seeds, Word through) {
    Word up = through;
    Word down = through;
    for (unsigned shift = 1; shift < 64; shift *= 2) {
      seeds |= (seeds << shift & up) | (seeds >> shift & down);
      up &= up << shift;
      down &= down >> shift;
    }
    return seeds;
  }

  // On a large board, only the words next to one that grew are looked at again.
  void floodByWords(const Bits& through, int stride) {
    const std::size_t rowWords = static_cast<std::size_t>(stride) / 64;
    std::vector<std::size_t> waiting;
    std::vector<std::uint8_t> isWaiting(m_words.size());
    const auto wakeAround = [&](std::size_t index) {
      for (const std::size_t other : {index, index - 1, index + 1, index - rowWords, index + rowWords,
                                      index - rowWords - 1, index + rowWords + 1}) {
        if (other < m_words.size() && isWaiting[other] == 0 && (through.m_words[other] & ~m_words[other]) != 0) {
          isWaiting[other] = 1;
          waiting.push_back(other);
        }
      }
    };
    for (std::size_t index = 0; index < m_words.size(); ++index) {
      if (m_words[index] != 0) wakeAround(index);
    }
    for (std::size_t head = 0; head < waiting.size(); ++head) {  // NOLINT(modernize-loop-convert): the list grows
      const std::size_t index = waiting[head];
      isWaiting[index] = 0;
      const Word fresh = neighboursWord(index, stride) & through.m_words[index] & ~m_words[index];
      if (fresh == 0) continue;
      m_words[index] |= filled(fresh, through.m_words[index]);
      wakeAround(index);
    }
  }

  std::conditional_t<kFixed, std::array<Word, WordCount>, std::vector<Word>> m_words{};
};

}  // namespace levelscope::bubble
