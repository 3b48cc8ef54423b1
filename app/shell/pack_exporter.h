#pragma once

#include <QWidget>

#include "app/shell/document.h"
#include "app/shell/file_writing.h"
#include "core/formats/pack_file.h"

namespace levelscope {

/// Writes copies of levels in other forms. These return when the file is written, as `PackSaver`'s do.
class PackExporter : public QObject {
  Q_OBJECT

 public:
  PackExporter(QWidget& window, Feedback& feedback) : m_window(window), m_feedback(feedback) {}

  /// Our own format takes the selected levels; another takes as much of the pack as it can hold.
  void exportAs(Document& document, const FileFormat& format);
  /// The current level, as the editor draws it.
  void exportPicture(Document& document);
  bool isExporting() const { return m_exports > 0; }

 private:
  void run(Document& document, const QString& path, const FileWriting& write);

  QWidget& m_window;
  Feedback& m_feedback;
  int m_exports = 0;
};

bool canExport(const Document& document, const FileFormat& format);

}  // namespace levelscope
