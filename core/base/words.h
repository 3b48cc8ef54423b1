#pragma once

#include <string>
#include <string_view>

#include <fmt/format.h>

// Text for people goes through here, so that a program can show it in their language. By default it is English.
namespace levelscope {

/// Returns English text as it is if it has no translation. Any thread may call it.
using Translator = std::string (*)(std::string_view english);

/// Null goes back to English.
void setTranslator(Translator translator);
std::string translated(std::string_view english);

/// Marks text in a table for the catalogue. It is translated where it is shown.
constexpr std::string_view phrase(std::string_view english) { return english; }

std::string sayWith(fmt::string_view english, fmt::format_args arguments);

/// Like fmt::format, in the user's language. A translation may number its braces to reorder them.
template <class... Args>
std::string say(fmt::format_string<Args...> english, Args&&... args) {
  return sayWith(english, fmt::make_format_args(args...));
}

}  // namespace levelscope
