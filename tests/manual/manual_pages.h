#pragma once

#include <QDir>
#include <QFile>

#include "tests/support/fixtures.h"

namespace levelscope::test {

/// README.md and all of docs/, as paths from the project's root.
inline QStringList manualPagePaths() {
  QStringList paths{"README.md"};
  for (const QString& name : QDir(sourcePath("docs")).entryList({"*.md"})) paths << "docs/" + name;
  return paths;
}

inline QString sourceText(const QString& path) {
  QFile file(sourcePath(path));
  if (!file.open(QIODevice::ReadOnly)) throw Refusal("cannot read " + path.toStdString());
  return QString::fromUtf8(file.readAll());
}

}  // namespace levelscope::test
