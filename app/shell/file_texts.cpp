#include "app/shell/file_texts.h"

#include <QFileInfo>

#include "app/look/qt_text.h"

namespace levelscope {

QString titleOf(const FileFormat& format) { return localised(format.title.toStdString()); }

QStringList patternsOf(const FileFormat& format) {
  QStringList patterns;
  for (const QString& suffix : format.suffixes) {
    if (!suffix.isEmpty()) patterns << "*." + suffix;
  }
  return patterns;
}

QString filterOf(const FileFormat& format) {
  return QString("%1 (%2)").arg(titleOf(format), patternsOf(format).join(' '));
}

QString stemOf(const Document& document) {
  return document.path().isEmpty() ? document.title() : QFileInfo(document.path()).completeBaseName();
}

void listWarnings(Document& document, const QString& summary, const QString& path, const Warnings& warnings) {
  if (warnings.empty()) return;
  const std::string prefix = aboutFile(path, "");
  QStringList details;
  for (const std::string_view warning : warnings)
    details << capitalised(qt(warning.substr(warning.starts_with(prefix) ? prefix.size() : 0)));
  emit document.warned(summary.arg(QFileInfo(path).fileName()), details);
}

}  // namespace levelscope
