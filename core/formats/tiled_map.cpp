#include "core/formats/tiled_map.h"

#include <charconv>

#include "core/base/text.h"
#include "core/bubble/grid.h"
#include "core/formats/scan.h"
#include "core/formats/text_file.h"
#include "core/formats/unpack.h"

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

/// Removes a number and the comma after it.
std::uint32_t takeGid(std::string_view& text) {
  std::uint32_t gid = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), gid);
  if (const auto size = static_cast<std::size_t>(stop - text.data());
      error == std::errc() && size < text.size() && *stop == ',') {
    text.remove_prefix(size + 1);
    return gid;
  }
  const std::string_view written = takeUntil(text, ',');
  const auto number = integerIn(written);
  if (!number || *number < 0 || *number > std::numeric_limits<std::uint32_t>::max())
    refuse("a cell is '{}', expected a tile's number from 0 to 4294967295", excerpt(written));
  return static_cast<std::uint32_t>(*number);
}

}  // namespace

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
    if (m_transposed) refuse("the map spans more than the limit of {} columns once transposed", kMostColumns);
    refuse("the map spans more than the limit of {} columns", kMostColumns);
  }
  if (span(cells.top(), cells.bottom(), m_area.top(), m_area.bottom()) > kMostRows) {
    if (m_transposed) refuse("the map spans more than the limit of {} rows once transposed", kMostRows);
    refuse("the map spans more than the limit of {} rows", kMostRows);
  }
  m_area |= cells;
}

void Map::addTileset(Tileset tileset) {
  if (tilesets.size() == kMostTilesets) refuse("the map has more than the limit of {} tilesets", kMostTilesets);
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
  if (depth >= JsonDocument::kMostNesting)
    refuse("nesting is deeper than the limit of {} levels", JsonDocument::kMostNesting);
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

void Map::spend(std::int64_t cells) {
  m_cellsRead += cells;
  if (m_cellsRead > kMostFileBytes / 4)
    refuse("the data unpacks to more than the limit of {} MiB", kMostFileBytes >> 20);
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

Patch::Patch(Map& map, const Attributes& attributes)
    : m_map(map),
      m_area(attributes.integer("x", -kFarthest, 0), attributes.integer("y", -kFarthest, 0),
             attributes.integer("width", 0), attributes.integer("height", 0)) {}

void Patch::add(std::uint32_t gid) {
  ++m_count;
  if (m_y == m_area.height() || m_area.width() == 0) return;
  if (gid != 0) m_map.place(m_area.x() + m_x, m_area.y() + m_y, gid);
  if (++m_x < m_area.width()) return;
  m_x = 0;
  ++m_y;
}

void Patch::addNumber(std::string_view gid) {
  m_map.spend(1);
  add(takeGid(gid));
}

void Patch::addText(std::string_view text, std::string_view encoding, std::string_view compression) {
  if (equalIgnoringCase(encoding, "base64")) {
    addBase64(text, compression);
    return;
  }
  if (!equalIgnoringCase(encoding, "csv")) refuse("the encoding is '{}', expected csv or base64", excerpt(encoding));
  m_map.spend(std::ranges::count(text, ','));
  while (!text.empty()) {
    for (std::string_view line = trimmed(takeLine(text)); !line.empty();) add(takeGid(line));
  }
}

void Patch::addBase64(std::string_view text, std::string_view compression) {
  QByteArray digits(text.data(), std::ssize(text));
  digits.removeIf([](char digit) { return digit == ' ' || (digit >= '\t' && digit <= '\r'); });
  const auto decoded = QByteArray::fromBase64Encoding(std::move(digits), QByteArray::AbortOnBase64DecodingErrors);
  if (!decoded) refuse("the data is not base64");
  std::uint32_t gid = 0;
  unsigned bytes = 0;
  const TakePiece take = [&](std::string_view piece) {
    m_map.spend((bytes + std::ssize(piece)) / 4);
    for (const char byte : piece) {
      gid = gid >> 8U | std::uint32_t{static_cast<unsigned char>(byte)} << 24U;
      bytes = (bytes + 1) % 4;
      if (bytes == 0) add(gid);
    }
  };
  if (compression.empty()) {
    take(viewOf(*decoded));
  } else if (equalIgnoringCase(compression, "zlib") || equalIgnoringCase(compression, "gzip")) {
    unpackDeflate(viewOf(*decoded), take);
  } else if (equalIgnoringCase(compression, "zstd")) {
    unpackZstd(viewOf(*decoded), take);
  } else {
    refuse("the compression is '{}', expected zlib, gzip, zstd or none", excerpt(compression));
  }
  if (bytes != 0) refuse("the data ends in the middle of a cell");
}

void Patch::finish() const {
  const std::int64_t expected = std::int64_t{m_area.width()} * m_area.height();
  if (m_count != expected) {
    refuse("the data holds {}, expected {} for its size of {} by {}", counted(m_count, "cell"), expected,
           m_area.width(), m_area.height());
  }
}

void readLayerData(const Attributes& layer, const std::function<void()>& read) {
  try {
    read();
  } catch (const Refusal& refusal) {
    refuse("layer '{}': {}", excerpt(layer.text("name")), refusal.what());
  }
}

}  // namespace levelscope::tiled
