#pragma once

#include "core/bubble/kind.h"
#include "core/formats/tiled_map.h"

// Tiled's maps as bubble levels. These throw Refusal.
namespace levelscope::tiled {

/// Of the tileset that goes with an export: every kind in a row, then every kind marked.
constexpr QSize kTileSize(64, 74);
constexpr int kTileCount = 2 * bubble::kKindCount;
constexpr bubble::Kind kindOfTile(int id) {
  return bubble::withMark(bubble::kindAt(id % bubble::kKindCount), id >= bubble::kKindCount);
}
constexpr auto kTilesetPicture = ":/formats/levelscope-bubbles.png";

/// A tileset's place in the map, and a tile's id there.
using TileKey = std::pair<int, std::uint32_t>;

struct TileUse {
  TileKey key;
  std::uint32_t gid = 0;
  std::string tileset;
  int cells = 0;
  bubble::Kind kind = bubble::Kind::Stone;  ///< Unless the user chooses another.
  bool declared = false;                    ///< The tileset says its kind, as those of our exports do.
  QString image;                            ///< It may be missing.
  QRect area;                               ///< In the image. Null for all of it.
};

/// A map that has been read, and that can become a level with any choice of kinds.
class Import {
 public:
  /// Reads the tilesets that the map names, from beside `path`.
  Import(Map map, const QString& path);

  /// By tileset, then id.
  const std::vector<TileUse>& tiles() const { return m_tiles; }
  LoadedPack pack(const std::map<TileKey, bubble::Kind>& chosen) const;

 private:
  void findTiles(const QString& mapPath);
  void chooseKinds();

  Map m_map;
  std::vector<TileUse> m_tiles;
  Warnings m_warnings;
};

ImportedPack importMap(Map map, const QString& path);
/// XML or JSON, whichever it is.
ImportedPack readMap(const ImportSource& source);
ExportedPack writeTmx(const Pack& pack, SideFiles& sideFiles);
ExportedPack writeTmj(const Pack& pack, SideFiles& sideFiles);

}  // namespace levelscope::tiled
