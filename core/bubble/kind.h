#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace levelscope::bubble {

enum class Kind : std::uint8_t { Red, Green, Blue, Yellow, Purple, Orange, White, Black, Stone, Bomb, Rainbow, Empty };

constexpr int kColourCount = 8;
constexpr int kKindCount = 11;  ///< Without Empty.
constexpr std::string_view kKindLetters = "RGBYPOWK#*?.";

/// Bit n stands for colour n.
using ColourSet = std::uint8_t;

constexpr int indexOf(Kind kind) { return static_cast<int>(kind); }
constexpr Kind kindAt(int index) { return static_cast<Kind>(index); }
constexpr bool isColour(Kind kind) { return indexOf(kind) < kColourCount; }
constexpr char letterOf(Kind kind) { return kKindLetters[indexOf(kind)]; }
constexpr ColourSet setOf(Kind kind) { return static_cast<ColourSet>(isColour(kind) ? 1 << indexOf(kind) : 0); }

constexpr std::optional<Kind> kindOf(char letter) {
  const std::size_t index = kKindLetters.find(letter);
  return index == std::string_view::npos ? std::nullopt : std::optional(static_cast<Kind>(index));
}

constexpr ColourSet coloursIn(std::string_view letters) {
  ColourSet colours = 0;
  for (const char letter : letters) colours |= setOf(kindOf(letter).value_or(Kind::Empty));
  return colours;
}

constexpr std::string_view nameOf(Kind kind) {
  constexpr std::array<std::string_view, kKindCount + 1> kNames{
      "red", "green", "blue", "yellow", "purple", "orange", "white", "black", "stone", "bomb", "rainbow", "empty"};
  return kNames[indexOf(kind)];
}

}  // namespace levelscope::bubble
