#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/words.h"

namespace levelscope::bubble {

/// What a cell holds. `Random` becomes a colour when play starts. Any bubble may also carry a mark, which is a bit of
/// its kind, so that it goes wherever the bubble does: compare `unmarked(kind)` where the mark should not count.
enum class Kind : std::uint8_t {
  Red,
  Green,
  Blue,
  Yellow,
  Purple,
  Orange,
  White,
  Black,
  Stone,
  Bomb,
  Rainbow,
  Random,
  Empty
};

constexpr int kColourCount = 8;
constexpr int kKindCount = 12;  ///< Without Empty.
constexpr std::string_view kKindLetters = "RGBYPOWK#*?%.";
constexpr char kMarkLetter = '!';
constexpr int kMarkBit = 16;

/// Bit n stands for colour n.
using ColourSet = std::uint8_t;

/// The same with or without a mark.
constexpr int indexOf(Kind kind) { return static_cast<int>(kind) & ~kMarkBit; }
constexpr Kind kindAt(int index) { return static_cast<Kind>(index); }
constexpr bool isMarked(Kind kind) { return (static_cast<int>(kind) & kMarkBit) != 0; }
constexpr Kind unmarked(Kind kind) { return kindAt(indexOf(kind)); }
/// An empty cell takes no mark.
constexpr Kind withMark(Kind kind, bool mark = true) {
  return mark && kind != Kind::Empty ? kindAt(indexOf(kind) | kMarkBit) : unmarked(kind);
}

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

/// Such as "red" or "marked red", in English.
constexpr std::string_view nameOf(Kind kind) {
  constexpr std::array kPlain{phrase("red"),     phrase("green"),  phrase("blue"),  phrase("yellow"), phrase("purple"),
                              phrase("orange"),  phrase("white"),  phrase("black"), phrase("stone"),  phrase("bomb"),
                              phrase("rainbow"), phrase("random"), phrase("empty")};
  constexpr std::array kMarked{phrase("marked red"),    phrase("marked green"),   phrase("marked blue"),
                               phrase("marked yellow"), phrase("marked purple"),  phrase("marked orange"),
                               phrase("marked white"),  phrase("marked black"),   phrase("marked stone"),
                               phrase("marked bomb"),   phrase("marked rainbow"), phrase("marked random")};
  return isMarked(kind) ? kMarked[indexOf(kind)] : kPlain[indexOf(kind)];
}

}  // namespace levelscope::bubble
