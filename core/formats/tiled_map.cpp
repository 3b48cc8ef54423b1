#include "core/formats/tiled_map.h"

#include "core/base/text.h"
#include "core/bubble/grid.h"
#include "core/formats/changes.h"
#include "core/formats/scan.h"
#include "core/formats/text_file.h"

namespace levelscope::tiled {
namespace {

using bubble::kMostColumns;
using bubble::kMostRows;

constexpr std::uint32_t kWithoutFlips = 0x0FFF'FFFF;
constexpr int kFarthest = 1'000'000'000;
constexpr std::int64_t kMostLayerNotes = 20;
constexpr std::size_t kMostTilesets = 1000;

/// Whether it is the second of the two words that it may be.
bool isSecondWord(const Attributes& header, std::string_view name, std::string_view first, std::string_view second) {
  const std::string word(trimmed(header.text(name)));
  if (word.empty() || equalIgnoringCase(word, first)) return false;
  if (!equalIgnoringCase(word, second)) refuse("\"{}\" is '{}', expected {} or {}", name, excerpt(word), first, second);
  return true;
}

// The board never spans more than the limits, so wherever it lies no two of its cells share a slot.
std::size_t slotOf(int place, unsigned count) { return static_cast<unsigned>(place) % count; }

}  // namespace

void requireRoomForProperties(std::size_t count) {
  if (count > JsonDocument::kMostKeys)
    throw PastLimit(say("there are more properties than the limit of {} keys", JsonDocument::kMostKeys));
}

void requireRoomForCells(std::int64_t count) {
  if (count > kMostFileBytes / 4)
    throw PastLimit(say("the data unpacks to more than the limit of {} MiB", kMostFileBytes >> 20));
}

void requireRoomForNesting(std::size_t depth) {
  if (depth > JsonDocument::kMostNesting)
    throw PastLimit(say("nesting is deeper than the limit of {} levels", JsonDocument::kMostNesting));
}

int Attributes::integer(std::string_view name, int least, std::optional<int> byDefault) const {
  const std::string written = text(name);
  if (written.empty() && byDefault) return *byDefault;
  if (written.empty()) refuse("\"{}\" is missing, expected a whole number", name);
  const auto number = integerIn(written);
  if (!number || *number < least || *number > kFarthest)
    refuse("\"{}\" is '{}', expected a whole number from {} to {}", name, excerpt(written), least, kFarthest);
  return static_cast<int>(*number);
}

bool Attributes::flag(std::string_view name, bool byDefault) const {
  const std::string written = text(name);
  return written.empty() ? byDefault : numberIn(written) != 0.0 && !equalIgnoringCase(written, "false");
}

QRect Attributes::cells() const {
  return {integer("x", -kFarthest, 0), integer("y", -kFarthest, 0), integer("width", 0), integer("height", 0)};
}

void Tileset::readHeader(const Attributes& attributes) {
  firstGid = static_cast<std::uint32_t>(attributes.integer("firstgid", 1, 1));
  source = attributes.text("source");
  name = attributes.text("name");
  image = attributes.text("image");
  tileSize = {attributes.integer("tilewidth", 0, 0), attributes.integer("tileheight", 0, 0)};
  columns = attributes.integer("columns", 0, 0);
  margin = attributes.integer("margin", 0, 0);
  spacing = attributes.integer("spacing", 0, 0);
}

void Tileset::addTile(int id, const CustomProperties& properties, std::string ownImage) {
  const auto kind = std::ranges::find(properties, kKindProperty, &CustomProperty::name);
  if (kind == properties.end() && ownImage.empty()) return;
  tiles[static_cast<std::uint32_t>(id)] = {kind == properties.end() ? "" : kind->value, std::move(ownImage)};
}

Map::Map(const Attributes& header)
    : m_isometric(isSecondWord(header, "orientation", "hexagonal", "staggered")),
      m_transposed(isSecondWord(header, "staggeraxis", "y", "x")),
      m_shiftsEven(isSecondWord(header, "staggerindex", "odd", "even")),
      m_infinite(header.flag("infinite", false)),
      m_rows(kMostRows) {
  if (header.text("orientation").empty()) refuse("\"orientation\" is missing, expected hexagonal or staggered");
  if (m_infinite) return;
  // A size past what `integer` takes is still best refused by the board's own limit.
  const auto side = [&](std::string_view name) {
    return numberIn(header.text(name)) > kFarthest ? kFarthest : header.integer(name, 1);
  };
  const QRect whole(0, 0, side("width"), side("height"));
  include(m_transposed ? whole.transposed() : whole);
}

void Map::include(const QRect& cells) {
  const auto span = [&](int low, int high, int otherLow, int otherHigh) {
    return 1 + (m_area.isNull() ? std::int64_t{high} - low
                                : std::int64_t{std::max(high, otherHigh)} - std::min(low, otherLow));
  };
  if (span(cells.left(), cells.right(), m_area.left(), m_area.right()) > kMostColumns) {
    if (m_transposed)
      throw PastLimit(say("the map spans more than the limit of {} columns once transposed", kMostColumns));
    throw PastLimit(say("the map spans more than the limit of {} columns", kMostColumns));
  }
  if (span(cells.top(), cells.bottom(), m_area.top(), m_area.bottom()) > kMostRows) {
    if (m_transposed) throw PastLimit(say("the map spans more than the limit of {} rows once transposed", kMostRows));
    throw PastLimit(say("the map spans more than the limit of {} rows", kMostRows));
  }
  m_area |= cells;
}

void Map::addTileset(Tileset tileset) {
  if (tilesets.size() == kMostTilesets)
    throw PastLimit(say("the map has more than the limit of {} tilesets", kMostTilesets));
  tilesets.push_back(std::move(tileset));
}

void Map::noteLayer(std::string_view sentence, const Attributes& layer) {
  if (++m_layersNoted > kMostLayerNotes) return;
  const std::string name = excerpt(layer.text("name"));
  m_layerNotes.push_back(sayWith(sentence, fmt::make_format_args(name)));
}

void Map::noteLayerProperties(const Attributes& layer) {
  noteLayer(phrase("the properties of the layer '{}' are dropped"), layer);
}

bool Map::admitsLayer(std::string_view type, const Attributes& layer, std::size_t depth) {
  requireRoomForNesting(depth + 1);
  const bool isTiles = type == "tilelayer";
  if (!isTiles && type != "group") {
    noteLayer(
        type == "imagelayer" ? phrase("the image layer '{}' is left out") : phrase("the object layer '{}' is left out"),
        layer);
    return false;
  }
  if (!layer.flag("visible", true)) {
    noteLayer(isTiles ? phrase("the hidden layer '{}' is left out") : phrase("the hidden group '{}' is left out"),
              layer);
    return false;
  }
  if (layer.flag("offsetx", false) || layer.flag("offsety", false))
    noteLayer(phrase("the offset of the layer '{}' is ignored"), layer);
  if (isTiles) ++m_tileLayers;
  return true;
}

void Map::place(int x, int y, std::uint32_t gid) {
  if ((gid & kWithoutFlips) == 0) return;
  if (m_transposed) std::swap(x, y);
  if (x < m_area.left() || x > m_area.right() || y < m_area.top() || y > m_area.bottom()) include({x, y, 1, 1});
  if (gid > kWithoutFlips) ++m_flipped;
  std::vector<std::uint32_t>& row = m_rows[slotOf(y, kMostRows)];
  if (row.empty()) row.resize(kMostColumns);
  if (std::exchange(row[slotOf(x, kMostColumns)], gid & kWithoutFlips) != 0) ++m_covered;
}

std::vector<std::uint32_t> Map::gidsOfRow(int row) const {
  const std::vector<std::uint32_t>& stored = m_rows[slotOf(m_area.top() + row, kMostRows)];
  std::vector<std::uint32_t> gids(stored.empty() ? 0 : m_area.width());
  for (int column = m_area.left(); std::uint32_t & gid : gids) gid = stored[slotOf(column++, kMostColumns)];
  return gids;
}

Warnings Map::account() const {
  Warnings lines;
  if (m_transposed) lines.push_back(say("the map staggers its columns, so it is transposed: they become rows"));
  if (m_isometric) lines.push_back(say("the map's staggered diamonds are read as hexagons, each with six neighbours"));
  if (m_infinite) lines.push_back(say("the map is infinite, so it is cropped to the tiles in use"));
  if (m_tileLayers > 1) lines.push_back(say("{} tile layers are merged into one", m_tileLayers));
  lines.insert(lines.end(), m_layerNotes.begin(), m_layerNotes.end());
  Changes changes;
  changes.add({phrase("{} more layer left out or changed"), phrase("{} more layers left out or changed")}, 0,
              std::max<std::int64_t>(0, m_layersNoted - kMostLayerNotes));
  changes.add({phrase("{} tile dropped from under those of a higher layer"),
               phrase("{} tiles dropped from under those of a higher layer")},
              0, m_covered);
  changes.add(
      {phrase("{} tile read without the flip or rotation"), phrase("{} tiles read without the flip or rotation")}, 0,
      m_flipped);
  changes.appendTo(lines);
  return lines;
}

}  // namespace levelscope::tiled
