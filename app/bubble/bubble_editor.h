#pragma once

#include "app/game/editor.h"
#include "core/bubble/bubble_level.h"

namespace levelscope::bubble {

class BubbleEditor final : public Editor {
  Q_OBJECT

 public:
  using Editor::Editor;

  std::vector<Choice> tools() const override;
  std::vector<Choice> swatches() const override;
  Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

 private:
  enum class Tool : std::uint8_t { Brush, Eraser, Fill, Picker };

  void beginGesture(const Pointer& pointer) override;
  void continueGesture(const Pointer& from, const Pointer& to) override;
  QString endGesture() override;
  void paintTools(const Surface& surface) override;
  QString describeAt(const Pointer& pointer) const override;
  void swatchChosen() override;

  const BubbleLevel& shown() const { return asBubble(*level()); }
  Tool chosenTool() const { return static_cast<Tool>(tool()); }
  /// Past the lose line, only what is already there can be changed.
  std::optional<Cell> editableCell(Place place) const;
  const std::vector<Cell>& fillRegion(Cell start);
  void setCells(const std::vector<Cell>& cells, Kind kind);

  Tool m_gestureTool = Tool::Brush;
  LevelPtr m_regionLevel;
  std::vector<Cell> m_region;
  std::vector<bool> m_inRegion;
};

}  // namespace levelscope::bubble
