#pragma once

#include <vector>

#include "core/json/json_document.h"

namespace levelscope {

/// A quick pass over JSON that spends almost no memory, so that a file past a limit is refused before a document is
/// built, wherever in it the excess lies.
class JsonSurvey {
 public:
  /// Throws Refusal for bad syntax, or a limit passed. `source` must outlive the survey.
  explicit JsonSurvey(std::string_view source, std::span<const ListLimit> limits = {});

  std::string_view source() const { return m_source; }
  std::size_t valueCount() const { return m_values; }
  /// Of the top object.
  bool has(std::string_view key) const;
  /// A member of the top object as `JsonValue::text` gives it. Empty if there is none, or it is null.
  std::string text(std::string_view key) const;

  /// The file on the same lines, with the bulk of its levels left out: their long lists and objects are empty, but
  /// for a list's longest text. Whatever is wrong with that is wrong with the file, and it is far quicker to read.
  /// Empty if it would not be.
  std::string outline() const;

 private:
  class Sink;

  struct Bulk {
    std::string_view written;
    std::string_view keptText;
    std::uint32_t textsBefore;
  };

  std::string_view m_source;
  std::size_t m_values = 0;
  std::size_t m_levels = 0;
  std::vector<std::pair<std::string, std::string_view>> m_members;
  std::vector<Bulk> m_bulks;
};

/// Refuses all that a JsonDocument would of JSON that we wrote, without building one.
void checkWrittenJson(std::string_view source, std::span<const ListLimit> limits);

}  // namespace levelscope
