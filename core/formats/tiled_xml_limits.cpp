#include "core/base/byte_search.h"
#include "core/base/text.h"
#include "core/formats/scan.h"
#include "core/formats/tiled_forecast.h"

namespace levelscope::tiled {
namespace {

struct XmlTag {
  std::string_view name;
  std::string_view attributes;
  std::size_t attributeCount = 0;
  bool opens = true;
  bool closes = false;

  /// As written, with no entity replaced.
  Attributes values() const {
    return Attributes([all = attributes](std::string_view wanted) {
      for (std::string_view rest = all; !rest.empty();) {
        const std::string_view key = takeUntil(rest, '=');
        rest.remove_prefix(leadingSpace(rest));
        if (rest.empty()) break;
        const char quote = rest[0];
        rest.remove_prefix(1);
        if (const std::string_view value = takeUntil(rest, quote); key == wanted) return std::string(value);
      }
      return std::string();
    });
  }
};

class XmlTags {
 public:
  explicit XmlTags(std::string_view text) : m_text(text) {}

  /// Of the tag last given: where it starts, and where what follows it does.
  std::size_t start() const { return m_start; }
  std::size_t end() const { return m_end; }

  std::optional<XmlTag> next() {
    if (!findElement()) return std::nullopt;
    XmlTag tag;
    tag.opens = m_text[m_start + 1] != '/';
    const std::size_t name = m_start + (tag.opens ? 1 : 2);
    const std::size_t attributes = firstOf<' ', '>', '/', '\n', '\r', '\t'>(m_text, name);
    std::size_t last = attributes;
    while ((last = firstOf<'"', '\'', '>'>(m_text, last)) < m_text.size() && m_text[last] != '>') {
      last = 1 + (m_text[last] == '"' ? firstOf<'"'>(m_text, last + 1) : firstOf<'\''>(m_text, last + 1));
      ++tag.attributeCount;
    }
    if (last == m_text.size()) return std::nullopt;
    tag.name = m_text.substr(name, attributes - name);
    tag.attributes = m_text.substr(attributes, last - attributes);
    tag.closes = !tag.opens || m_text[last - 1] == '/';
    m_end = last + 1;
    return tag;
  }

 private:
  bool findElement() {
    for (m_start = m_end; (m_start = firstOf<'<'>(m_text, m_start)) + 1 < m_text.size();) {
      const std::string_view rest = m_text.substr(m_start);
      if (rest[1] != '!' && rest[1] != '?') return true;
      const char* closer = rest.starts_with("<!--")  ? "-->"
                           : rest.starts_with("<![") ? "]]>"
                           : rest[1] == '?'          ? "?>"
                                                     : ">";
      m_start = std::min(m_text.find(closer, m_start), m_text.size());
    }
    return false;
  }

  std::string_view m_text;
  std::size_t m_start = 0;
  std::size_t m_end = 0;
};

void fillFromXml(Patch& patch, std::string_view content, const Attributes& data) {
  if (firstOf<'<'>(content) == content.size()) {
    patch.addText(content, data.text("encoding"), data.text("compression"));
    return;
  }
  XmlTags tags(content);
  while (const auto tag = tags.next()) {
    if (!tag->opens || tag->name != "tile") continue;
    const std::string gid = tag->values().text("gid");
    patch.addNumber(gid.empty() ? "0" : gid);
  }
}

class XmlLimits {
 public:
  explicit XmlLimits(std::string_view text) : m_text(text), m_tags(text) {}

  std::size_t place() const { return m_tags.start(); }

  void check() {
    while (const auto tag = m_tags.next()) {
      if (tag->opens) open(*tag);
      if (tag->closes && !m_open.empty()) close();
    }
  }

 private:
  enum class Role : std::uint8_t { Other, Group, Layer, Data, Chunk };

  struct Open {
    XmlTag tag;
    Role role;
    std::size_t contentStart;
    std::size_t properties = 0;
    bool hasChunks = false;
  };

  Role roleOf(const XmlTag& tag) {
    if (m_open.empty()) {
      if (tag.name == "map") m_forecast.emplace(tag.values());
      return tag.name == "map" ? Role::Group : Role::Other;
    }
    const Role parent = m_open.back().role;
    if (parent == Role::Data && tag.name == "chunk") return Role::Chunk;
    if (parent == Role::Layer && tag.name == "data") return Role::Data;
    if (parent != Role::Group) return Role::Other;
    if (tag.name == "tileset") m_forecast->map().addTileset({});
    if ((tag.name != "layer" && tag.name != "group") || !tag.values().flag("visible", true)) return Role::Other;
    return tag.name == "layer" ? Role::Layer : Role::Group;
  }

  void open(const XmlTag& tag) {
    requireRoomForNesting(m_open.size() + 1);
    if (tag.attributeCount > JsonDocument::kMostKeys)
      throw PastLimit(say("an object has more than the limit of {} keys", JsonDocument::kMostKeys));
    if (!m_open.empty() && tag.name == "property") requireRoomForProperties(++m_open.back().properties);
    m_open.push_back({tag, roleOf(tag), m_tags.end()});
  }

  void close() {
    const std::size_t depth = m_open.size();
    const Open& closed = m_open.back();
    if (closed.role == Role::Chunk) {
      m_open[depth - 2].hasChunks = true;
      addCells(m_open[depth - 3], m_open[depth - 2], closed);
    } else if (closed.role == Role::Data && !closed.hasChunks && !m_forecast->map().isInfinite()) {
      addCells(m_open[depth - 2], closed, m_open[depth - 2]);
    } else if (closed.role == Role::Group && depth == 1) {
      m_forecast->finish();
    }
    m_open.pop_back();
  }

  void addCells(const Open& layer, const Open& data, const Open& extent) {
    const std::size_t start = m_open.back().contentStart;
    const std::string_view content = m_text.substr(start, std::max(start, m_tags.start()) - start);
    m_forecast->add(layer.tag.values(), extent.tag.values().cells(),
                    [content, tag = data.tag](Patch& patch) { fillFromXml(patch, content, tag.values()); });
  }

  std::string_view m_text;
  XmlTags m_tags;
  std::vector<Open> m_open;
  std::optional<Forecast> m_forecast;
};

}  // namespace

void requireXmlWithinLimits(std::string_view text) {
  XmlLimits limits(text);
  try {
    limits.check();
  } catch (const PastLimit& refusal) {
    refuse("line {}: {}", 1 + lineBreaksIn(text.substr(0, limits.place())), refusal.what());
  } catch (const Refusal&) {
    // The parser will come to it, and knows better what it is.
  }
}

}  // namespace levelscope::tiled
