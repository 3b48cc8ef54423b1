#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The `#TAG:value:value;` syntax of .sm and .ssc files.
namespace levelscope::stepmania {

/// It points into the file's text, so that a file can be measured before anything large is copied.
struct Tag {
  std::string name;          ///< In upper case.
  std::string_view written;  ///< All after the name, with its comments and escapes.
  std::string_view before;   ///< The file up to here.
  bool cutShort = false;     ///< The file ended inside it.

  /// Counts from the start, so it is for messages only.
  int line() const;
  /// What is written between its first colons.
  std::vector<std::string_view> parts(std::size_t most) const;
};

class TagReader {
 public:
  explicit TagReader(std::string_view text) : m_text(text) {}

  std::optional<Tag> next();

 private:
  std::string_view m_text;
  std::size_t m_place = 0;
};

/// Without comments and escapes, and with LF for any line end.
std::string unescaped(std::string_view written);
/// Text that reads back as it is, on one line.
std::string escaped(std::string_view text);

}  // namespace levelscope::stepmania
