#pragma once

#include <QLabel>
#include <QListWidget>

#include "core/bubble/patch.h"

namespace levelscope::bubble {

class BubbleEditor;

/// The stamp library. It lives in the settings as rows of text, a key for each stamp, so that two running copies do not
/// overwrite each other's.
class StampPanel : public QWidget {
  Q_OBJECT

 public:
  StampPanel(BubbleEditor& editor, QAction* keep);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void reload();
  void keepStamp();
  void removeStamp();
  void hold(const QListWidgetItem* item);
  Patch stampOf(const QString& key) const;

  BubbleEditor& m_editor;
  QListWidget* m_list = new QListWidget;
  QLabel* m_advice;
  QList<QAction*> m_itemActions;
};

}  // namespace levelscope::bubble
