// On its own, so that nothing else that is compiled depends on where the checkout is.
#include <QDir>

#include "tests/support/fixtures.h"

namespace levelscope::test {

QString sourcePath(const QString& relative) { return QDir(LEVELSCOPE_SOURCE_DIR).filePath(relative); }

}  // namespace levelscope::test
