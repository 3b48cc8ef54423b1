#pragma once

#include <QAction>
#include <QElapsedTimer>
#include <QTimer>

#include "app/widgets/small_widgets.h"
#include "core/fruit/throw_edits.h"

namespace levelscope::fruit {

class FruitEditor;

/// The editor's actions: those that add and select throws, those on the selected ones, and those that move the cursor.
class FruitCommands final : public QObject {
  Q_OBJECT

 public:
  explicit FruitCommands(FruitEditor& editor);

  QList<QAction*> menu();
  /// For beside the timeline.
  QList<QAction*> transport() const { return m_transport; }
  QWidget* createOptionsBar();
  void stopPreview();

 private:
  QAction* onSelection(const ActionSpec& spec, std::function<void(FruitLevel&, const Selection&)> change);
  void addPickingActions();
  void addSelectionActions();
  void addCursorActions();
  void goToPeak(int direction);
  void togglePreview();
  void refresh();

  FruitEditor& m_editor;
  QList<QAction*> m_picking;
  QList<QAction*> m_onSelection;
  QList<QAction*> m_transport;
  QList<QAction*> m_frameSteps;
  QAction* m_preview = nullptr;
  QAction* m_placeWaves;
  QAction* m_showBest;
  QTimer m_ticks;
  QElapsedTimer m_clock;
  qint64 m_framesShown = 0;
};

}  // namespace levelscope::fruit
