// Reads .tmx maps and .tsx tilesets.
#include <QXmlStreamReader>

#include "core/base/text.h"
#include "core/formats/scan.h"
#include "core/formats/tiled_forecast.h"

namespace levelscope::tiled {
namespace {

class XmlReader {
 public:
  explicit XmlReader(std::string_view text) : m_xml(toQString(text)) {}

  /// Reads the root element with `read`, and puts the line before any refusal.
  template <class Read>
  auto document(const char* root, Read read) {
    auto result = catchRefusal([&] {
      enterRoot(root);
      auto content = std::invoke(read, this);
      while (!m_xml.atEnd()) m_xml.readNext();
      requireWellFormed();
      return content;
    });
    if (!result) refuse("line {}: {}", m_xml.lineNumber(), result.error());
    return std::move(*result);
  }

  Map map() {
    Map read(attributes());
    while (nextChild()) {
      if (is("tileset")) {
        read.addTileset(tileset());
      } else if (is("properties")) {
        addProperties(read.properties);
      } else {
        layer(read, 0);
      }
    }
    return read;
  }

  Tileset tileset() {
    Tileset read;
    read.readHeader(attributes());
    while (nextChild()) {
      if (is("tile")) {
        tile(read);
        continue;
      }
      if (is("image")) read.image = attributes().text("source");
      skip();
    }
    return read;
  }

 private:
  bool is(const char* name) const { return m_xml.name() == QLatin1StringView(name); }

  Attributes attributes() const {
    return Attributes([all = m_xml.attributes()](std::string_view name) {
      return all.value(QLatin1StringView(name.data(), std::ssize(name))).toUtf8().toStdString();
    });
  }

  void requireWellFormed() const {
    if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
      refuse("the file ends before its XML does; is it cut short?");
    if (m_xml.hasError()) refuse("not valid XML: {}", m_xml.errorString().toStdString());
  }

  void enterRoot(const char* root) {
    while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
      if (m_xml.isDTD() && !m_xml.entityDeclarations().isEmpty())
        refuse("the file declares XML entities, which Tiled never writes and which can expand past any limit");
    }
    requireWellFormed();
    if (!is(root)) refuse("this XML holds a <{}>, expected a Tiled <{}>", excerpt(viewOf(m_xml.name().toUtf8())), root);
  }

  bool nextChild() {
    const bool found = m_xml.readNextStartElement();
    requireWellFormed();
    return found;
  }

  void skip() {
    for (std::size_t depth = 1; depth > 0; nextChild() ? ++depth : --depth) requireRoomForNesting(depth);
  }

  /// The element's own text. `child` must read each element inside it to its end.
  std::string content(const std::function<void()>& child) {
    std::string text;
    while (m_xml.readNext() != QXmlStreamReader::EndElement) {
      requireWellFormed();
      if (m_xml.isStartElement()) child();
      if (m_xml.isCharacters()) text += viewOf(m_xml.text().toUtf8());
    }
    return text;
  }

  void addProperties(CustomProperties& properties) {
    while (nextChild()) {
      const Attributes property = attributes();
      const bool inAttribute = m_xml.attributes().hasAttribute("value");
      const std::string text = content([this] { skip(); });
      requireRoomForProperties(properties.size() + 1);
      properties.push_back({property.text("name"), property.text("type"), inAttribute ? property.text("value") : text});
    }
  }

  void tile(Tileset& owner) {
    const int id = attributes().integer("id", 0);
    CustomProperties properties;
    std::string image;
    while (nextChild()) {
      if (is("image")) image = attributes().text("source");
      is("properties") ? addProperties(properties) : skip();
    }
    owner.addTile(id, properties, image);
  }

  void layer(Map& owner, std::size_t depth) {
    const Attributes own = attributes();
    const std::string type = is("layer") ? "tilelayer" : m_xml.name().toUtf8().toStdString();
    if (!(is("layer") || is("group") || is("objectgroup") || is("imagelayer")) ||
        !owner.admitsLayer(type, own, depth)) {
      skip();
      return;
    }
    while (nextChild()) {
      if (is("properties")) {
        owner.noteLayerProperties(own);
        skip();
      } else if (type == "group") {
        layer(owner, depth + 1);
      } else if (is("data")) {
        readLayerData(own, [&] { cells(owner, own, attributes(), true); });
      } else {
        skip();
      }
    }
  }

  void cells(Map& owner, const Attributes& extent, const Attributes& data, bool mayHoldChunks) {
    const std::string encoding = data.text("encoding");
    Patch patch(owner, extent.cells());
    bool chunked = false;
    const std::string text = content([&] {
      if (mayHoldChunks && is("chunk")) {
        chunked = true;
        cells(owner, attributes(), data, false);
        return;
      }
      if (is("tile")) {
        const QByteArray gid = m_xml.attributes().value(QLatin1StringView("gid")).toUtf8();
        patch.addNumber(gid.isEmpty() ? "0" : viewOf(gid));
      }
      skip();
    });
    if (!trimmed(text).empty()) {
      patch.addText(text, encoding, data.text("compression"));
    } else if (chunked || (mayHoldChunks && owner.isInfinite())) {
      return;
    }
    patch.finish();
  }

  QXmlStreamReader m_xml;
};

}  // namespace

Map readXmlMap(std::string_view text) {
  requireXmlWithinLimits(text);
  return XmlReader(text).document("map", &XmlReader::map);
}
Tileset readXmlTileset(std::string_view text) {
  requireXmlWithinLimits(text);
  return XmlReader(text).document("tileset", &XmlReader::tileset);
}

}  // namespace levelscope::tiled
