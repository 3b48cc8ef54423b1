#pragma once

#include <QAction>
#include <QIcon>
#include <QKeySequence>

#include "app/canvas/scene.h"
#include "app/widgets/feedback.h"
#include "core/game/game.h"

namespace levelscope {

class GameUi;

/// A tool, or a swatch of the palette.
struct Choice {
  QString name;
  QIcon icon;
  QKeySequence key;
  QString hint{};  ///< Of a tool, for the status bar.
};

/// The commands of the Edit menu that act on what is selected on the canvas.
enum class EditCommand : std::uint8_t { Cut, Copy, Paste, Delete, SelectAll, SelectNone };

/// How often bots' runs went wrong at a thing, from 0 to 1 for the worst.
struct Heat {
  ThingId thing;
  double share;
};

/// Edits the levels of one game on the canvas. A gesture works on a draft, which becomes one undo step or is dropped.
class Editor : public Scene {
  Q_OBJECT

 public:
  explicit Editor(const GameUi& ui) : m_ui(ui) {}

  // The user's own keys for these are stored by place, so a new one goes last.
  virtual std::vector<Choice> tools() const = 0;
  virtual std::vector<Choice> swatches() const = 0;
  /// The properties of whatever is selected, shown above the level's own.
  virtual std::vector<PropertyGroup> selectionProperties() { return {}; }
  /// Panels of the game's own for under the canvas, titled by their window titles. Called once.
  virtual std::vector<QWidget*> createPanels() { return {}; }
  /// A row of controls for above the canvas, or null. Called once.
  virtual QWidget* createOptionsBar() { return nullptr; }
  /// The game's own commands, for the Level menu, owned by the editor. Called once. The shell makes them available
  /// only while this editor is in use.
  virtual QList<QAction*> createCommands() { return {}; }
  virtual void perform(EditCommand /*command*/) {}
  /// The level as Play From Here should run it, or null in a game that has no such place.
  virtual LevelPtr levelFromCursor() const { return nullptr; }
  /// Where a problem's thing, or a bot's trouble, is as the editor now shows the level.
  virtual std::optional<QRectF> shownAreaOf(ThingId thing) const;
  /// The user has chosen a problem about this thing. An editor with a time cursor moves it there.
  virtual void goTo(ThingId /*thing*/) {}
  /// The shell passes on whatever is said through this.
  Feedback& feedback() { return m_feedback; }

  /// `sameLevel` says that this is another version of the level it had, so a selection may stay.
  void setLevel(const LevelPtr& level, bool sameLevel);
  /// With the gesture under way, if any.
  const LevelPtr& level() const { return m_draft ? m_draft : m_level; }
  int tool() const { return m_tool; }
  int swatch() const { return m_swatch; }
  void setTool(int tool);
  void setSwatch(int swatch);
  /// The shell's actions for `tools`, which know the user's own keys.
  void setToolActions(const QList<QAction*>& actions);
  QString keyOfTool(int tool) const;
  void setHighlighted(std::vector<ThingId> things);
  const std::vector<Heat>& heat() const { return m_heat; }
  void setHeat(const QString& title, std::vector<Heat> heat);

  QRectF home() const override;
  double largestScale() const override;
  void paint(const Surface& surface) override;
  void press(const Pointer& pointer) final;
  void move(const Pointer& pointer) final;
  void release(const Pointer& pointer) final;
  void leave() final;
  bool wantsKey(QKeyCombination key) const override { return inGesture() && key.key() == Qt::Key_Escape; }
  void key(const Keystroke& stroke) override;
  void loseFocus() final;

 signals:
  void edited(const QString& action, const levelscope::LevelPtr& level);
  /// The level that it shows was replaced, by a gesture or from outside.
  void levelShown();
  void choiceChanged();
  void toolKeysChanged();
  void selectionChanged();
  /// Says what is under the pointer.
  void hovered(const QString& text);

 protected:
  virtual void beginGesture(const Pointer& pointer) = 0;
  virtual void continueGesture(const Pointer& from, const Pointer& to) = 0;
  /// Returns the name of the undo step, used if there is a draft.
  virtual QString endGesture() = 0;
  virtual void paintTools(const Surface& surface) = 0;
  virtual QString describeAt(const Pointer& pointer) const = 0;
  virtual void levelReplaced(bool /*sameLevel*/) {}
  /// Runs after the user has picked a swatch.
  virtual void swatchChosen() {}

  /// The level itself, under the marks and the tools.
  virtual void paintLevel(const Surface& surface);

  const GameUi& ui() const { return m_ui; }
  /// The level as it was before the gesture.
  const LevelPtr& savedLevel() const { return m_level; }
  /// Null takes the draft back.
  void setDraft(LevelPtr draft);
  bool inGesture() const { return m_button != Qt::NoButton; }
  const std::optional<Pointer>& pointer() const { return m_pointer; }

 private:
  void finishGesture();
  void cancelGesture();

  const GameUi& m_ui;
  LevelPtr m_level;
  LevelPtr m_draft;
  QList<QAction*> m_toolActions;
  int m_tool = 0;
  int m_swatch = 0;
  Qt::MouseButton m_button = Qt::NoButton;
  std::optional<Pointer> m_pointer;
  std::vector<ThingId> m_highlighted;
  QString m_heatTitle;
  std::vector<Heat> m_heat;
  Feedback m_feedback;
};

}  // namespace levelscope
