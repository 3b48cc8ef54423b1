#pragma once

#include <QPointer>
#include <QTableView>

#include "app/tiles/tempo_model.h"
#include "app/widgets/small_widgets.h"

namespace levelscope::tiles {

class TilesCommands;
class TilesEditor;

/// The tempo changes and stops, and where the chart lies against its music.
class TempoPanel : public QWidget {
  Q_OBJECT

 public:
  TempoPanel(TilesEditor& editor, TilesCommands& commands);

 private:
  void prepareTable();
  QLayout* createOffsetControls(TilesCommands& commands);
  void showTempo();
  QModelIndex choose(Beat beat, TempoEvent::Kind kind);
  void typeValueOf(Beat beat, TempoEvent::Kind kind);
  void removeChosen();

  TilesEditor& m_editor;
  TempoModel m_model;
  QTableView* m_table = new QTableView;
  NumberBox* m_offset = new NumberBox(-kLatestMs, kLatestMs, 1);
  QPointer<QWidget> m_focusBefore;
};

}  // namespace levelscope::tiles
