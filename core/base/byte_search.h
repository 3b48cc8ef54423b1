#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

// Searches for any of a few bytes. They go by blocks, which compilers turn into vector instructions: the standard
// library's take several times as long over a large file.
namespace levelscope {

template <char... Wanted>
constexpr std::uint8_t isAnyOf(char byte) {
  return (... | static_cast<std::uint8_t>(byte == Wanted));
}

template <char... Wanted>
std::size_t countOf(std::string_view text) {
  constexpr std::size_t kBlock = 128;
  std::size_t count = 0;
  for (; text.size() >= kBlock; text.remove_prefix(kBlock)) {
    std::uint8_t inBlock = 0;
    for (std::size_t place = 0; place < kBlock; ++place) inBlock += isAnyOf<Wanted...>(text[place]);
    count += inBlock;
  }
  for (const char byte : text) count += isAnyOf<Wanted...>(byte);
  return count;
}

/// The size of the text if there is none.
template <char... Wanted>
std::size_t firstOf(std::string_view text, std::size_t from = 0) {
  constexpr std::size_t kBlock = 64;
  while (from < text.size()) {
    for (const std::size_t end = std::min(from + kBlock, text.size()); from < end; ++from) {
      if (isAnyOf<Wanted...>(text[from]) != 0) return from;
    }
    for (; from + kBlock <= text.size(); from += kBlock) {
      std::uint8_t inBlock = 0;
      for (std::size_t place = 0; place < kBlock; ++place) inBlock += isAnyOf<Wanted...>(text[from + place]);
      if (inBlock != 0) break;
    }
  }
  return text.size();
}

}  // namespace levelscope
