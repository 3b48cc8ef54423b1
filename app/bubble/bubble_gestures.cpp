#include "app/bubble/bubble_gestures.h"

#include "app/bubble/bubble_editor.h"
#include "app/bubble/patch_painter.h"

namespace levelscope::bubble {
namespace {

class CellGesture : public Gesture {
 public:
  CellGesture(BubbleEditor& owner, const Pointer& pointer)
      : editor(owner), room(owner.room()), start(hexUnder(pointer)) {}

 protected:
  Hex hexUnder(const Pointer& pointer) const { return hexNear(room.grid, pointer.at); }
  const Board& savedBoard() const { return editor.saved().board; }
  void paintOn(Board& board, std::span<const Hex> hexes) const {
    paintCells(board, room, hexes, editor.inkFrom(savedBoard().at(placeOf(start))), editor.brush().mirror);
  }

  BubbleEditor& editor;
  const Room room;
  const Hex start;
};

/// The brush, the stamp and the eraser.
class StrokeGesture final : public CellGesture {
 public:
  using CellGesture::CellGesture;

  void drag(const Pointer& from, const Pointer& to) override {
    // A quick drag arrives as a few far-apart points.
    const std::vector<Hex> trail = trailBetween(room.grid, from.at, to.at);
    if (trail.size() == 1 && m_last == trail.back()) return;
    m_last = trail.back();
    if (editor.stamp().isEmpty()) paintOn(m_board, trail);
    // A large stamp skips to the end of the trail, or a fast hand would stall the window.
    const auto affordable = static_cast<std::size_t>(std::max(1, 300'000 / (editor.stamp().bounds().area() + 1)));
    for (const Hex hex : std::span(trail).last(std::min(trail.size(), affordable))) {
      if (room.holds(hex)) layPatch(m_board, room, editor.stampAt(hex), editor.brush().mirror);
    }
    editor.preview(m_board);
  }

  QString finish() override {
    if (editor.chosenTool() == Tool::Eraser) return BubbleEditor::tr("Erase");
    return editor.stamp().isEmpty() ? BubbleEditor::tr("Paint") : BubbleEditor::tr("Stamp");
  }

  void paint(const Surface& surface) const override {
    if (m_last && room.holds(*m_last)) paintCut(surface, room, editor.stampAt(*m_last), {});
  }

 private:
  Board m_board = savedBoard();
  std::optional<Hex> m_last;
};

/// The fill, the line and the hexagon, each drawn afresh on the saved board.
class FigureGesture final : public CellGesture {
 public:
  using CellGesture::CellGesture;

  void drag(const Pointer& /*from*/, const Pointer& to) override {
    const bool shift = to.modifiers.testFlag(Qt::ShiftModifier);
    const Hex end = m_tool == Tool::Fill ? start : hexUnder(to);
    if (std::exchange(m_drawn, std::pair(end, shift)) == std::pair(end, shift)) return;
    Board board = savedBoard();
    if (m_tool == Tool::Fill) paintOn(board, groupAround(board, room, start));
    if (m_tool == Tool::Line) paintOn(board, lineBetween(room.grid, start, shift ? straightened(start, end) : end));
    if (m_tool == Tool::Hexagon) paintOn(board, hexagonAround(room, start, stepsBetween(start, end), shift));
    editor.preview(std::move(board));
  }

  QString finish() override { return editor.tools()[static_cast<std::size_t>(m_tool)].name; }

 private:
  Tool m_tool = editor.chosenTool();
  std::optional<std::pair<Hex, bool>> m_drawn;
};

/// A click picks a kind, and a drag picks up a stamp.
class PickGesture final : public CellGesture {
 public:
  using CellGesture::CellGesture;

  void drag(const Pointer& /*from*/, const Pointer& to) override {
    const Hex end = hexUnder(to);
    m_picked = end == start ? Patch() : Patch(savedBoard(), cellsBetween(room, start, end));
  }

  QString finish() override {
    if (m_picked.isEmpty()) editor.pick(savedBoard().at(placeOf(start)));
    editor.holdStamp(m_picked);
    return {};
  }

  void paint(const Surface& surface) const override { paintOutline(surface, room, m_picked, ink::kGreen); }

 private:
  Patch m_picked;
};

class SelectGesture final : public CellGesture {
 public:
  SelectGesture(BubbleEditor& owner, const Pointer& pointer, Combine how) : CellGesture(owner, pointer), m_how(how) {}

  void drag(const Pointer& /*from*/, const Pointer& to) override {
    const Tool tool = editor.chosenTool();
    const Hex end = hexUnder(to);
    if (tool == Tool::Lasso && (m_outline.empty() || distance(m_outline.back(), to.at) > 2 * to.pixel)) {
      m_outline.push_back(to.at);
    } else if (tool == Tool::Lasso || m_end == end || (m_end && tool != Tool::Rectangle)) {
      return;
    }
    m_dragged |= end != start;
    m_end = end;
    editor.selection().show(m_before.combined(savedBoard(), room, chosenCells(tool, end), m_how));
  }

  QString finish() override {
    editor.selection().keepTrial();
    return {};
  }

  void paint(const Surface& surface) const override {
    if (m_outline.size() < 2) return;
    surface.polyline(m_outline, pen(ink::kWhite, 1.4));
    surface.line(m_outline.back(), m_outline.front(), pen(ink::kWhite, 1, Qt::DashLine));
  }

 private:
  std::vector<Hex> chosenCells(Tool tool, Hex end) const {
    const Kind kind = savedBoard().at(placeOf(start));
    if (m_dragged && tool == Tool::Rectangle) return cellsBetween(room, start, end);
    if (m_dragged && tool == Tool::Lasso) return cellsInside(room, m_outline);
    // A click on nothing lets go of the selection.
    if (kind == Kind::Empty) return {};
    if (tool == Tool::Group) return groupAround(savedBoard(), room, start);
    return tool == Tool::SameKind ? cellsOfKind(savedBoard(), room, kind) : std::vector{start};
  }

  Combine m_how;
  Selection m_before = editor.selection().current();
  std::vector<Vec2> m_outline;
  std::optional<Hex> m_end;
  bool m_dragged = false;
};

class MoveGesture final : public CellGesture {
 public:
  MoveGesture(BubbleEditor& owner, const Pointer& pointer)
      : CellGesture(owner, pointer),
        m_lifted(editor.selection().current().lifted(savedBoard(), room, pointer.modifiers.testFlag(Qt::AltModifier))) {
  }

  void drag(const Pointer& /*from*/, const Pointer& to) override {
    const Hex step = hexUnder(to) - start;
    if (std::exchange(m_step, step) != step) editor.selection().show(m_lifted.movedBy(step));
  }

  QString finish() override {
    const QString action = editor.selection().keepTrial();
    return action.isEmpty() ? BubbleEditor::tr("Move") : action;
  }

 private:
  Selection m_lifted;
  Hex m_step;
};

}  // namespace

std::unique_ptr<Gesture> startGesture(BubbleEditor& editor, const Pointer& pointer) {
  const Tool tool = editor.chosenTool();
  const bool left = pointer.button == Qt::LeftButton;
  const Combine how = pointer.modifiers.testFlag(Qt::ShiftModifier)     ? Combine::Add
                      : pointer.modifiers.testFlag(Qt::ControlModifier) ? Combine::Subtract
                                                                        : Combine::Replace;
  if (left && how == Combine::Replace &&
      editor.selection().current().patch().at(hexNear(editor.room().grid, pointer.at)))
    return std::make_unique<MoveGesture>(editor, pointer);
  editor.selection().dropTrial();
  if (!left || tool == Tool::Picker) return std::make_unique<PickGesture>(editor, pointer);
  if (editor.isSelecting()) return std::make_unique<SelectGesture>(editor, pointer, how);
  if (tool == Tool::Brush || tool == Tool::Eraser) return std::make_unique<StrokeGesture>(editor, pointer);
  if (tool == Tool::Type) return nullptr;
  return std::make_unique<FigureGesture>(editor, pointer);
}

}  // namespace levelscope::bubble
