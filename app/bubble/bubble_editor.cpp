#include "app/bubble/bubble_editor.h"

#include "app/bubble/bubble_art.h"
#include "app/bubble/bubble_commands.h"
#include "app/bubble/patch_painter.h"
#include "app/bubble/stamp_panel.h"
#include "app/look/icons.h"
#include "app/look/qt_text.h"

namespace levelscope::bubble {

BubbleEditor::BubbleEditor(const GameUi& ui) : Editor(ui) {
  connect(this, &Editor::choiceChanged, this, &BubbleEditor::followTool);
  connect(&m_forecast, &ForecastView::changed, this, &Scene::changed);
}

std::vector<Choice> BubbleEditor::tools() const {
  const QString selecting = m_selection.current().isEmpty()
                                ? tr("Shift adds to a selection, Ctrl takes from it.")
                                : tr("Drag or arrows move it, X and Y flip, Z turns, a swatch recolours.");
  return {{tr("Brush"), icon("brush"), Qt::Key_B,
           m_stamp.isEmpty() ? tr("Drag to paint. Right-click picks a kind, right-drag picks up a stamp.")
                             : tr("Click to stamp. X and Y flip it, Z turns it, Esc puts it down.")},
          {tr("Eraser"), icon("eraser"), Qt::Key_E, tr("Drag to empty cells.")},
          {tr("Fill"), icon("fill"), Qt::Key_F, tr("Click to repaint a connected region of one kind.")},
          {tr("Line"), icon("cell-line"), Qt::Key_N, tr("Drag from end to end. Shift keeps it straight.")},
          {tr("Hexagon"), icon("hexagon"), Qt::Key_H, tr("Drag out from the centre. Shift makes it a ring.")},
          {tr("Type"), icon("type-cells"), Qt::Key_T,
           tr("R G B Y P O W K # * ? % or a dot fill a cell, ! marks it. Return starts a row, Esc ends.")},
          {tr("Picker"), icon("picker"), Qt::Key_I, tr("Click a bubble to paint with its kind.")},
          {tr("Select Rectangle"), icon("select-box"), Qt::Key_R, tr("Drag over cells.") + ' ' + selecting},
          {tr("Lasso"), icon("lasso"), Qt::Key_A, tr("Draw around cells.") + ' ' + selecting},
          {tr("Select Group"), icon("wand"), Qt::Key_W, tr("Click a connected group.") + ' ' + selecting},
          {tr("Select Colour"), icon("select-colour"), Qt::Key_S, tr("Click for all of a kind.") + ' ' + selecting}};
}

std::vector<Choice> BubbleEditor::swatches() const {
  std::vector<Choice> choices;
  choices.reserve(kKindCount + 1);
  for (int index = 0; index < kKindCount; ++index)
    choices.push_back({titleOf(kindAt(index)), iconOf(kindAt(index)), QKeySequence(kSwatchKeys[index])});
  const auto ring = [](QPainter& painter, const QRectF& rect) {
    painter.translate(rect.center());
    painter.scale(rect.width(), rect.width());
    paintMark(painter);
  };
  choices.push_back({tr("Mark or unmark"), paintedIcon(ring), QKeySequence(kMarkLetter)});
  return choices;
}

BubbleCommands& BubbleEditor::commands() {
  if (m_commands == nullptr) m_commands = new BubbleCommands(*this);
  return *m_commands;
}

QList<QAction*> BubbleEditor::createCommands() { return commands().actions(); }
QWidget* BubbleEditor::createOptionsBar() { return commands().createBar(); }
std::vector<QWidget*> BubbleEditor::createPanels() { return {new StampPanel(*this, commands().keepStamp())}; }
void BubbleEditor::perform(EditCommand command) { commands().perform(command); }

void BubbleEditor::preview(Board board) {
  auto draft = std::make_shared<BubbleLevel>(withBoard(saved(), std::move(board)));
  setDraft(draft->board == saved().board ? nullptr : std::move(draft));
}

void BubbleEditor::commit(const QString& action, BubbleLevel next) {
  dropPreview();
  const BubbleLevel& last = saved();
  if (next.board != last.board || next.shape != last.shape || next.supply.queue != last.supply.queue ||
      next.supply.palette != last.supply.palette)
    emit edited(action, std::make_shared<BubbleLevel>(std::move(next)));
}

void BubbleEditor::hide() {
  m_selection.dropTrial();
  commands().cancelLoading();
}

void BubbleEditor::settle() {
  loseFocus();
  m_selection.dropTrial();
}

void BubbleEditor::levelReplaced(bool sameLevel) {
  m_gesture.reset();
  m_keys.letGo();
  m_fillRegion = {};
  m_selection.followLevel(sameLevel);
  m_typist.followLevel(sameLevel);
}

void BubbleEditor::followTool() {
  if (chosenTool() != Tool::Brush) m_stamp = {};
  if (!isSelecting() && !inGesture()) m_selection.clear();
}

void BubbleEditor::swatchChosen() {
  if (inGesture()) return;
  m_stamp = {};
  m_brush.mixing = false;
  if (isSelecting() && !m_selection.current().isEmpty()) {
    m_selection.recolour();
  } else if (isSelecting() || chosenTool() == Tool::Eraser || chosenTool() == Tool::Picker) {
    choose(Tool::Brush);
  }
}

void BubbleEditor::pick(Kind kind) {
  if (kind == Kind::Empty) return;
  if (isSelecting() || chosenTool() == Tool::Type) choose(Tool::Brush);
  setSwatch(indexOf(kind));
}

void BubbleEditor::setBrush(const BrushOptions& options) {
  if (options.mixing && !m_brush.mixing) m_stamp = {};
  m_brush = options;
  emit choiceChanged();
  emit changed();
}

Ink BubbleEditor::inkFrom(Kind first) const {
  if (chosenTool() == Tool::Eraser) return {};
  if (m_brush.mixing) return {.use = Ink::Use::Mix, .mix = m_brush.mix, .seed = m_strokes};
  if (swatch() == kMarkSwatch) return {.use = isMarked(first) ? Ink::Use::Unmark : Ink::Use::Mark};
  return {.kind = kindAt(swatch())};
}

void BubbleEditor::holdStamp(Patch stamp) {
  if (stamp.bubbleCount() == 0) return;
  m_stamp = std::move(stamp);
  m_brush.mixing = false;
  choose(Tool::Brush);
}

void BubbleEditor::twist(Twist twist) {
  loseFocus();
  if (m_stamp.isEmpty()) {
    m_selection.twist(twist);
  } else {
    holdStamp(m_stamp.twisted(twist, m_stamp.middle()));
  }
}

std::optional<Hex> BubbleEditor::aim() const {
  if (chosenTool() == Tool::Type) return m_typist.cursor();
  if (!pointer()) return std::nullopt;
  const Hex hex = hexNear(room().grid, pointer()->at);
  return room().holds(hex) ? std::optional(hex) : std::nullopt;
}

int BubbleEditor::currentRow() const {
  if (const Patch& patch = m_selection.current().patch(); !patch.isEmpty()) return std::max(0, patch.bounds().top);
  return aim().value_or(m_typist.cursor()).row;
}

Qt::CursorShape BubbleEditor::cursor() const {
  if (chosenTool() == Tool::Type) return Qt::IBeamCursor;
  const bool overSelection = !inGesture() && aim() && m_selection.current().patch().at(*aim());
  return overSelection ? Qt::SizeAllCursor : Qt::CrossCursor;
}

bool BubbleEditor::wantsKey(QKeyCombination key) const {
  if (inGesture()) return Editor::wantsKey(key) || (m_keys.isPressed() && KeyPointer::wantsKey(key));
  if (chosenTool() == Tool::Type) return Typist::wantsKey(key);
  return m_selection.wantsKey(key) || KeyPointer::wantsKey(key) || (key.key() == Qt::Key_Escape && !m_stamp.isEmpty());
}

void BubbleEditor::key(const Keystroke& stroke) {
  if (!stroke.down) {
    m_keys.keyUp(stroke);
    return;
  }
  if (inGesture() && stroke.key() == Qt::Key_Escape) {
    Editor::key(stroke);
  } else if (chosenTool() == Tool::Type) {
    m_typist.key(stroke);
  } else if (!inGesture() && m_stamp.isEmpty() && m_selection.wantsKey(stroke.combination)) {
    m_selection.key(stroke.key());
  } else if (KeyPointer::wantsKey(stroke.combination)) {
    m_typist.moveTo(m_keys.keyDown(stroke, aim().value_or(m_typist.cursor())));
  } else {
    m_stamp = {};
    emit choiceChanged();
  }
  emit changed();
}

void BubbleEditor::beginGesture(const Pointer& pointer) {
  m_typist.moveTo(hexNear(room().grid, pointer.at));
  m_gesture = startGesture(*this, pointer);
  continueGesture(pointer, pointer);
}

void BubbleEditor::continueGesture(const Pointer& from, const Pointer& to) {
  if (m_gesture) m_gesture->drag(from, to);
}

QString BubbleEditor::endGesture() {
  const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
  m_keys.letGo();
  ++m_strokes;
  return gesture ? gesture->finish() : QString();
}

void BubbleEditor::paintTools(const Surface& surface) {
  const Room cells = room();
  const bool atRest = !inGesture() && level() == savedLevel();
  const std::optional<Hex> hex = atRest && chosenTool() != Tool::Type ? aim() : std::nullopt;
  m_forecast.paint(surface, level(), m_stamp.isEmpty() && chosenTool() != Tool::Fill ? hex : std::nullopt);
  if (m_brush.mirror) {
    const double axis = cells.grid.columns() / 2.0;
    surface.line({axis, 0}, {axis, rowY(cells.rows) - kRowHeight / 2}, pen(ink::kPink, 1.3, Qt::DashLine));
  }
  m_selection.paint(surface, inGesture());
  if (m_gesture) m_gesture->paint(surface);
  if (hex) paintBrush(surface, *hex);
  if (chosenTool() == Tool::Type) {
    m_typist.paint(surface);
  } else if (atRest && !hex && saved().board.bubbleCount() == 0) {
    paintAdvice(surface, cells, tr("Pick a colour with 1 to 8, then drag here to paint, or use the arrows and Space."));
  }
}

void BubbleEditor::paintBrush(const Surface& surface, Hex hex) {
  const Room cells = room();
  const Board& board = saved().board;
  if (!m_stamp.isEmpty()) {
    const Patch placed = stampAt(hex);
    if (m_brush.mirror) paintBrushPreview(surface, cells, placed, true, [](Hex, Kind kind) { return kind; });
    paintBrushPreview(surface, cells, placed, false, [](Hex, Kind kind) { return kind; });
    paintCut(surface, cells, placed, {});
    return;
  }
  if (chosenTool() <= Tool::Hexagon) {
    if (chosenTool() == Tool::Fill && !m_fillRegion.at(hex))
      m_fillRegion = Patch(board, groupAround(board, cells, hex));
    const Patch single(board, std::array{hex});
    const Patch& under = chosenTool() == Tool::Fill ? m_fillRegion : single;
    const Ink paint = inkFrom(board.at(placeOf(hex)));
    const auto inked = [&](Hex at, Kind) { return paint.over(board.at(placeOf(at)), cells, at, m_brush.mirror); };
    if (m_brush.mirror) paintBrushPreview(surface, cells, under, true, inked);
    paintBrushPreview(surface, cells, under, false, inked);
  }
  const auto ring = [&](Hex at, Qt::PenStyle style) {
    if (chosenTool() == Tool::Eraser) surface.ring(centreOf(at), 0.5, Qt::NoPen, withAlpha(ink::kNight, 0.65));
    surface.ring(centreOf(at), std::max(0.52, 3 / surface.view.scale), pen(ink::kWhite, 1.6, style));
  };
  ring(hex, Qt::SolidLine);
  if (m_brush.mirror && chosenTool() <= Tool::Hexagon && cells.holds(cells.twinOf(hex)))
    ring(cells.twinOf(hex), Qt::DotLine);
}

QString BubbleEditor::describeAt(const Pointer& pointer) const {
  const Hex hex = hexNear(room().grid, pointer.at);
  if (!room().holds(hex)) return {};
  const Place place = placeOf(hex);
  const QString row = QString::number(place.row);
  const QString column = QString::number(place.column);
  const QString kind = localised(nameOf(asBubble(*level()).board.at(place)));
  const std::optional<AimRange> aims = m_forecast.aimsAt(level(), place);
  if (!aims) return tr("Row %1, column %2: %3").arg(row, column, kind);
  return tr("Row %1, column %2: %3, reached at %4° to %5°")
      .arg(row, column, kind, QLocale().toString(degreesOf(aims->low)), QLocale().toString(degreesOf(aims->high)));
}

}  // namespace levelscope::bubble
