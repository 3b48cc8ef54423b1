#pragma once

#include "app/canvas/kept_picture.h"
#include "app/fruit/best_swipe.h"
#include "app/fruit/moment.h"
#include "app/game/editor.h"
#include "core/fruit/throw_edits.h"

namespace levelscope::fruit {

class FruitCommands;

/// Edits throws on the canvas, as they are at the frame under the wave timeline's cursor.
class FruitEditor final : public Editor {
  Q_OBJECT

 public:
  /// From `Throw` on, in the order of `Pattern`.
  enum class Tool : std::uint8_t { Select, Throw, Fan, Row, Crossing, BombScreen, Eraser };
  using Change = std::function<void(FruitLevel&)>;
  /// For a throw that is added without being pointed at.
  static constexpr double kUsualPeakY = 220;

  explicit FruitEditor(const GameUi& ui);

  const FruitLevel& shown() const { return asFruit(*level()); }
  /// What the random waves throw on the level's seed, if nothing is cut.
  const std::vector<Throw>& waves() const { return m_waves; }
  Frame length() const { return m_length; }
  Frame now() const { return m_now; }
  void setNow(Frame frame);
  const Selection& selection() const { return m_selection; }
  bool isSelected(ThingId id) const { return std::ranges::binary_search(m_selection, id); }
  void select(Selection selection);
  /// A click on a throw: alone, or with Shift or Ctrl in or out of the selection.
  void pick(ThingId id, Qt::KeyboardModifiers modifiers);
  /// Selects the next throw in time (`direction` 1) or the one before (-1), and moves the cursor to its peak.
  void pickBeside(int direction, bool keepingOthers);
  void selectInAir() { select(moment().ids); }
  Brush& brush() { return m_brush; }
  void showBestSwipe(bool shown);

  /// Shows a change to the level as it was last committed, until `commit` makes it one undo step or `discard` drops it.
  void preview(const Change& change);
  void commit(const QString& action);
  void discard() { setDraft(nullptr); }
  void edit(const QString& action, const Change& change);
  /// For a `Change`: adds throws and selects them, or says that there is no room.
  void add(FruitLevel& draft, const std::vector<Throw>& throws);
  /// The chosen tool's pattern, or one throw, as one undo step.
  void addAt(Vec2 peak);
  /// The same, where the mouse is or else in the middle of the screen.
  void addAtCursor();
  bool usesCountAndGap() const { return isAdding() && chosenTool() != Tool::Throw; }

  std::vector<Choice> tools() const override;
  std::vector<Choice> swatches() const override;
  std::vector<PropertyGroup> selectionProperties() override;
  std::vector<QWidget*> createPanels() override;
  QWidget* createOptionsBar() override;
  QList<QAction*> createCommands() override;
  void perform(EditCommand command) override;
  LevelPtr levelFromCursor() const override;
  void goTo(ThingId thing) override;

  QRectF home() const override { return kScreenRect.adjusted(0, 0, 0, 45); }
  Qt::CursorShape cursor() const override;
  bool isOpaque() const override { return true; }
  bool wantsKey(QKeyCombination key) const override;
  void key(const Keystroke& stroke) override;
  void hide() override;

 signals:
  void nowChanged();
  /// It shows another level, not just another version of the same one.
  void levelSwitched();

 protected:
  void levelReplaced(bool sameLevel) override;
  void swatchChosen() override;

  // In fruit_gestures.cpp.
  void beginGesture(const Pointer& pointer) override;
  void continueGesture(const Pointer& from, const Pointer& to) override;
  QString endGesture() override;
  QString describeAt(const Pointer& pointer) const override;
  // In fruit_editor_paint.cpp.
  void paintLevel(const Surface& surface) override;
  void paintTools(const Surface& surface) override;

 private:
  enum class Grip : std::uint8_t { None, Launch, Peak, Body, Band, New, Erase };
  struct Hit {
    Grip grip = Grip::None;
    ThingId id = 0;
  };

  Tool chosenTool() const { return static_cast<Tool>(tool()); }
  bool isAdding() const { return chosenTool() != Tool::Select && chosenTool() != Tool::Eraser; }
  Flight flightOf(ThingId id) const { return {shown().throws[id - 1], shown().rules.gravity}; }
  Moment moment() const { return {shown(), m_waves, m_now}; }
  std::vector<Throw> patternAt(Vec2 peak) const;
  /// Moves the cursor on to what was just added, if that could not peak so early.
  void followAdded();
  /// The selected throws whose arcs are drawn: all of a few, or those of many that are in the air.
  Selection withHandles() const;
  Hit hitAt(const Pointer& pointer) const;
  void dragTo(Vec2 at);
  void eraseAlong(const Swipe& path);
  void paintSelection(const Surface& surface) const;

  FruitCommands* m_commands;
  Brush m_brush;
  Frame m_now = 0;
  Frame m_length = 0;
  std::vector<Throw> m_waves;
  Selection m_selection;
  /// The number of throws that the selection was made among. If undo changes it, the ids mean other throws.
  std::size_t m_selectedAmong = 0;
  ThingId m_lastPicked = 0;
  bool m_showBest = true;
  BestSwipe m_bestSwipe;
  KeptPicture m_picture;
  std::optional<Moment> m_pictured;

  Hit m_held;
  Vec2 m_pressedAt;
  bool m_dragging = false;
  Selection m_gathered;  ///< Selected before a band began, or erased so far.
};

}  // namespace levelscope::fruit
