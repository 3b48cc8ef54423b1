#pragma once

#include <QRect>

#include "core/formats/losses.h"
#include "core/json/json_survey.h"

// A Tiled map as both of its spellings, XML and JSON, describe it. Everything here throws Refusal.
namespace levelscope::tiled {

/// On a tile, holds the name of its kind of bubble.
constexpr std::string_view kKindProperty = "levelscope.kind";

/// Thrown for a limit, and not for any other fault.
class PastLimit : public Refusal {
 public:
  using Refusal::Refusal;
};

void requireRoomForCells(std::int64_t count);
/// These are JSON's limits, held to in XML too.
void requireRoomForProperties(std::size_t count);
void requireRoomForNesting(std::size_t depth);

struct CustomProperty {
  std::string name;
  std::string type;  ///< Tiled's name for it.
  std::string value;
};
using CustomProperties = std::vector<CustomProperty>;

/// An element's attribute or an object's member as text, empty if there is none.
class Attributes {
 public:
  explicit Attributes(std::function<std::string(std::string_view name)> find) : m_find(std::move(find)) {}

  std::string text(std::string_view name) const { return m_find(name); }
  /// Required unless it has a default.
  int integer(std::string_view name, int least, std::optional<int> byDefault = {}) const;
  bool flag(std::string_view name, bool byDefault) const;
  /// Of a layer or a chunk.
  QRect cells() const;

 private:
  std::function<std::string(std::string_view)> m_find;
};

struct Tileset {
  struct Tile {
    std::string kind;
    std::string image;
  };

  std::uint32_t firstGid = 1;
  std::string source;  ///< Its own file, if it has one.
  std::string name;
  std::string image;
  QSize tileSize;
  int columns = 0;
  int margin = 0;
  int spacing = 0;
  std::map<std::uint32_t, Tile> tiles;

  void readHeader(const Attributes& attributes);
  void addTile(int id, const CustomProperties& properties, std::string ownImage);
};

/// The visible tile layers, merged and turned so that rows are what is staggered.
class Map {
 public:
  explicit Map(const Attributes& header);

  void addTileset(Tileset tileset);
  /// Notes a layer, and says whether to read its content. `type` is as in JSON, and `depth` counts its groups.
  bool admitsLayer(std::string_view type, const Attributes& layer, std::size_t depth);
  void noteLayerProperties(const Attributes& layer);
  void place(int x, int y, std::uint32_t gid);
  /// Holds all layers together to the limit of an unpacked stream.
  void spend(std::int64_t cells) { requireRoomForCells(m_cellsRead += cells); }

  /// The part of the map that becomes the board. `x` counts columns.
  QRect area() const { return m_area; }
  /// Without flips, 0 for empty, from the corner of `area`. An empty row may have none.
  std::vector<std::uint32_t> gidsOfRow(int row) const;
  bool shiftsFirstRow() const { return ((m_area.top() & 1) != 0) != m_shiftsEven; }
  bool isInfinite() const { return m_infinite; }
  bool isTransposed() const { return m_transposed; }
  Warnings account() const;

  std::vector<Tileset> tilesets;
  CustomProperties properties;

 private:
  void include(const QRect& cells);
  void noteLayer(std::string_view sentence, const Attributes& layer);

  bool m_isometric;
  bool m_transposed;
  bool m_shiftsEven;
  bool m_infinite;
  QRect m_area;
  std::vector<std::vector<std::uint32_t>> m_rows;
  std::int64_t m_cellsRead = 0;
  std::int64_t m_tileLayers = 0;
  std::int64_t m_flipped = 0;
  std::int64_t m_covered = 0;
  std::int64_t m_layersNoted = 0;
  Warnings m_layerNotes;
};

Map readXmlMap(std::string_view text);
Map readJsonMap(const JsonSurvey& survey);
Tileset readXmlTileset(std::string_view text);
Tileset readJsonTileset(const JsonSurvey& survey);

}  // namespace levelscope::tiled
