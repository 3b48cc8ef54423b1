#pragma once

#include <QDialog>
#include <QFormLayout>

#include "core/tiles/chart_edits.h"

namespace levelscope::tiles {

class TilesEditor;

/// A dialog that stands clear of the lanes, and shows there what it would do. Accepting it makes that one undo step.
class ChartDialog : public QDialog {
  Q_OBJECT

 public:
  void done(int result) override;

 protected:
  /// The title also names the undo step.
  ChartDialog(TilesEditor& editor, QWidget* parent, const QString& title, const QString& acceptText);

  /// An edit of the editor's saved chart.
  virtual ChartEdit edit() const = 0;
  ChartEdit showPreview();
  void showEvent(QShowEvent* event) override;

  TilesEditor& editor() const { return m_editor; }
  QFormLayout& form() const { return *m_form; }

 private:
  TilesEditor& m_editor;
  QFormLayout* m_form = new QFormLayout;
};

}  // namespace levelscope::tiles
