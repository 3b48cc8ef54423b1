#pragma once

#include "app/game/editor.h"
#include "app/widgets/small_widgets.h"
#include "core/bubble/board_edits.h"
#include "core/bubble/patch_text.h"

namespace levelscope::bubble {

class BubbleEditor;

/// The bubble editor's commands, for the Level menu and the options bar.
class BubbleCommands : public QObject {
  Q_OBJECT

 public:
  explicit BubbleCommands(BubbleEditor& editor);

  const QList<QAction*>& actions() const { return m_actions; }
  QWidget* createBar();
  void perform(EditCommand command);
  /// A picture or a long paste that arrives after its level has left the canvas has nowhere to go.
  void cancelLoading() { m_loading.cancel(); }
  /// The stamp library answers it.
  QAction* keepStamp() const { return named("keepStamp"); }

 private:
  void addBrushCommands();
  void addSelectionCommands();
  void addBoardCommands();
  QAction* add(const ActionSpec& spec, std::function<void()> run);
  /// One that first ends any drag or trial.
  void addEdit(const ActionSpec& spec, const std::function<void()>& run);
  QAction* addSwitch(const ActionSpec& spec, const std::function<void(bool)>& set);
  QAction* named(const char* name) const { return findChild<QAction*>(name); }
  QMenu* createMixMenu(QWidget* parent);

  bool copy();
  void paste(bool inPlace);
  /// With their middle on one cell, or else the corner of their bubbles on another.
  void pasteRows(const Result<PastedRows>& rows, std::optional<Hex> middle, std::optional<Hex> corner);
  void insertRows(const QString& action, int row, int count);
  void swapKinds();
  void resize();
  void trace(const std::function<Result<QImage>()>& load);

  BubbleEditor& m_editor;
  QList<QAction*> m_actions;
  Job m_loading;
};

}  // namespace levelscope::bubble
