#include "app/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

#include "app/widgets/small_widgets.h"

namespace levelscope {
namespace {

constexpr auto kFolderSetting = "lastFolder";

QStringList chosenIn(QFileDialog& dialog) {
  if (dialog.exec() != QDialog::Accepted) return {};
  QSettings().setValue(kFolderSetting, QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
  return dialog.selectedFiles();
}

}  // namespace

QStringList askForFiles(QWidget* parent, const QString& title, const QStringList& filters) {
  QFileDialog dialog(parent, title, QSettings().value(kFolderSetting).toString());
  dialog.setNameFilters(filters);
  dialog.setFileMode(QFileDialog::ExistingFiles);
  return chosenIn(dialog);
}

QString askForSavePath(QWidget* parent, const QString& title, const QString& filter, const QStringList& suffixes,
                       const QString& suggestion) {
  QFileDialog dialog(parent, title, QSettings().value(kFolderSetting).toString(), filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  if (!suffixes.contains("")) dialog.setDefaultSuffix(suffixes[0]);
  dialog.selectFile(suggestion);
  QString path = chosenIn(dialog).value(0);
  if (path.isEmpty() || suffixes.contains(QFileInfo(path).suffix().toLower())) return path;
  path += '.' + suffixes[0];
  return !QFileInfo::exists(path) || confirmReplacing(parent, path) ? path : QString();
}

bool confirmReplacing(QWidget* parent, const QString& path) {
  QMessageBox box(parent);
  preparePlainBox(box, QMessageBox::Warning, QFileDialog::tr("“%1” already exists.").arg(QFileInfo(path).fileName()),
                  QFileDialog::tr("Replace it?"));
  box.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
  box.setDefaultButton(QMessageBox::No);
  return box.exec() == QMessageBox::Yes;
}

}  // namespace levelscope
