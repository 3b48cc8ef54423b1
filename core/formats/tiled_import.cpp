#include <unordered_map>

#include <QDir>

#include "core/base/text.h"
#include "core/formats/scan.h"
#include "core/formats/text_file.h"
#include "core/formats/tiled.h"
#include "core/formats/tiled_properties.h"

namespace levelscope::tiled {
namespace {

using namespace bubble;

constexpr int kRowsToPlayIn = 6;

Map parseMap(const QByteArray& bytes) {
  const std::string text = valueOrRefuse(decodeText(bytes));
  const std::string_view start = trimmed(text);
  if (start.empty()) refuse("the file is empty");
  if (!start.starts_with('<') && !start.starts_with('{'))
    refuse("this begins with '{}', expected a Tiled map's XML or JSON", excerpt(firstCharacter(start)));
  return start.starts_with('<') ? readXmlMap(text) : readJsonMap(JsonSurvey(text));
}

Result<Tileset> openTileset(const QString& path, std::set<QString>& filesRead) {
  // Not a pipe or a device, which might never end.
  if (!QFileInfo(path).isFile()) return failure("it is missing");
  if (!filesRead.insert(QFileInfo(path).canonicalFilePath()).second) return failure("the map lists it twice");
  return readText(path).and_then([](const std::string& text) {
    return catchRefusal(
        [&] { return trimmed(text).starts_with('<') ? readXmlTileset(text) : readJsonTileset(JsonSurvey(text)); });
  });
}

std::optional<Kind> kindNamed(std::string_view name) {
  for (int id = 0; id < kTileCount; ++id) {
    if (equalIgnoringCase(trimmed(name), nameOf(kindOfTile(id)))) return kindOfTile(id);
  }
  return std::nullopt;
}

/// `file` holds the tileset, and its pictures' paths lead from there.
void describeTile(TileUse& use, const Tileset& tileset, const QString& file) {
  const QDir folder = QFileInfo(file).dir();
  use.tileset = tileset.name.empty() ? tileset.source : tileset.name;
  const auto own = tileset.tiles.find(use.key.second);
  if (const auto kind = own == tileset.tiles.end() ? std::nullopt : kindNamed(own->second.kind)) {
    use.kind = *kind;
    use.declared = true;
  }
  if (own != tileset.tiles.end() && !own->second.image.empty()) {
    use.image = folder.filePath(toQString(own->second.image));
  } else if (!tileset.image.empty() && tileset.columns > 0) {
    const auto start = [&](std::int64_t place, std::int64_t side) {
      return static_cast<int>(std::min<std::int64_t>(tileset.margin + place * (side + tileset.spacing), 1'000'000));
    };
    use.image = folder.filePath(toQString(tileset.image));
    use.area = {QPoint(start(use.key.second % tileset.columns, tileset.tileSize.width()),
                       start(use.key.second / tileset.columns, tileset.tileSize.height())),
                tileset.tileSize};
  }
}

void forEachTile(const Map& map, const auto& visit) {
  for (int row = 0; row < map.area().height(); ++row) {
    for (int column = 0; const std::uint32_t gid : map.gidsOfRow(row)) {
      if (gid != 0) visit(Place{row, column}, gid);
      ++column;
    }
  }
}

/// A value for each gid. Those of real maps are small, and are found without a search.
template <class Value>
class ByGid {
 public:
  Value& operator[](std::uint32_t gid) { return gid < m_small.size() ? m_small[gid] : m_large[gid]; }

 private:
  std::array<Value, 1024> m_small{};
  std::unordered_map<std::uint32_t, Value> m_large;
};

}  // namespace

Import::Import(Map map, const QString& path) : m_map(std::move(map)), m_warnings(m_map.account()) {
  std::ranges::stable_sort(m_map.tilesets, {}, &Tileset::firstGid);
  findTiles(path);
  chooseKinds();
}

void Import::findTiles(const QString& mapPath) {
  ByGid<int> cells;
  std::vector<std::uint32_t> gids;
  forEachTile(m_map, [&](Place, std::uint32_t gid) {
    if (cells[gid]++ == 0) gids.push_back(gid);
  });
  std::ranges::sort(gids);
  int current = -1;
  std::set<QString> filesRead;
  Tileset tileset;
  QString file;
  for (const std::uint32_t gid : gids) {
    const auto after = std::ranges::upper_bound(m_map.tilesets, gid, {}, &Tileset::firstGid);
    const int index = static_cast<int>(after - m_map.tilesets.begin()) - 1;
    if (std::exchange(current, index) != index) {
      tileset = m_map.tilesets[index];
      file = tileset.source.empty() ? mapPath : QFileInfo(mapPath).dir().filePath(toQString(tileset.source));
      if (!tileset.source.empty()) {
        const auto opened = openTileset(file, filesRead).map([&](Tileset external) { tileset = std::move(external); });
        if (!opened) {
          m_warnings.push_back(say("the tileset '{}' is not read, so its tiles go by their ids alone: {}",
                                   excerpt(tileset.source), opened.error()));
        }
      }
    }
    TileUse& use = m_tiles.emplace_back();
    use.key = {index, index < 0 ? gid : gid - m_map.tilesets[index].firstGid};
    use.gid = gid;
    use.cells = cells[gid];
    describeTile(use, tileset, file);
  }
}

void Import::chooseKinds() {
  ColourSet taken = 0;
  for (const TileUse& use : m_tiles) taken |= use.declared ? setOf(use.kind) : ColourSet{0};
  for (TileUse& use : m_tiles) {
    const int colour = std::countr_one(taken);
    if (use.declared || colour == kColourCount) continue;
    use.kind = kindAt(colour);
    taken |= setOf(use.kind);
  }
}

LoadedPack Import::pack(const std::map<TileKey, Kind>& chosen) const {
  Warnings warnings = m_warnings;
  ByGid<Kind> kinds;
  std::vector<std::string> coloured;
  int stones = 0;
  for (const TileUse& use : m_tiles) {
    const auto choice = chosen.find(use.key);
    kinds[use.gid] = choice == chosen.end() ? use.kind : choice->second;
    if (use.declared || choice != chosen.end()) continue;
    if (isColour(use.kind)) coloured.push_back(fmt::format("{} {}", use.key.second, translated(nameOf(use.kind))));
    if (use.kind == Kind::Stone) ++stones;
  }
  if (!coloured.empty())
    warnings.push_back(say("tiles became colours in the order of their ids: {}", fmt::join(coloured, ", ")));
  if (stones > 0) warnings.push_back(say("{} past the eighth became stones", counted(stones, "different tile")));

  Shape shape{.columns = std::max(m_map.area().width(), 2),
              .stagger = m_map.shiftsFirstRow() ? Stagger::Even : Stagger::Odd};
  const Grid shortRows = shape.grid();
  int rows = 0;
  forEachTile(m_map, [&](Place place, std::uint32_t gid) {
    if (kinds[gid] == Kind::Empty) return;
    rows = place.row + 1;
    if (place.column == shortRows.columnsIn(place.row)) shape.shiftedRows = ShiftedRows::Full;
  });

  shape.height = std::clamp(rows + kRowsToPlayIn, shape.height, kMostRows);
  const auto level = levelOfProperties(m_map.properties, shape, warnings);
  level->board = Board(level->shape.grid(rows));
  forEachTile(m_map, [&](Place place, std::uint32_t gid) {
    if (kinds[gid] != Kind::Empty) level->board.set(place, kinds[gid]);
  });
  return {{{}, {level}, {}, true}, std::move(warnings)};
}

ImportedPack importMap(Map map, const QString& path) {
  const auto imported = std::make_shared<const Import>(std::move(map), path);
  return {imported->pack({}), imported};
}

ImportedPack readMap(const ImportSource& source) { return importMap(parseMap(source.bytes), source.path); }

}  // namespace levelscope::tiled
