#include "app/shell/document_tabs.h"

#include <QDir>
#include <QFile>

#include "app/look/icons.h"
#include "app/look/qt_text.h"
#include "core/game/game.h"

namespace levelscope {
namespace {

QIcon iconOf(const Game& game) {
  const QString name = "game-" + qt(game.info().key);
  return icon(QFile::exists(":/icons/" + name + ".svg") ? name : "edit", &Theme::dimText);
}

}  // namespace

DocumentTabs::DocumentTabs(Workspace& workspace, FileCommands& files) : m_workspace(workspace) {
  setAccessibleName(tr("Open packs"));
  setExpanding(false);
  setFocusPolicy(Qt::StrongFocus);
  hide();
  for (const auto change : {&Workspace::documentsChanged, &Workspace::levelChosen})
    connect(&workspace, change, this, &DocumentTabs::refresh);
  connect(this, &QTabBar::currentChanged, this, [this](int tab) { m_workspace.setCurrent(documentAt(tab)); });
  connect(this, &QTabBar::tabCloseRequested, this, [this, &files](int tab) {
    setFocus();  // Takes in any half-typed property.
    if (Document* document = documentAt(tab)) files.close(*document);
  });
}

void DocumentTabs::refresh() {
  const QSignalBlocker quiet(this);
  const int tabs = static_cast<int>(m_workspace.documents().size()) + 1;
  if (count() == 0) {
    addTab(icon("home", &Theme::dimText), tr("Start Page"));
    setTabsClosable(true);
    for (const ButtonPosition side : {LeftSide, RightSide}) setTabButton(0, side, nullptr);
  }
  while (count() > tabs) removeTab(count() - 1);
  while (count() < tabs) addTab({});
  for (int tab = 0; tab < tabs; ++tab) {
    if (documentAt(tab) == m_workspace.current()) setCurrentIndex(tab);
    if (tab > 0) describe(tab, *documentAt(tab));
  }
  setHidden(tabs == 1);
}

// Text and icons are set only when they change, since each has the tabs laid out again.
void DocumentTabs::describe(int tab, const Document& document) {
  const QString title = withoutMnemonics(fontMetrics().elidedText(document.title(), Qt::ElideMiddle, 220)) +
                        (document.isModified() ? " •" : "");
  if (title != tabText(tab)) setTabText(tab, title);
  const Game& game = document.level()->game();
  if (const QString key = qt(game.info().key); tabData(tab) != key) {
    setTabData(tab, key);
    setTabIcon(tab, iconOf(game));
  }
  setTabToolTip(
      tab, plainToolTip(document.path().isEmpty() ? tr("Not saved yet") : QDir::toNativeSeparators(document.path())));
  for (const ButtonPosition side : {LeftSide, RightSide}) {
    if (QWidget* close = tabButton(tab, side)) close->setAccessibleName(tr("Close %1").arg(document.title()));
  }
}

}  // namespace levelscope
