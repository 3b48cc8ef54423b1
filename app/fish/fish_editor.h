#pragma once

#include "app/fish/fish_gestures.h"
#include "app/fish/key_pointer.h"
#include "app/fish/level_picture.h"

namespace levelscope::fish {

class FishEditor final : public Editor {
  Q_OBJECT

 public:
  explicit FishEditor(const GameUi& ui);

  std::vector<Choice> tools() const override;
  std::vector<Choice> swatches() const override;
  std::vector<PropertyGroup> selectionProperties() override;
  std::vector<QWidget*> createPanels() override;
  QList<QAction*> createCommands() override;
  void perform(EditCommand command) override;
  Qt::CursorShape cursor() const override { return chosenTool() == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor; }
  bool isOpaque() const override { return true; }
  bool wantsKey(QKeyCombination key) const override;
  void key(const Keystroke& stroke) override;
  void hide() override { m_pasting.cancel(); }

  const Selection& selection() const { return m_selection; }
  void select(Selection selection);
  const QList<QAction*>& commands() const { return m_commands; }
  /// Anything but the player, which cannot be copied or deleted.
  bool hasFishSelected() const { return !m_selection.empty() && m_selection.back() != kPlayerId; }

 private:
  void beginGesture(const Pointer& pointer) override;
  void continueGesture(const Pointer& from, const Pointer& to) override;
  QString endGesture() override;
  void paintLevel(const Surface& surface) override;
  void paintTools(const Surface& surface) override;
  QString describeAt(const Pointer& pointer) const override;
  void levelReplaced(bool sameLevel) override;
  void swatchChosen() override;

  const FishLevel& shown() const { return asFish(*level()); }
  Tool chosenTool() const { return static_cast<Tool>(tool()); }
  /// One undo step, unless `change` returns false.
  void edit(const QString& action, const std::function<bool(FishLevel&)>& change);
  void addPopulationEverywhere();
  /// Selects what `add` returns. If that is nothing, it says that a limit was met.
  void addThings(const QString& action, const std::function<Selection(FishLevel&)>& add);
  void deleteSelection(const QString& action);
  void paste();
  void selectNext(int direction);
  void nudge(Vec2 by);
  /// The arrows move the selection, rather than the pointer.
  bool nudges() const { return chosenTool() == Tool::Select && !m_selection.empty() && !inGesture(); }
  void paintSelection(const Surface& surface) const;
  void paintCursor(const Surface& surface, const Pointer& at) const;

  QList<QAction*> m_commands;
  QAction* m_duplicate = nullptr;
  Job m_pasting;
  Selection m_selection;
  PlacedFish m_brush;
  Gesture m_gesture;
  Vec2 m_pressedAt;
  LevelPicture m_picture;
  KeyPointer m_keyPointer{*this};
};

}  // namespace levelscope::fish
