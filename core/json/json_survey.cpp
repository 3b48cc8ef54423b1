#include "core/json/json_survey.h"

#include "core/base/byte_search.h"
#include "core/json/json_keys.h"
#include "core/json/json_parser.h"

namespace levelscope {
namespace {

class RepeatedKeyFinder {
 public:
  explicit RepeatedKeyFinder(const JsonTokens& tokens) : m_keys(tokens, m_names) {}

  void open(JsonType type, const char* /*at*/) {
    if (type == JsonType::Object) m_keys.openObject();
  }
  void key(std::string_view token, bool plain) { m_keys.add(token, plain); }
  void add(const ParsedValue& value) {
    if (value.type == JsonType::Object) m_keys.closeObject();
  }

 private:
  std::deque<std::string> m_names;
  JsonKeys m_keys;
};

}  // namespace

class JsonSurvey::Sink {
 public:
  Sink(JsonSurvey& survey, const JsonTokens& tokens) : m_survey(survey), m_tokens(tokens) {}

  void open(JsonType /*type*/, const char* /*at*/) { ++m_depth; }

  void key(std::string_view token, bool /*plain*/) {
    if (m_depth == 1) m_survey.m_members.emplace_back(m_tokens.decoded(token), "");
  }

  [[gnu::always_inline]] void add(const ParsedValue& value) {
    if (value.type == JsonType::List || value.type == JsonType::Object) {
      m_survey.m_values += value.size;
      --m_depth;
    }
    if (value.place == JsonPlace::Item) {
      if (value.type != JsonType::Text) return;
      if (value.written.size() > m_longest.keptText.size()) m_longest = {{}, value.written, m_texts};
      ++m_texts;
    } else if (value.place != JsonPlace::Deeper) {
      addPartOfLevel(value.type, value.place, value.written, value.size);
    }
  }

 private:
  void addPartOfLevel(JsonType type, JsonPlace place, std::string_view written, std::uint32_t size) {
    constexpr std::size_t kLeastBulkBytes = 1024;
    // A short list may be one that must have its length, such as a size or a region.
    constexpr std::size_t kLeastBulkItems = 16;
    // A text can only be past a limit as a row of cells.
    constexpr std::size_t kLeastTextBytes = 256;
    constexpr std::size_t kMostRows = 1024;
    if (m_depth == 1 && !m_survey.m_members.empty()) m_survey.m_members.back().second = written;
    if (place == JsonPlace::Level) ++m_survey.m_levels;
    if (place == JsonPlace::Member && written.size() >= kLeastBulkBytes &&
        (type == JsonType::Object || size >= kLeastBulkItems)) {
      if (m_longest.keptText.size() < kLeastTextBytes || size > kMostRows || m_texts < size) m_longest = {};
      m_survey.m_bulks.push_back({written, m_longest.keptText, m_longest.textsBefore});
    }
    m_longest = {};
    m_texts = 0;
  }

  JsonSurvey& m_survey;
  const JsonTokens& m_tokens;
  int m_depth = 0;
  std::uint32_t m_texts = 0;
  Bulk m_longest{};
};

JsonSurvey::JsonSurvey(std::string_view source, std::span<const ListLimit> limits) : m_source(source) {
  const JsonTokens tokens(source);
  Sink sink(*this, tokens);
  JsonParser(tokens, limits, sink).parse();
}

bool JsonSurvey::has(std::string_view key) const {
  return std::ranges::any_of(m_members, [key](const auto& member) { return member.first == key; });
}

std::string JsonSurvey::text(std::string_view key) const {
  for (const auto& [name, written] : m_members) {
    if (name != key || written.starts_with('[') || written.starts_with('{') || written == "null") continue;
    return written.starts_with('"') ? JsonTokens(m_source).decoded(written) : std::string(written);
  }
  return {};
}

std::string JsonSurvey::outline() const {
  constexpr std::size_t kBytesToRead = 2'000'000;
  const std::size_t mostKept = kBytesToRead / std::max<std::size_t>(m_levels, 1);
  std::size_t kept = m_source.size();
  for (const Bulk& bulk : m_bulks) kept -= bulk.written.size() > mostKept ? bulk.written.size() : 0;
  if (m_source.size() < 2 * kBytesToRead || kept > m_source.size() / 4) return {};

  std::string text;
  const char* done = m_source.data();
  const auto copyUpTo = [&](const char* place) { text.append(std::exchange(done, place), place); };
  const auto skipUpTo = [&](const char* place) {
    text.append(countOf<'\n'>({std::exchange(done, place), place}), '\n');
  };
  for (const auto& [written, keptText, textsBefore] : m_bulks) {
    if (written.size() <= mostKept) continue;
    copyUpTo(written.data() + 1);
    if (!keptText.empty()) {
      for (std::uint32_t item = 0; item < textsBefore; ++item) text += R"("",)";
      skipUpTo(keptText.data());
      copyUpTo(keptText.data() + keptText.size());
    }
    skipUpTo(&written.back());
  }
  copyUpTo(m_source.data() + m_source.size());
  return text;
}

void checkWrittenJson(std::string_view source, std::span<const ListLimit> limits) {
  const JsonTokens tokens(source);
  RepeatedKeyFinder finder(tokens);
  JsonParser(tokens, limits, finder).parse();
}

}  // namespace levelscope
