#include "app/bubble/bubble_editor.h"

#include "app/bubble/board_painter.h"
#include "app/bubble/bubble_art.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "core/bubble/resolve.h"

namespace levelscope::bubble {

std::vector<Choice> BubbleEditor::tools() const {
  return {{tr("Brush"), icon("brush"), Qt::Key_B, tr("Drag to paint. Right-click picks a bubble's kind.")},
          {tr("Eraser"), icon("eraser"), Qt::Key_E, tr("Drag to empty cells.")},
          {tr("Fill"), icon("fill"), Qt::Key_F, tr("Click to repaint a connected region of one kind.")},
          {tr("Picker"), icon("picker"), Qt::Key_I, tr("Click a bubble to paint with its kind.")}};
}

std::vector<Choice> BubbleEditor::swatches() const {
  constexpr std::string_view kKeys = "1234567890-";
  std::vector<Choice> choices;
  choices.reserve(kKindCount);
  for (int index = 0; index < kKindCount; ++index) {
    const Kind kind = kindAt(index);
    choices.push_back({capitalised(qt(nameOf(kind))),
                       paintedIcon([kind](QPainter& painter, const QRectF& rect) { paintKindIn(painter, rect, kind); }),
                       QKeySequence(kKeys[index])});
  }
  return choices;
}

void BubbleEditor::swatchChosen() {
  if (!inGesture() && (chosenTool() == Tool::Eraser || chosenTool() == Tool::Picker))
    setTool(static_cast<int>(Tool::Brush));
}

std::optional<Cell> BubbleEditor::editableCell(Place place) const {
  const Board& board = shown().board;
  if (!board.grid().contains(place) || (place.row >= shown().shape.height && board.at(place) == Kind::Empty))
    return std::nullopt;
  return board.grid().cellAt(place);
}

const std::vector<Cell>& BubbleEditor::fillRegion(Cell start) {
  if (m_regionLevel != level() || !m_inRegion[start]) {
    const Board& board = shown().board;
    m_regionLevel = level();
    m_region = regionAround(board, start, board.holds(start) ? board.grid().rows() : shown().shape.height);
    m_inRegion.assign(board.grid().cellCount(), false);
    for (const Cell cell : m_region) m_inRegion[cell] = true;
  }
  return m_region;
}

void BubbleEditor::setCells(const std::vector<Cell>& cells, Kind kind) {
  if (std::ranges::all_of(cells, [&](Cell cell) { return shown().board.at(cell) == kind; })) return;
  const auto draft = std::make_shared<BubbleLevel>(shown());
  for (const Cell cell : cells) draft->board.set(cell, kind);
  if (draft->board.grid() != draft->shape.grid(draft->board.usedRows())) draft->fitBoardToShape();
  setDraft(draft->board == asBubble(*savedLevel()).board ? nullptr : draft);
}

void BubbleEditor::beginGesture(const Pointer& pointer) {
  m_gestureTool = pointer.button == Qt::LeftButton ? chosenTool() : Tool::Picker;
  const std::optional<Cell> cell = editableCell(shown().board.grid().placeNear(pointer.at));
  if (m_gestureTool == Tool::Fill && cell) setCells(fillRegion(*cell), kindAt(swatch()));
  continueGesture(pointer, pointer);
}

void BubbleEditor::continueGesture(const Pointer& from, const Pointer& to) {
  const Board& board = shown().board;
  if (m_gestureTool == Tool::Picker) {
    if (const Kind kind = board.at(board.grid().placeNear(to.at)); kind != Kind::Empty) setSwatch(indexOf(kind));
    return;
  }
  if (m_gestureTool == Tool::Fill) return;
  // A quick drag arrives as a few far-apart points, so the line between them is walked in steps well under a cell.
  const int steps = 1 + static_cast<int>(distance(from.at, to.at) * 16);
  std::vector<Cell> cells;
  for (int step = 0; step <= steps; ++step) {
    const auto cell =
        editableCell(board.grid().placeNear(from.at + (to.at - from.at) * (static_cast<double>(step) / steps)));
    if (cell && (cells.empty() || cells.back() != *cell)) cells.push_back(*cell);
  }
  setCells(cells, m_gestureTool == Tool::Eraser ? Kind::Empty : kindAt(swatch()));
}

QString BubbleEditor::endGesture() {
  if (m_gestureTool == Tool::Picker && pointer() &&
      shown().board.at(shown().board.grid().placeNear(pointer()->at)) != Kind::Empty)
    swatchChosen();
  return m_gestureTool == Tool::Eraser ? tr("Erase") : m_gestureTool == Tool::Fill ? tr("Fill") : tr("Paint");
}

void BubbleEditor::paintTools(const Surface& surface) {
  const Grid& grid = shown().board.grid();
  const std::optional<Cell> cell = pointer() ? editableCell(grid.placeNear(pointer()->at)) : std::nullopt;
  const Kind kind = kindAt(swatch());
  if (!cell) {
    if (shown().board.bubbleCount() == 0) {
      surface.tag({grid.width() / 2, rowY(shown().shape.height / 2)},
                  tr("Pick a colour with 1 to 8, then drag here to paint"), ink::kGrey);
    }
    return;
  }
  const Vec2 centre = grid.centreOf(*cell);
  if (chosenTool() == Tool::Fill) {
    fillRegion(*cell);
    if (surface.view.scale < 2 * kDetailedScale) {
      const QRgb tint = withAlpha(colourOf(kind), 0.6).rgba();
      paintCellColours(surface, grid, [&](Cell each) { return m_inRegion[each] ? tint : 0; });
    } else {
      forEachVisibleCell(surface, grid, [&](Place place) {
        if (m_inRegion[grid.cellAt(place)]) paintBubble(surface, grid.centreOf(place), kind, 0.5);
      });
    }
  }
  if (chosenTool() == Tool::Brush) paintBubble(surface, centre, kind, 0.6);
  if (chosenTool() == Tool::Eraser) surface.ring(centre, 0.5, Qt::NoPen, withAlpha(ink::kNight, 0.65));
  surface.ring(centre, std::max(0.52, 3 / surface.view.scale),
               pen(ink::kWhite, 1.6, chosenTool() == Tool::Eraser ? Qt::DotLine : Qt::SolidLine));
}

QString BubbleEditor::describeAt(const Pointer& pointer) const {
  const Place place = shown().board.grid().placeNear(pointer.at);
  if (!editableCell(place)) return {};
  return tr("Row %1, column %2: %3").arg(place.row).arg(place.column).arg(qt(nameOf(shown().board.at(place))));
}

}  // namespace levelscope::bubble
