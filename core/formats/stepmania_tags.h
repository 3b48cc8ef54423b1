#pragma once

#include <optional>
#include <string>
#include <vector>

// The `#TAG:value:value;` syntax of .sm and .ssc files.
namespace levelscope::stepmania {

struct Tag {
  std::string name;  ///< In upper case.
  /// All after the name, without comments or escapes.
  std::string value;
  std::vector<std::size_t> colons;  ///< The first few that were not escaped.
  int line = 0;
  bool cutShort = false;  ///< The file ended inside it.

  /// Between colons, trimmed.
  std::string_view part(std::size_t index) const;
};

class TagReader {
 public:
  explicit TagReader(std::string_view text) : m_text(text) {}

  std::optional<Tag> next();

 private:
  /// The next character that is not in a comment, with LF for any line end.
  std::optional<char> take();

  std::string_view m_text;
  int m_line = 1;
  bool m_tagBegun = false;
};

/// Text that reads back as it is, on one line.
std::string escaped(std::string_view text);

}  // namespace levelscope::stepmania
