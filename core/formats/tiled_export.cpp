#include <QXmlStreamWriter>

#include "core/bubble/bubble_game.h"
#include "core/formats/scan.h"
#include "core/formats/side_files.h"
#include "core/formats/text_file.h"
#include "core/formats/tiled.h"
#include "core/formats/tiled_properties.h"

namespace levelscope::tiled {
namespace {

using namespace bubble;

// With the tile's height, this makes rows 55 px apart, which is where round bubbles of 64 px touch.
constexpr int kHexSide = 36;
constexpr QSize kPictureSize(kTileSize.width() * kKindCount, kTileSize.height() * 2);

/// Named values that XML writes as attributes and JSON as members.
using Header = std::vector<std::pair<const char*, std::variant<int, std::string>>>;

/// What both spellings write.
struct MapToWrite {
  Header map;
  Header tileset;
  Header layer;
  std::string picture;
  CustomProperties properties;
  std::vector<std::string> rows;
};

std::vector<std::string> gidRows(const Board& board, int rows) {
  std::vector<std::string> lines(rows);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < board.grid().columns(); ++column) {
      const Kind kind = board.at(Place{row, column});
      const int gid = kind == Kind::Empty ? 0 : 1 + indexOf(kind) + (isMarked(kind) ? kKindCount : 0);
      lines[row].append(column > 0 ? "," : "").append(fmt::format_int(gid).c_str());
    }
  }
  return lines;
}

ExportedPack exportMap(const Pack& pack, SideFiles& sideFiles, std::string (*spell)(const MapToWrite&)) {
  Losses losses("Tiled", pack);
  MapToWrite out;
  losses.forEachLevel(bubble::game(), 1, [&](const Level& any) {
    const BubbleLevel& level = asBubble(any);
    const int rows = std::max(level.shape.height, level.board.usedRows());
    out.map = {{"version", "1.8"},
               {"orientation", "hexagonal"},
               {"renderorder", "right-down"},
               {"width", level.shape.columns},
               {"height", rows},
               {"tilewidth", kTileSize.width()},
               {"tileheight", kTileSize.height()},
               {"hexsidelength", kHexSide},
               {"staggeraxis", "y"},
               {"staggerindex", level.shape.stagger == Stagger::Odd ? "odd" : "even"},
               {"backgroundcolor", "#151a26"},
               {"nextlayerid", 2},
               {"nextobjectid", 1}};
    out.layer = {{"id", 1}, {"name", "Bubbles"}, {"width", level.shape.columns}, {"height", rows}};
    out.properties = propertiesOfLevel(level, losses);
    out.rows = gidRows(level.board, rows);
  });
  out.tileset = {{"firstgid", 1},
                 {"name", "Levelscope bubbles"},
                 {"tilewidth", kTileSize.width()},
                 {"tileheight", kTileSize.height()},
                 {"tilecount", kTileCount},
                 {"columns", kKindCount}};
  out.picture = sideFiles.add(
      kTilesetPicture, std::make_shared<const std::string>(valueOrRefuse(readBytes(kTilesetPicture)).toStdString()));
  return {spell(out), losses.take()};
}

CustomProperties propertiesOfTile(int id) {
  return {{std::string(kKindProperty), "string", std::string(nameOf(kindOfTile(id)))}};
}

void startElement(QXmlStreamWriter& xml, const char* name, const Header& header) {
  xml.writeStartElement(name);
  for (const auto& [key, value] : header)
    xml.writeAttribute(key, toQString(std::visit([](const auto& content) { return fmt::to_string(content); }, value)));
}

void writeProperties(QXmlStreamWriter& xml, const CustomProperties& properties) {
  xml.writeStartElement("properties");
  for (const auto& [name, type, value] : properties) {
    startElement(xml, "property", {{"name", name}, {"type", type}, {"value", value}});
    xml.writeEndElement();
  }
  xml.writeEndElement();
}

std::string spellAsXml(const MapToWrite& out) {
  QByteArray bytes;
  QXmlStreamWriter xml(&bytes);
  xml.setAutoFormatting(true);
  xml.setAutoFormattingIndent(1);
  xml.writeStartDocument();
  startElement(xml, "map", out.map);
  xml.writeAttribute("infinite", "0");
  writeProperties(xml, out.properties);
  startElement(xml, "tileset", out.tileset);
  startElement(xml, "image",
               {{"source", out.picture}, {"width", kPictureSize.width()}, {"height", kPictureSize.height()}});
  xml.writeEndElement();
  for (int id = 0; id < kTileCount; ++id) {
    startElement(xml, "tile", {{"id", id}});
    writeProperties(xml, propertiesOfTile(id));
    xml.writeEndElement();
  }
  xml.writeEndElement();
  startElement(xml, "layer", out.layer);
  startElement(xml, "data", {{"encoding", "csv"}});
  xml.writeCharacters(toQString(fmt::format("\n{}\n", fmt::join(out.rows, ",\n"))));
  xml.writeEndDocument();
  return bytes.toStdString();
}

void writeMembers(JsonWriter& json, const Header& header) {
  for (const auto& member : header)
    std::visit([&](const auto& content) { json.member(member.first, content); }, member.second);
}

void writeProperties(JsonWriter& json, const CustomProperties& properties, JsonWriter::Layout layout) {
  json.key("properties").beginList(layout);
  for (const auto& [name, type, value] : properties) {
    json.beginObject().member("name", name).member("type", type).key("value");
    (type == "string" ? json.value(value) : json.raw(value)).end();
  }
  json.end();
}

std::string spellAsJson(const MapToWrite& out) {
  using enum JsonWriter::Layout;
  JsonWriter json;
  writeMembers(json.beginObject(Lines).member("type", "map"), out.map);
  writeProperties(json.member("infinite", false), out.properties, Lines);
  writeMembers(json.key("tilesets").beginList(Lines).beginObject(Lines), out.tileset);
  writeMembers(json, {{"image", out.picture},
                      {"imagewidth", kPictureSize.width()},
                      {"imageheight", kPictureSize.height()},
                      {"margin", 0},
                      {"spacing", 0}});
  json.key("tiles").beginList(Lines);
  for (int id = 0; id < kTileCount; ++id) {
    writeProperties(json.beginObject().member("id", id), propertiesOfTile(id), OneLine);
    json.end();
  }
  writeMembers(json.end().end().end().key("layers").beginList(Lines).beginObject(Lines), out.layer);
  writeMembers(json, {{"type", "tilelayer"}, {"x", 0}, {"y", 0}, {"opacity", 1}});
  json.member("visible", true).key("data").beginList(Lines);
  for (const std::string& row : out.rows) json.raw(row);
  return json.end().end().end().end().take() + '\n';
}

}  // namespace

ExportedPack writeTmx(const Pack& pack, SideFiles& sideFiles) { return exportMap(pack, sideFiles, spellAsXml); }
ExportedPack writeTmj(const Pack& pack, SideFiles& sideFiles) { return exportMap(pack, sideFiles, spellAsJson); }

}  // namespace levelscope::tiled
