#include "app/shell/disk_banner.h"

#include "app/shell/notice_bar.h"
#include "app/widgets/small_widgets.h"

namespace levelscope {

DiskBanner::DiskBanner(Workspace& workspace, DiskWatch& watch, FileCommands& files)
    : m_workspace(workspace), m_watch(watch), m_text(layOutNotice(*this)) {
  m_reload = addButton("reloadFromDisk", tr("Reload"), tr("Take the file's version. Undo brings yours back."),
                       [&watch](Document& document) { watch.reload(document); });
  m_keep = addButton("keepMine", tr("Keep Mine"), tr("Go on editing. The next save will replace the file."),
                     [&watch](Document& document) { watch.keepMine(document); });
  m_saveAgain = addButton("saveAgain", tr("Save"), tr("Write the file again where it was."),
                          [&files](Document& document) { files.save(document); });
  addButton("saveElsewhere", tr("Save As…"), tr("Save your version under another name."),
            [&files](Document& document) { files.saveAs(document); });
  connect(&workspace, &Workspace::documentsChanged, this, &DiskBanner::refresh);
  connect(&watch, &DiskWatch::examined, this, &DiskBanner::refresh);
}

QPushButton* DiskBanner::addButton(const char* name, const QString& text, const QString& tip,
                                   const std::function<void(Document&)>& run) {
  QPushButton* button = makeButton(this, name, text, [this, run] { run(*m_workspace.current()); });
  button->setToolTip(tip);
  layout()->addWidget(button);
  return button;
}

void DiskBanner::refresh() {
  const Document* document = m_workspace.current();
  const bool wanted = document != nullptr && document->onDisk() != Document::OnDisk::Same;
  setHidden(!wanted);
  if (!wanted) return;
  const bool missing = document->onDisk() == Document::OnDisk::Missing;
  const QString complaint = m_watch.complaintAbout(*document);
  m_reload->setHidden(missing || !complaint.isEmpty());
  m_keep->setHidden(missing);
  m_saveAgain->setHidden(!missing);
  if (missing) {
    m_text->setText(tr("“%1” has been moved or deleted. Your work is still open here.").arg(document->title()));
  } else if (complaint.isEmpty()) {
    m_text->setText(tr("Another program has changed “%1”, which you have edited here.").arg(document->title()));
  } else {
    m_text->setText(tr("Another program has changed the file, and it cannot be read. %1").arg(complaint));
  }
}

}  // namespace levelscope
