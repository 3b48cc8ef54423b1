#include "core/bubble/patch_text.h"

#include "core/base/text.h"
#include "core/bubble/row_text.h"

namespace levelscope::bubble {
namespace {

constexpr std::size_t kMostTextBytes = 4U << 20U;
constexpr int kPaddingCells = 2;
constexpr std::size_t kNowhere = std::string_view::npos;

/// Undoes what chats and word processors do to plain characters.
std::string plainText(std::string_view text) {
  static const std::vector<std::pair<std::string_view, std::string_view>> kSpellings{
      {"\r\n", "\n"},  {"\r", "\n"},    {"\\", ""},      {"`", ""},      {"\u2028", "\n"},
      {"\u00a0", " "}, {"\u202f", " "}, {"\u3000", " "}, {"\u200b", ""}, {"\ufeff", ""},
      {"\ufe0f", ""},  {"…", "..."},    {"•", "*"},      {"“", "\""},    {"”", "\""},
      {"🔴", "R"},     {"🟢", "G"},     {"🔵", "B"},     {"🟡", "Y"},    {"🟣", "P"},
      {"🟠", "O"},     {"⚪", "W"},     {"⚫", "K"},     {"💣", "*"},    {"🌈", "?"}};
  std::string plain;
  while (!text.empty()) {
    const char first = text[0];
    const bool ordinary = first >= ' ' && first <= 'Z';
    const auto found = ordinary ? kSpellings.end() : std::ranges::find_if(kSpellings, [&](const auto& spelling) {
      return text.starts_with(spelling.first);
    });
    plain += found == kSpellings.end() ? text.substr(0, 1) : found->second;
    text.remove_prefix(found == kSpellings.end() ? 1 : found->first.size());
  }
  return plain;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != kNowhere; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

/// Its lines, or the quoted rows of a piece of a level file.
std::vector<std::string_view> candidateLines(std::string_view text) {
  constexpr std::string_view kKey = "\"rows\"";
  if (const std::size_t key = text.find(kKey); key != kNowhere) {
    text = text.substr(key + kKey.size(), text.find(']', key) - key - kKey.size());
  } else if (const std::size_t start = text.find_first_not_of(" \t\n["); start == kNowhere || text[start] != '"') {
    return splitAt(text, '\n');
  }
  const std::vector<std::string_view> parts = splitAt(text, '"');
  std::vector<std::string_view> lines;
  for (std::size_t index = 1; index < parts.size(); index += 2)
    lines.push_back(trimmed(parts[index]).empty() ? "." : parts[index]);
  return lines;
}

struct TextRow {
  int line = 0;
  int indent = 0;
  bool spaced = false;  ///< Two or more characters, each on its own.
  bool talk = false;    ///< Has a word in it, though it may be one such as "ok" that could be a row.
  Result<std::vector<Kind>> kinds;
};

bool isSpaced(std::string_view text) {
  int characters = 0;
  for (bool afterGap = true; !text.empty(); text.remove_prefix(firstCharacter(text).size())) {
    const bool gap = text[0] == ' ' || text[0] == kMarkLetter;
    if (!gap && !afterGap) return false;
    characters += gap ? 0 : 1;
    afterGap = gap;
  }
  return characters > 1;
}

TextRow readTextRow(std::string_view text, int line) {
  // A quotation mark, or a speaker's name and the time.
  if (const std::size_t end = text.find_last_of(":>"); end != kNowhere) {
    const std::string_view rest = text.substr(end + (text.substr(end + 1).starts_with(' ') ? 2 : 1));
    if (text.find_first_not_of("> ") > end || (isSpaced(rest) && readKinds(rest).has_value())) text = rest;
  }
  std::string cells(text);
  if (trimmed(text).find('\t') != kNowhere) {
    cells.clear();
    for (const std::string_view cell : splitAt(text, '\t')) cells.append(trimmed(cell).empty() ? "." : cell) += ' ';
  }
  const bool spaced = isSpaced(trimmed(cells));
  const bool wordy = std::ranges::any_of(cells, [](char letter) { return letter != upperCase(letter); });
  const bool digits = cells.find_first_of("0123456789") != kNowhere;
  return {line, static_cast<int>(leadingSpace(cells)), spaced, !spaced && (wordy || digits), readKinds(cells)};
}

/// Drops the talk before and after the rows.
int dropTalk(std::vector<TextRow>& rows) {
  const bool anyClear = std::ranges::any_of(rows, [](const TextRow& row) { return !row.talk && row.kinds; });
  const bool anyTyped = std::ranges::any_of(rows, [](const TextRow& row) { return row.kinds.has_value(); });
  // Among rows typed as words, a slip cannot be told from talk, so every line has to be a row.
  const auto isRow = [&](const TextRow& row) { return !row.talk || (!anyClear && anyTyped); };
  const auto before = std::ssize(rows);
  while (!rows.empty() && !isRow(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if(rows, isRow));
  return static_cast<int>(before - std::ssize(rows));
}

/// Makes each indent the row's distance from the left edge, in halves of a cell.
void settleIndents(std::vector<TextRow>& rows, bool topShifted) {
  const auto alternatesFrom = [&](std::ptrdiff_t first) {
    return std::adjacent_find(rows.begin() + first, rows.end(), [](const TextRow& above, const TextRow& below) {
             return (above.indent + below.indent) % 2 == 0;
           }) == rows.end();
  };
  const auto leastFrom = [&](std::ptrdiff_t first) {
    return std::ranges::min_element(rows.begin() + first, rows.end(), {}, &TextRow::indent)->indent;
  };
  // Chats trim the start of a message, and so the first row alone.
  if (rows.size() > 2 && rows[0].indent == 0 && alternatesFrom(1) && (!alternatesFrom(0) || leastFrom(1) > 1))
    rows[0].indent = leastFrom(1) + (rows[1].indent - leastFrom(1) + 1) % 2;
  if (rows.size() > 1 && alternatesFrom(0)) {
    const int least = leastFrom(0);
    for (TextRow& row : rows) row.indent -= least;
    return;
  }
  const auto isShorterAt = [&](std::size_t parity) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const std::size_t longer = rows[1 - parity].kinds->size();
      if (rows[index].kinds->size() + (index % 2 == parity ? 1 : 0) != longer) return false;
    }
    return rows[1 - parity].spaced;
  };
  if (rows.size() > 1) topShifted = isShorterAt(0) || (topShifted && !isShorterAt(1));
  for (std::size_t index = 0; index < rows.size(); ++index) rows[index].indent = (index % 2 == 0) == topShifted ? 1 : 0;
}

Patch atTopLeft(const Patch& patch, const Room& room) {
  Hex step;
  if (!isOnLattice(room.grid, patch.middle())) step.half = patch.bubbleBounds().left > 1 ? -1 : 1;
  // The padding in front of a row of markup may be what makes it too wide.
  if (patch.bounds().right + step.half > room.lastHalf() + 1 && patch.bubbleBounds().left + step.half > 2)
    step.half -= 2;
  return patch.movedBy(step);
}

}  // namespace

std::string patchText(const Patch& patch) {
  Bounds box = patch.bounds();
  bool markup = false;
  patch.forEachIn({box.top, box.bottom, box.left, box.left + 1},
                  [&](Hex, Kind kind) { markup |= unmarked(kind) == Kind::Stone || unmarked(kind) == Kind::Bomb; });
  if (markup) box.left -= 2;
  box.right += box.right == box.left && box.bottom > box.top ? 2 : (box.right - box.left) % 2;
  std::string text;
  for (int row = box.top; row <= box.bottom; ++row) {
    const bool indented = !patch.isAligned({row, box.left});
    std::vector<Kind> kinds;
    for (int half = box.left + (indented ? 1 : 0); half <= box.right; half += 2)
      kinds.push_back(patch.at({row, half}).value_or(Kind::Empty));
    text.append(indented ? " " : "").append(writeKinds(kinds)) += '\n';
  }
  return text;
}

Result<PastedRows> readPatch(std::string_view text, const Room& room) {
  if (text.size() > kMostTextBytes)
    return failure("the text is longer than {} rows of {} cells", kMostRows, kMostColumns);
  const std::string plain = plainText(text);
  std::vector<TextRow> rows;
  int line = 0;
  for (const std::string_view each : candidateLines(plain)) {
    ++line;
    if (trimmed(each).find_first_not_of("> ") == kNowhere) continue;
    if (rows.size() > std::size_t{2} * kMostRows) break;
    rows.push_back(readTextRow(each, line));
  }
  if (std::ssize(rows) > 2 * kMostRows) return failure("the text has more than {} rows", kMostRows);
  const int skipped = dropTalk(rows);
  if (rows.empty()) return failure("the text holds no rows of bubbles, such as \"R G . B\"");
  if (std::ssize(rows) > kMostRows) return failure("the text has {} rows, expected at most {}", rows.size(), kMostRows);
  for (const TextRow& row : rows) {
    if (!row.kinds) return failure("line {} {}", row.line, row.kinds.error());
    if (const auto cells = std::ssize(*row.kinds) + row.indent / 2; cells > kMostColumns + kPaddingCells)
      return failure("line {} has {} cells, expected at most {}", row.line, cells, kMostColumns);
  }

  settleIndents(rows, room.grid.isShifted(0));
  std::vector<Piece> pieces;
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (int column = 0; column < std::ssize(*rows[row].kinds); ++column)
      pieces.push_back({{row, 1 + rows[row].indent + 2 * column}, (*rows[row].kinds)[column]});
  }
  const Patch patch(pieces);
  if (patch.bubbleCount() == 0) return failure("the rows hold no bubbles");
  return PastedRows{atTopLeft(patch, room), skipped};
}

}  // namespace levelscope::bubble
