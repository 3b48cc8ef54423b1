#pragma once

#include "core/bubble/board.h"
#include "core/bubble/hex.h"

namespace levelscope::bubble {

/// A box of the lattice, in rows and halves, inclusive.
struct Bounds {
  int top = 0;
  int bottom = -1;
  int left = 0;
  int right = -1;

  bool isEmpty() const { return bottom < top; }
  bool holds(Hex hex) const { return hex.row >= top && hex.row <= bottom && hex.half >= left && hex.half <= right; }
  Vec2 centre() const { return (centreOf({top, left}) + centreOf({bottom, right})) * 0.5; }
  Bounds movedBy(Hex step) const { return {top + step.row, bottom + step.row, left + step.half, right + step.half}; }
  void include(Hex hex) {
    if (isEmpty()) *this = {hex.row, hex.row, hex.half, hex.half};
    stretchTo(hex);
  }
  void stretchTo(Hex hex) {
    *this = {std::min(top, hex.row), std::max(bottom, hex.row), std::min(left, hex.half), std::max(right, hex.half)};
  }
  /// About how many cells it spans.
  int area() const { return isEmpty() ? 0 : (bottom - top + 1) * ((right - left) / 2 + 1); }
  bool operator==(const Bounds&) const = default;
};

inline Bounds boundsOf(const Room& room) { return {0, room.rows - 1, 1, room.lastHalf()}; }

struct Piece {
  Hex at;
  Kind kind;
};

enum class Twist : std::uint8_t { FlipAcross, FlipOver, TurnLeft, TurnRight };

/// Cells with their kinds, apart from any board: a selection, a stamp, or what is on the clipboard. Its empty cells
/// belong to its outline, but cover nothing and need no room.
class Patch {
 public:
  Patch() = default;
  explicit Patch(std::span<const Piece> pieces);
  /// These cells of a board.
  Patch(const Board& board, std::span<const Hex> hexes);

  bool isEmpty() const { return m_bounds.isEmpty(); }
  int bubbleCount() const { return m_bubbleCount; }
  const Bounds& bounds() const { return m_bounds; }
  const Bounds& bubbleBounds() const { return m_bubbleBounds; }
  /// The cell nearest to the middle of its bubbles.
  Hex middle() const;

  std::optional<Kind> at(Hex hex) const {
    if (!m_bounds.holds(hex)) return std::nullopt;
    const Kind kind = m_kinds[slotOf(hex)];
    return kind == kOutside ? std::nullopt : std::optional(kind);
  }
  /// Whether a point is on the same lattice as its cells.
  bool isAligned(Hex hex) const { return ((hex.row + hex.half + m_parity) & 1) == 0; }

  /// Visits `(hex, kind)`, row by row.
  void forEachIn(const Bounds& box, auto visit) const {
    const int left = std::max(box.left, m_bounds.left);
    const int right = std::min(box.right, m_bounds.right);
    for (int row = std::max(box.top, m_bounds.top); row <= std::min(box.bottom, m_bounds.bottom); ++row) {
      Hex hex{row, isAligned({row, left}) ? left : left + 1};
      for (std::size_t slot = slotOf(hex); hex.half <= right; hex.half += 2, ++slot) {
        if (m_kinds[slot] != kOutside) visit(hex, m_kinds[slot]);
      }
    }
  }
  void forEach(auto visit) const { forEachIn(m_bounds, visit); }

  /// A step with an odd sum takes it to the lattice of the other stagger.
  Patch movedBy(Hex step) const;
  /// A turn is about `pivot`. A flip keeps the bounds, or shifts by half a cell where the lattice demands it, in such a
  /// way that a second flip comes back.
  Patch twisted(Twist twist, Hex pivot) const;
  /// Each cell at its twin.
  Patch mirroredIn(const Room& room) const;

  bool operator==(const Patch&) const = default;

 private:
  static constexpr auto kOutside = static_cast<Kind>(0xff);

  std::size_t slotOf(Hex hex) const {
    const int pitch = (m_bounds.right - m_bounds.left) / 2 + 1;
    const int slot = (hex.row - m_bounds.top) * pitch + (hex.half - m_bounds.left) / 2;
    return static_cast<std::size_t>(slot);
  }
  template <class ForEachPiece>
  void fill(ForEachPiece forEachPiece);
  template <class Image>
  Patch mapped(Image imageOf) const;

  Bounds m_bounds;
  Bounds m_bubbleBounds;
  int m_parity = 0;
  int m_bubbleCount = 0;
  std::vector<Kind> m_kinds;
};

/// The shortest step that brings all of a patch's bubbles into the room, if any does.
std::optional<Hex> nudgeInto(const Room& room, const Patch& patch);
/// How many of its bubbles are outside the room.
int countCut(const Room& room, const Patch& patch);
/// Puts down the bubbles that are in the room, and their twins if `mirror` is set.
void layPatch(Board& board, const Room& room, const Patch& patch, bool mirror = false);

}  // namespace levelscope::bubble
