#include "app/shell/fingerprint.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include "core/formats/text_file.h"

namespace levelscope {

QByteArray fingerprintOf(const QString& path) {
  // Reading a pipe would use it up.
  if (!QFileInfo(path).isFile()) return {};
  QFile file(path);
  QCryptographicHash hash(QCryptographicHash::Sha1);
  return file.size() <= kMostFileBytes && file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result()
                                                                                                : "unreadable";
}

}  // namespace levelscope
