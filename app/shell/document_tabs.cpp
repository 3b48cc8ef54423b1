#include "app/shell/document_tabs.h"

#include <QDir>

#include "app/look/qt_text.h"

namespace levelscope {

DocumentTabs::DocumentTabs(Workspace& workspace, FileCommands& files) : m_workspace(workspace) {
  setTabsClosable(true);
  setExpanding(false);
  setFocusPolicy(Qt::ClickFocus);
  connect(&workspace, &Workspace::documentsChanged, this, &DocumentTabs::refresh);
  connect(this, &QTabBar::currentChanged, this,
          [&workspace](int index) { workspace.setCurrent(workspace.documents()[index].get()); });
  connect(this, &QTabBar::tabCloseRequested, this, [this, &files](int index) {
    setFocus();  // Takes in any half-typed property.
    files.close(*m_workspace.documents()[index]);
  });
}

void DocumentTabs::refresh() {
  const QSignalBlocker quiet(this);
  const auto& documents = m_workspace.documents();
  while (count() > std::ssize(documents)) removeTab(count() - 1);
  while (count() < std::ssize(documents)) addTab({});
  for (int index = 0; index < count(); ++index) {
    const Document& document = *documents[index];
    const QString title = withoutMnemonics(fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 220)) +
                          (document.isModified() ? " •" : "");
    if (title != tabText(index)) setTabText(index, title);
    setTabToolTip(index, plainToolTip(document.path().isEmpty() ? tr("Not saved yet")
                                                                : QDir::toNativeSeparators(document.path())));
    if (&document == m_workspace.current()) setCurrentIndex(index);
  }
}

}  // namespace levelscope
