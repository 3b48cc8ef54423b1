#include "core/base/field.h"

#include <limits>

#include "core/base/overloaded.h"
#include "core/base/text.h"

namespace levelscope {
namespace {

Result<FieldValue> validLetters(const FieldInfo& info, std::string_view text) {
  std::array<bool, 256> allowed{};
  for (const char letter : info.alphabet) allowed[static_cast<unsigned char>(letter)] = true;
  std::string letters;
  while (!text.empty()) {
    std::size_t size = 1;
    if (const char letter = upperCase(text[0]); allowed[static_cast<unsigned char>(letter)]) {
      letters += letter;
    } else if (letter != ' ') {
      size = leadingSpace(text);
      if (size == 0) return failure("holds '{}', expected {}", excerpt(firstCharacter(text)), info.expectation());
    }
    text.remove_prefix(size);
  }
  return letters;
}

}  // namespace

std::string FieldInfo::expectation() const {
  const auto range = [this] { return say("from {} to {}", rounded(min, 6), rounded(max, 6)); };
  return std::visit(
      Overloaded{
          [](bool) { return say("true or false"); },
          [&](int) {
            return keywords.empty() ? say("a whole number {}", range()) : say("one of {}", fmt::join(keywords, ", "));
          },
          [](std::uint64_t) { return say("a whole number from 0 to {}", std::numeric_limits<std::uint64_t>::max()); },
          [&](double) { return say("a number {}", range()); },
          [&](const std::string&) -> std::string {
            return alphabet.empty() ? say("text") : say("text made of {}", fmt::join(alphabet, " "));
          },
          [&](const std::vector<double>&) {
            const std::string shape =
                parts.empty() ? say("a list of numbers") : fmt::format("[{}]", fmt::join(parts, ", "));
            return ascending ? say("{}, each {}, smallest first", shape, range()) : say("{}, each {}", shape, range());
          },
          [](const std::vector<std::string>&) { return say("a list of texts"); }},
      defaultValue);
}

Result<FieldValue> FieldInfo::validated(FieldValue value) const {
  const auto inRange = [this](double number) { return number >= min && number <= max; };
  if (const auto* text = std::get_if<std::string>(&value); text != nullptr && !alphabet.empty()) {
    return validLetters(*this, *text);
  }
  if (const auto* whole = std::get_if<int>(&value); whole != nullptr && keywords.empty() && !inRange(*whole)) {
    return failure("is {}, expected {}", *whole, expectation());
  }
  if (const auto* number = std::get_if<double>(&value); number != nullptr && !inRange(*number)) {
    return failure("is {}, expected {}", *number, expectation());
  }
  if (const auto* list = std::get_if<std::vector<double>>(&value)) {
    if ((!parts.empty() && list->size() != parts.size()) || !std::ranges::all_of(*list, inRange) ||
        (ascending && !std::ranges::is_sorted(*list))) {
      return failure("is {}, expected {}", excerpt(fmt::format("[{}]", fmt::join(*list, ", "))), expectation());
    }
  }
  return value;
}

}  // namespace levelscope
