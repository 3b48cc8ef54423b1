#pragma once

#include <QWidget>

// These start in the folder last used, and return nothing if the user cancels.
namespace levelscope {

QStringList askForFiles(QWidget* parent, const QString& title, const QStringList& filters);
/// The name ends in one of `suffixes`, the first if the user typed none of them. Replacing a file is confirmed.
QString askForSavePath(QWidget* parent, const QString& title, const QString& filter, const QStringList& suffixes,
                       const QString& suggestion);
bool confirmReplacing(QWidget* parent, const QString& path);

}  // namespace levelscope
