#pragma once

#include <QLabel>
#include <QTreeWidget>

#include "app/fish/fish_editor.h"
#include "app/fish/size_histogram.h"

namespace levelscope::fish {

/// The table of populations, whose rows select them, beside the histogram of sizes.
class PopulationPanel : public QWidget {
  Q_OBJECT

 public:
  explicit PopulationPanel(FishEditor& editor);

 private:
  void showLevel();
  void showSelection();

  FishEditor& m_editor;
  QTreeWidget* m_table;
  QLabel* m_none;
  SizeHistogram* m_histogram = new SizeHistogram;
  std::vector<Population> m_listed;
  QAction* m_delete = nullptr;
};

}  // namespace levelscope::fish
