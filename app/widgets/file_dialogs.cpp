#include "app/widgets/file_dialogs.h"

#include <QChildEvent>
#include <QCoreApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QSettings>
#include <QStandardPaths>
#include <QTreeView>

#include "app/widgets/small_widgets.h"
#include "core/formats/side_files.h"

namespace levelscope {
namespace {

constexpr auto kFolderSetting = "lastFolder";

QString startingFolder() {
  for (const QString& folder : {QSettings().value(kFolderSetting).toString(),
                                QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
    if (QFileInfo(folder).isDir()) return folder;
  }
  return QDir::homePath();
}

class FileChooser final : public QFileDialog {
 public:
  FileChooser(QWidget* parent, const QString& title) : QFileDialog(parent, title, startingFolder()) {
    resize(820, 520);
    // Qt's own dialog starts with columns too narrow for a size or a type.
    if (const auto* details = findChild<QTreeView*>()) {
      for (const int column : {1, 2}) details->header()->resizeSection(column, 120);
    }
  }

  QStringList ask() {
    if (exec() != Accepted) return {};
    QSettings().setValue(kFolderSetting, QFileInfo(selectedFiles().value(0)).absolutePath());
    return selectedFiles();
  }

 private:
  // Qt's own questions would read a file's name as markup.
  void childEvent(QChildEvent* event) override {
    if (auto* box = event->polished() ? qobject_cast<QMessageBox*>(event->child()) : nullptr)
      box->setTextFormat(Qt::PlainText);
    QFileDialog::childEvent(event);
  }
};

/// The dialog takes quotes for the edges of several names.
QString withSafeName(const QString& path) {
  const QFileInfo file(path);
  return file.isAbsolute() ? file.dir().filePath(safeFileName(file.fileName()))
                           : safeFileName(QString(path).replace('/', '_').replace('\\', '_'));
}

}  // namespace

QStringList askForFiles(QWidget* parent, const QString& title, const QStringList& filters) {
  FileChooser dialog(parent, title);
  dialog.setNameFilters(filters);
  dialog.setFileMode(QFileDialog::ExistingFiles);
  return dialog.ask();
}

QString askForSavePath(QWidget* parent, const QString& title, const QString& filter, const QStringList& suffixes,
                       const QString& suggestion) {
  FileChooser dialog(parent, title);
  dialog.setNameFilter(filter);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  if (!suffixes.contains("")) dialog.setDefaultSuffix(suffixes[0]);
  dialog.selectFile(withSafeName(suggestion));
  QString path = dialog.ask().value(0);
  if (path.isEmpty() || suffixes.contains(QFileInfo(path).suffix().toLower())) return path;
  path += '.' + suffixes[0];
  return !QFileInfo::exists(path) || confirmReplacing(parent, path) ? path : QString();
}

bool confirmReplacing(QWidget* parent, const QString& path) {
  QMessageBox box(parent);
  preparePlainBox(box, QMessageBox::Warning,
                  QCoreApplication::translate("FileDialogs", "“%1” already exists.").arg(QFileInfo(path).fileName()),
                  QCoreApplication::translate("FileDialogs", "Replace it?"));
  box.setStandardButtons(QMessageBox::Yes | QMessageBox::No);
  box.setDefaultButton(QMessageBox::No);
  return box.exec() == QMessageBox::Yes;
}

}  // namespace levelscope
