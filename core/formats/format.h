#pragma once

#include <map>
#include <set>

#include <QString>

#include "core/bubble/kind.h"
#include "core/store/pack_json.h"

// What the readers and writers of every format have in common.
namespace levelscope {

class SideFiles;

/// A tile of a Tiled map: its tileset's place in the map, and its id there.
using TileKey = std::pair<int, std::uint32_t>;

struct MidiChoices {
  /// Places in `MidiSong::parts`. With none given, all but the drums, or the drums if there is nothing else.
  std::optional<std::set<std::size_t>> parts{};
  /// A note that follows the last one kept by less than this is left out.
  double leastGapMs = 0;
};

/// What the user may decide about an import. The defaults are the command line's.
struct ImportChoices {
  std::map<TileKey, bubble::Kind> tileKinds{};
  MidiChoices midi{};
};

struct ImportSource {
  QByteArray bytes;
  QString path;
  ImportChoices choices{};
};

struct ExportedPack {
  std::string bytes;
  Warnings warnings;  ///< All that the format could not hold.
};

template <class T>
T valueOrRefuse(Result<T> result) {
  if (!result) throw Refusal(result.error());
  return std::move(*result);
}

}  // namespace levelscope
