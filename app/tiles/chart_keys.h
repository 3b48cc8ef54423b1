#pragma once

#include "app/canvas/scene.h"
#include "core/tiles/chart_edits.h"

namespace levelscope::tiles {

class TilesEditor;

/// Charting from the keyboard. All that is typed from the first lane key going down to the last coming up is one edit.
class ChartKeys {
 public:
  explicit ChartKeys(TilesEditor& editor) : m_editor(editor) {}

  bool wants(QKeyCombination key) const;
  void key(const Keystroke& stroke);

  bool isDown(int lane) const { return m_down[lane].has_value(); }
  bool isTyping() const { return m_before != nullptr; }
  /// Stretches the notes whose keys are down to the cursor.
  void followCursor();
  /// Makes the edit as if all keys had come up.
  void finish();
  void forget();

 private:
  struct Stroke {
    int lane;
    Beat from;
    Beat to;
    std::optional<ThingId> found;  ///< The note that was there, which a key that draws no hold removes.
    Instant pressed;
  };

  void press(int lane, Instant when);
  bool stretch(Stroke& stroke, Instant when) const;
  Beat lineAt(Instant when) const;
  void showTyped();
  void pickAtCursor(bool adds);
  void navigate(Qt::Key key, Qt::KeyboardModifiers modifiers);

  TilesEditor& m_editor;
  LevelPtr m_before;
  ChartEdit m_typed;
  std::vector<Stroke> m_strokes;
  std::array<std::optional<std::size_t>, kLanes> m_down;  ///< Places in `m_strokes`.
};

}  // namespace levelscope::tiles
