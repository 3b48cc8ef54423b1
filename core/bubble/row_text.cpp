#include "core/bubble/row_text.h"

#include "core/base/field.h"

namespace levelscope::bubble {

Result<std::vector<Kind>> readKinds(std::string_view text) {
  static const std::string kAlphabet = std::string(kKindLetters) + kMarkLetter;
  static const FieldInfo kLetters{.alphabet = kAlphabet, .defaultValue = std::string()};
  const auto clean = kLetters.validated(std::string(text));
  if (!clean) return failure("{}", clean.error());
  std::vector<Kind> kinds;
  for (const char letter : std::get<std::string>(*clean)) {
    if (const auto kind = kindOf(letter)) {
      kinds.push_back(*kind);
    } else if (kinds.empty() || withMark(kinds.back()) == kinds.back()) {
      return failure("holds a stray '{}', expected it only once after a bubble, which it marks", kMarkLetter);
    } else {
      kinds.back() = withMark(kinds.back());
    }
  }
  return kinds;
}

std::string writeKinds(std::span<const Kind> kinds) {
  std::string text;
  for (const Kind kind : kinds) text.append({letterOf(kind), isMarked(kind) ? kMarkLetter : ' '});
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

std::string rowText(const Board& board, int row) {
  const Grid& grid = board.grid();
  return std::string(grid.isShifted(row) ? 1 : 0, ' ') +
         writeKinds(std::span(board.kinds()).subspan(grid.rowStart(row), grid.columnsIn(row)));
}

}  // namespace levelscope::bubble
