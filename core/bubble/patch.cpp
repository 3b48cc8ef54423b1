#include "core/bubble/patch.h"

#include <limits>

namespace levelscope::bubble {

template <class ForEachPiece>
void Patch::fill(ForEachPiece forEachPiece) {
  // Turned inside out, so that taking in a cell needs no test for the first.
  constexpr int kFar = std::numeric_limits<int>::max();
  Bounds all{kFar, -kFar, kFar, -kFar};
  Bounds bubbles = all;
  int count = 0;
  Hex any;
  forEachPiece([&](Hex hex, Kind kind) {
    any = hex;
    all.stretchTo(hex);
    if (kind == Kind::Empty) return;
    bubbles.stretchTo(hex);
    ++count;
  });
  if (all.isEmpty()) return;
  m_bounds = all;
  m_bubbleBounds = count > 0 ? bubbles : Bounds();
  m_bubbleCount = count;
  m_parity = (any.row + any.half) & 1;
  m_kinds.assign(slotOf({all.bottom, all.right}) + 1, kOutside);
  forEachPiece([&](Hex hex, Kind kind) { m_kinds[slotOf(hex)] = kind; });
}

template <class Image>
Patch Patch::mapped(Image imageOf) const {
  Patch result;
  const Patch& source = *this;
  result.fill([&](auto visit) { source.forEach([&](Hex hex, Kind kind) { visit(imageOf(hex), kind); }); });
  return result;
}

Patch::Patch(std::span<const Piece> pieces) {
  fill([&](auto visit) {
    for (const Piece& piece : pieces) visit(piece.at, piece.kind);
  });
}

Patch::Patch(const Board& board, std::span<const Hex> hexes) {
  fill([&](auto visit) {
    for (const Hex hex : hexes) visit(hex, board.at(placeOf(hex)));
  });
}

Hex Patch::middle() const {
  const Bounds& box = m_bubbleCount > 0 ? m_bubbleBounds : m_bounds;
  Hex hex{box.top + (box.bottom - box.top) / 2, box.left + (box.right - box.left) / 2};
  if (!isAligned(hex)) ++((box.bottom - box.top) % 2 == 0 ? hex.half : hex.row);
  return hex;
}

Patch Patch::movedBy(Hex step) const {
  Patch moved = *this;
  if (isEmpty()) return moved;
  moved.m_bounds = m_bounds.movedBy(step);
  if (m_bubbleCount > 0) moved.m_bubbleBounds = m_bubbleBounds.movedBy(step);
  moved.m_parity = (m_parity + step.row + step.half) & 1;
  return moved;
}

Patch Patch::twisted(Twist twist, Hex pivot) const {
  const int rows = m_bounds.top + m_bounds.bottom;
  const int halves = m_bounds.left + m_bounds.right;
  const int shift = (m_bounds.left & 1) != 0 ? 1 : -1;
  if (twist == Twist::FlipAcross)
    return mapped([=](Hex hex) { return Hex{hex.row, halves - hex.half + (halves & 1) * shift}; });
  if (twist == Twist::FlipOver)
    return mapped([=](Hex hex) { return Hex{rows - hex.row, hex.half + (rows & 1) * shift}; });
  if (twist == Twist::TurnRight) return mapped([=](Hex hex) { return pivot + turned(hex - pivot); });
  // The steps a turn to either side of a step add up to it.
  return mapped([=](Hex hex) { return hex - turned(hex - pivot); });
}

Patch Patch::mirroredIn(const Room& room) const {
  return mapped([&](Hex hex) { return room.twinOf(hex); });
}

std::optional<Hex> nudgeInto(const Room& room, const Patch& patch) {
  if (patch.bubbleCount() == 0) return Hex{};
  const Bounds& box = patch.bubbleBounds();
  const Bounds steps{-box.top, room.rows - 1 - box.bottom, 1 - box.left, room.lastHalf() - box.right};
  if (steps.isEmpty() || steps.right < steps.left) return std::nullopt;
  const Hex least{std::clamp(0, steps.top, steps.bottom), std::clamp(0, steps.left, steps.right)};
  for (const Hex extra : {Hex{0, 0}, Hex{0, 1}, Hex{0, -1}, Hex{-1, 0}, Hex{1, 0}}) {
    if (steps.holds(least + extra) && isOnLattice(room.grid, patch.middle() + least + extra)) return least + extra;
  }
  return std::nullopt;
}

int countCut(const Room& room, const Patch& patch) {
  const Bounds inside = boundsOf(room);
  const Bounds& box = patch.bubbleBounds();
  if (inside.holds({box.top, box.left}) && inside.holds({box.bottom, box.right})) return 0;
  int kept = 0;
  patch.forEachIn(inside, [&](Hex, Kind kind) { kept += kind == Kind::Empty ? 0 : 1; });
  return patch.bubbleCount() - kept;
}

void layPatch(Board& board, const Room& room, const Patch& patch, bool mirror) {
  patch.forEachIn(boundsOf(room), [&](Hex hex, Kind kind) {
    if (kind == Kind::Empty) return;
    board.set(room.cellAt(hex), kind);
    if (mirror && room.holds(room.twinOf(hex))) board.set(room.cellAt(room.twinOf(hex)), kind);
  });
}

}  // namespace levelscope::bubble
