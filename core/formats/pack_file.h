#pragma once

#include <span>

#include <QStringList>

#include "core/formats/frozen_bubble.h"

// Errors and warnings from these begin with the file's name.
namespace levelscope {

struct FileFormat {
  QString title;
  QStringList suffixes;
  Result<LoadedPack> (*read)(std::string_view text);
  Result<ExportedPack> (*write)(const Pack& pack);
};

/// Our own format comes first.
std::span<const FileFormat> fileFormats();
bool isOwnFormat(const QString& path);

/// By the file's extension.
Result<LoadedPack> openPack(const QString& path);
/// By the file's extension. The warnings list what the format could not hold.
Result<Warnings> savePack(const Pack& pack, const QString& path);

std::string aboutFile(const QString& path, std::string_view message);

}  // namespace levelscope
