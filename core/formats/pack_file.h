#pragma once

#include <span>

#include <QStringList>

#include "core/formats/format.h"

// Errors and warnings from these begin with the file's name.
namespace levelscope {

struct FileFormat {
  enum class Holds : std::uint8_t { Pack, OneLevel };

  QString title;  ///< A phrase, in English.
  QStringList suffixes;
  std::string_view game;  ///< The key of the game whose levels it holds. Empty for all games.
  Holds holds;            ///< Given a pack, a format for one level takes the first of its game.
  /// Throws Refusal.
  ImportedPack (*read)(const ImportSource& source);
  /// Throws Refusal.
  ExportedPack (*write)(const Pack& pack, SideFiles& sideFiles);
};

/// Our own format comes first.
std::span<const FileFormat> fileFormats();
struct OpenedPack : ImportedPack {
  const FileFormat* format;

  /// If so, the file must never be saved over.
  bool imported() const { return format != fileFormats().data(); }
};

/// By the file's extension. A StepMania song may also be given as its folder. `keepGoing`, if there is one, is told the
/// percentage done.
Result<OpenedPack> openPack(const QString& path, const KeepGoing& keepGoing = {});

/// By the file's extension, with any files that go beside it. The warnings list what the format could not hold.
/// `keepGoing` is asked for the last time, with 100, just before the disk is touched.
Result<Warnings> savePack(const Pack& pack, const QString& path, const KeepGoing& keepGoing = {});

std::string aboutFile(const QString& path, std::string_view message);

}  // namespace levelscope
