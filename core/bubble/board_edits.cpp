#include "core/bubble/board_edits.h"

namespace levelscope::bubble {
namespace {

Kind swappedKind(Kind kind, Kind first, Kind second) {
  const Kind plain = unmarked(kind);
  return withMark(plain == first ? second : plain == second ? first : plain, isMarked(kind));
}

}  // namespace

BubbleLevel withBoard(const BubbleLevel& level, Board board) {
  BubbleLevel edited = level;
  edited.board = std::move(board);
  if (edited.board.grid() != edited.shape.grid(edited.board.usedRows())) edited.fitBoardToShape();
  return edited;
}

Kind Ink::over(Kind under, const Room& room, Hex hex, bool mirror) const {
  if (use == Use::Mark || use == Use::Unmark) return withMark(under, use == Use::Mark);
  if (use == Use::Plain || mix == 0) return withMark(kind, isMarked(under));
  const Hex first = mirror ? std::min(hex, room.twinOf(hex)) : hex;
  const std::uint64_t place = static_cast<std::uint64_t>(first.row) * 1024 + static_cast<std::uint64_t>(first.half);
  Random random((seed << 24U ^ place) * 0x9e3779b97f4a7c15U, place);
  return withMark(drawColour(mix, random), isMarked(under));
}

void paintCells(Board& board, const Room& room, std::span<const Hex> hexes, const Ink& ink, bool mirror) {
  const auto paint = [&](Hex hex) {
    if (room.holds(hex)) board.set(room.cellAt(hex), ink.over(board.at(room.cellAt(hex)), room, hex, mirror));
  };
  for (const Hex hex : hexes) {
    paint(hex);
    if (mirror) paint(room.twinOf(hex));
  }
}

Board mirroredFrom(const Board& board, const Room& room, Side side) {
  Board mirrored = board;
  room.forEach([&](Hex hex, Cell cell) {
    const Hex twin = room.twinOf(hex);
    if ((twin < hex) == (side == Side::Left)) mirrored.set(cell, board.at(placeOf(twin)));
  });
  return mirrored;
}

Board withKindsSwapped(const Board& board, const Room& room, std::span<const Hex> hexes, Kind first, Kind second) {
  Board swapped = board;
  for (const Hex hex : hexes) swapped.set(room.cellAt(hex), swappedKind(board.at(room.cellAt(hex)), first, second));
  return swapped;
}

BubbleLevel withKindsSwapped(const BubbleLevel& level, Kind first, Kind second) {
  BubbleLevel edited = level;
  level.board.forEachBubble(
      [&](Cell cell) { edited.board.set(cell, swappedKind(level.board.at(cell), first, second)); });
  if (!isColour(first) || !isColour(second)) return edited;
  for (std::string* letters : {&edited.supply.queue, &edited.supply.palette}) {
    for (char& letter : *letters) letter = letterOf(swappedKind(kindOf(letter).value_or(Kind::Empty), first, second));
  }
  return edited;
}

Result<BubbleLevel> withRowsInserted(const BubbleLevel& level, int row, int count) {
  const bool odd = count % 2 != 0;
  if (odd && row != 0) return failure("Below the top, rows come and go in pairs");
  const int used = level.board.usedRows();
  const int needed = used > row ? used + count : used;
  if (needed > kMostRows) return failure("A board holds at most {} rows", kMostRows);

  BubbleLevel edited = level;
  if (odd) edited.shape.stagger = level.shape.stagger == Stagger::Odd ? Stagger::Even : Stagger::Odd;
  if (used <= level.shape.height) edited.shape.height = std::max(level.shape.height, needed);
  Board board(edited.shape.grid(std::max(used, needed)));
  level.board.forEachBubble([&](Cell cell) {
    const Place place = level.board.grid().placeOf(cell);
    if (place.row < row) board.set(place, level.board.at(cell));
    if (place.row >= std::max(row, row - count))
      board.set(Place{place.row + count, place.column}, level.board.at(cell));
  });
  return withBoard(edited, std::move(board));
}

Resized resized(const BubbleLevel& level, int columns, int height, Anchor anchor) {
  const int gained = columns - level.shape.columns;
  const Hex step{0, 2 * (anchor == Anchor::Left ? 0 : anchor == Anchor::Centre ? gained / 2 : gained)};
  std::vector<Piece> pieces;
  pieces.reserve(level.board.bubbleCount());
  roomOf(level).forEach([&](Hex hex, Cell cell) {
    if (level.board.holds(cell)) pieces.push_back({hex + step, level.board.at(cell)});
  });
  Resized result{level, Patch(pieces)};
  result.level.shape.columns = columns;
  result.level.shape.height = height;
  result.level.board = Board(result.level.shape.grid());
  layPatch(result.level.board, roomOf(result.level), result.bubbles);
  return result;
}

}  // namespace levelscope::bubble
