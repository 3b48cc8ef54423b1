#pragma once

#include <QToolBar>

namespace levelscope {

/// The tool bar under the menus.
class MainBar : public QToolBar {
 public:
  struct Contents {
    QList<QAction*> modes;
    QList<QAction*> labelled;
    QWidget* palette;
    /// At the far end, with a line between groups.
    QList<QList<QAction*>> groups;
  };

  explicit MainBar(const Contents& contents);
};

}  // namespace levelscope
