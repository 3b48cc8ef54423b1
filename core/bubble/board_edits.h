#pragma once

#include "core/base/result.h"
#include "core/bubble/bubble_level.h"
#include "core/bubble/patch.h"

namespace levelscope::bubble {

/// The playable rows, and any past the lose line that are in use.
inline Room roomOf(const BubbleLevel& level) {
  return {level.board.grid(), std::max(level.shape.height, level.board.usedRows())};
}

BubbleLevel withBoard(const BubbleLevel& level, Board board);

/// What a brush leaves in a cell. Repainting a marked bubble keeps its mark.
struct Ink {
  enum class Use : std::uint8_t { Plain, Mix, Mark, Unmark };

  Use use = Use::Plain;
  Kind kind = Kind::Empty;
  ColourSet mix = 0;
  std::uint64_t seed = 0;  ///< With the cell, it decides a mix's colour, so a preview shows what will be painted.

  /// The same for a cell and its twin when `mirror` is set.
  Kind over(Kind under, const Room& room, Hex hex, bool mirror) const;
};

/// Cells outside the room are skipped.
void paintCells(Board& board, const Room& room, std::span<const Hex> hexes, const Ink& ink, bool mirror = false);

enum class Side : std::uint8_t { Left, Right };

/// Replaces the other half with this one's mirror image.
Board mirroredFrom(const Board& board, const Room& room, Side side);

/// Within these cells.
Board withKindsSwapped(const Board& board, const Room& room, std::span<const Hex> hexes, Kind first, Kind second);
/// On the whole board. Two colours also trade places in the queue and the palette, so the level plays as before.
BubbleLevel withKindsSwapped(const BubbleLevel& level, Kind first, Kind second);

/// Inserts `count` empty rows above `row`, or removes `-count` from it down. Below the top they must come in pairs, or
/// all that is under them would slip by half a cell; at the top an odd count changes the stagger instead. The height
/// grows only to keep bubbles from passing the lose line.
Result<BubbleLevel> withRowsInserted(const BubbleLevel& level, int row, int count);

/// The side that a resize leaves in place.
enum class Anchor : std::uint8_t { Left, Centre, Right };

struct Resized {
  BubbleLevel level;
  Patch bubbles;  ///< All of the old board's, in the new board's coordinates, those cut off included.
};

Resized resized(const BubbleLevel& level, int columns, int height, Anchor anchor);

}  // namespace levelscope::bubble
