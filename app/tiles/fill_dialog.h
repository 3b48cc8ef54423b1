#pragma once

#include <QComboBox>
#include <QSpinBox>

#include "app/tiles/chart_dialog.h"
#include "app/widgets/small_widgets.h"

namespace levelscope::tiles {

/// Fills a range with the generator's notes.
class FillDialog final : public ChartDialog {
  Q_OBJECT

 public:
  FillDialog(TilesEditor& editor, QWidget* parent);

 protected:
  ChartEdit edit() const override;

 private:
  FillRequest request() const;
  void refresh();

  NumberBox* m_from = new NumberBox(-Beat::kMost, Beat::kMost, 1);
  NumberBox* m_length = new NumberBox(0, 4096, 1);
  QComboBox* m_rows = new QComboBox;
  QSpinBox* m_density = new QSpinBox;
  QSpinBox* m_seed = new QSpinBox;
  QLabel* m_outcome = plainLabel({}, "answer");
};

}  // namespace levelscope::tiles
