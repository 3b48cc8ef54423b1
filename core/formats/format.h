#pragma once

#include <QString>

#include "core/debug/script.h"
#include "core/store/pack_json.h"

// What the readers and writers of every format have in common.
namespace levelscope {

class SideFiles;

namespace tiled {
class Import;
}
namespace midi {
struct Song;
}

struct ImportSource {
  QByteArray bytes;
  QString path;
  KeepGoing keepGoing{};  ///< May be empty. It is told the percentage done.
};

/// The pack is made with the default choices. Where the user may choose otherwise, what was read comes with it.
struct ImportedPack : LoadedPack {
  std::shared_ptr<const tiled::Import> tiledMap{};
  std::shared_ptr<const midi::Song> midiSong{};
};

struct ExportedPack {
  std::string bytes;
  Warnings warnings;  ///< All that the format could not hold.
};

}  // namespace levelscope
