#pragma once

#include "app/fish/fish_gestures.h"
#include "app/game/editor.h"

namespace levelscope::fish {

class FishEditor final : public Editor {
  Q_OBJECT

 public:
  explicit FishEditor(const GameUi& ui);

  std::vector<Choice> tools() const override;
  std::vector<Choice> swatches() const override;
  std::vector<PropertyGroup> selectionProperties() override;
  std::vector<QWidget*> createPanels() override;
  Qt::CursorShape cursor() const override { return chosenTool() == Tool::Select ? Qt::ArrowCursor : Qt::CrossCursor; }
  bool wantsKey(QKeyCombination key) const override;
  void key(const Keystroke& stroke) override;

  const Selection& selection() const { return m_selection; }
  void select(Selection selection);
  void addPopulationEverywhere();
  void duplicateSelection();
  void deleteSelection();

 private:
  void beginGesture(const Pointer& pointer) override;
  void continueGesture(const Pointer& from, const Pointer& to) override;
  QString endGesture() override;
  void paintTools(const Surface& surface) override;
  QString describeAt(const Pointer& pointer) const override;
  void levelReplaced(bool sameLevel) override;
  void swatchChosen() override;

  const FishLevel& shown() const { return asFish(*level()); }
  Tool chosenTool() const { return static_cast<Tool>(tool()); }
  /// One undo step, unless `change` returns false.
  void edit(const QString& action, const std::function<bool(FishLevel&)>& change);
  void paintSelection(const Surface& surface) const;
  void paintCursor(const Surface& surface, const Pointer& at) const;

  Selection m_selection;
  PlacedFish m_brush;
  Gesture m_gesture;
  Vec2 m_pressedAt;
};

}  // namespace levelscope::fish
