#pragma once

#include "app/shell/document.h"
#include "core/formats/pack_file.h"

namespace levelscope {

// How the window speaks of files and their formats.

QString titleOf(const FileFormat& format);
/// Such as "*.sm".
QStringList patternsOf(const FileFormat& format);
/// For a file dialog.
QString filterOf(const FileFormat& format);

/// Its name without an extension.
QString stemOf(const Document& document);

/// Lists a file's warnings over its document. %1 in the summary is the file's name.
void listWarnings(Document& document, const QString& summary, const QString& path, const Warnings& warnings);

}  // namespace levelscope
