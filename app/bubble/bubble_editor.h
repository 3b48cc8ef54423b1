#pragma once

#include "app/bubble/bubble_gestures.h"
#include "app/bubble/forecast_view.h"
#include "app/bubble/key_pointer.h"
#include "app/bubble/selection_editor.h"
#include "app/bubble/typist.h"
#include "app/game/editor.h"
#include "core/bubble/board_edits.h"

namespace levelscope::bubble {

class BubbleCommands;

/// In the order of `tools()`.
enum class Tool : std::uint8_t { Brush, Eraser, Fill, Line, Hexagon, Type, Picker, Rectangle, Lasso, Group, SameKind };

/// The swatch after those of the kinds. It marks bubbles.
constexpr int kMarkSwatch = kKindCount;

struct BrushOptions {
  bool mirror = false;
  bool mixing = false;
  ColourSet mix = coloursIn("RGBY");
};

/// Routes the mouse and keys to the tools, and holds what they share.
class BubbleEditor final : public Editor {
  Q_OBJECT

 public:
  explicit BubbleEditor(const GameUi& ui);

  std::vector<Choice> tools() const override;
  std::vector<Choice> swatches() const override;
  QList<QAction*> createCommands() override;
  QWidget* createOptionsBar() override;
  std::vector<QWidget*> createPanels() override;
  void perform(EditCommand command) override;
  Qt::CursorShape cursor() const override;
  bool wantsKey(QKeyCombination key) const override;
  void key(const Keystroke& stroke) override;
  void hide() override;

  /// Without the gesture under way.
  const BubbleLevel& saved() const { return asBubble(*savedLevel()); }
  Room room() const { return roomOf(saved()); }
  /// Shows a board until the gesture ends, which makes it an undo step.
  void preview(Board board);
  void dropPreview() { setDraft(nullptr); }
  /// One undo step, unless nothing has changed.
  void commit(const QString& action, BubbleLevel next);
  void commit(const QString& action, Board board) { commit(action, withBoard(saved(), std::move(board))); }
  /// Ends a drag, and drops whatever waits to be confirmed. Commands start with this.
  void settle();
  void say(const QString& text) { emit feedback().remarked(text); }

  Tool chosenTool() const { return static_cast<Tool>(tool()); }
  void choose(Tool tool) { setTool(static_cast<int>(tool)); }
  bool isSelecting() const { return chosenTool() >= Tool::Rectangle; }
  /// Makes a bubble's kind the one to paint with.
  void pick(Kind kind);
  const BrushOptions& brush() const { return m_brush; }
  void setBrush(const BrushOptions& options);
  /// For a stroke that starts on `first`, which decides whether marks go on or come off.
  Ink inkFrom(Kind first) const;
  /// Empty unless the brush holds one.
  const Patch& stamp() const { return m_stamp; }
  void holdStamp(Patch stamp);
  /// The stamp with its middle on a cell.
  Patch stampAt(Hex hex) const { return m_stamp.movedBy(hex - m_stamp.middle()); }
  void twist(Twist twist);

  /// The typing cursor, or the cell under the pointer.
  std::optional<Hex> aim() const;
  /// The row that row commands act at.
  int currentRow() const;
  SelectionEditor& selection() { return m_selection; }
  ForecastView& forecast() { return m_forecast; }

 private:
  void beginGesture(const Pointer& pointer) override;
  void continueGesture(const Pointer& from, const Pointer& to) override;
  QString endGesture() override;
  void paintTools(const Surface& surface) override;
  QString describeAt(const Pointer& pointer) const override;
  void levelReplaced(bool sameLevel) override;
  void swatchChosen() override;

  void followTool();
  BubbleCommands& commands();
  void paintBrush(const Surface& surface, Hex hex);

  BrushOptions m_brush;
  Patch m_stamp;
  std::uint64_t m_strokes = 0;  // Seeds the mix, so that each stroke differs.
  std::unique_ptr<Gesture> m_gesture;
  SelectionEditor m_selection{*this};
  Typist m_typist{*this};
  KeyPointer m_keys{*this};
  ForecastView m_forecast;
  Patch m_fillRegion;  // Under the pointer, kept until the level changes.
  BubbleCommands* m_commands = nullptr;
};

}  // namespace levelscope::bubble
