#include "core/bubble/row_text.h"

#include "core/base/field.h"

namespace levelscope::bubble {

namespace {

/// Nothing if the text has more in it than capitals, spaces and marks that are in their place.
std::optional<std::vector<Kind>> readPlainKinds(std::string_view text) {
  static constexpr auto kKindsByLetter = [] {
    std::array<std::optional<Kind>, 256> kinds{};
    for (const char letter : kKindLetters) kinds[static_cast<unsigned char>(letter)] = kindOf(letter);
    return kinds;
  }();
  std::vector<Kind> kinds;
  kinds.reserve(std::min<std::size_t>(text.size(), kMostColumns));
  for (const char letter : text) {
    if (const auto kind = kKindsByLetter[static_cast<unsigned char>(letter)]) {
      kinds.push_back(*kind);
    } else if (letter == kMarkLetter && !kinds.empty() && withMark(kinds.back()) != kinds.back()) {
      kinds.back() = withMark(kinds.back());
    } else if (letter != ' ') {
      return std::nullopt;
    }
  }
  return kinds;
}

}  // namespace

Result<std::vector<Kind>> readKinds(std::string_view text) {
  if (auto kinds = readPlainKinds(text)) return std::move(*kinds);
  static const std::string kAlphabet = std::string(kKindLetters) + kMarkLetter;
  static const FieldInfo kLetters{.alphabet = kAlphabet, .defaultValue = std::string()};
  const auto clean = kLetters.validated(std::string(text));
  if (!clean) return failure("{}", clean.error());
  if (auto kinds = readPlainKinds(std::get<std::string>(*clean))) return std::move(*kinds);
  return failure("holds a stray '{}', expected it only once after a bubble, which it marks", kMarkLetter);
}

std::string writeKinds(std::span<const Kind> kinds) {
  std::string text(2 * kinds.size(), ' ');
  for (std::size_t index = 0; index < kinds.size(); ++index) {
    text[2 * index] = letterOf(kinds[index]);
    if (isMarked(kinds[index])) text[2 * index + 1] = kMarkLetter;
  }
  if (text.ends_with(' ')) text.pop_back();
  return text;
}

std::string rowText(const Board& board, int row) {
  const Grid& grid = board.grid();
  std::vector<Kind> kinds;
  kinds.reserve(grid.columns());
  grid.forEachInRow(row, [&](Cell cell) { kinds.push_back(board.at(cell)); });
  return std::string(grid.isShifted(row) ? 1 : 0, ' ') + writeKinds(kinds);
}

}  // namespace levelscope::bubble
