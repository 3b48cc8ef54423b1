#include "core/base/words.h"

#include <atomic>

namespace levelscope {
namespace {

std::atomic<Translator> installedTranslator = nullptr;

}  // namespace

void setTranslator(Translator translator) { installedTranslator = translator; }

std::string translated(std::string_view english) {
  const Translator translator = installedTranslator;
  return translator == nullptr || english.empty() ? std::string(english) : translator(english);
}

std::string sayWith(fmt::string_view english, fmt::format_args arguments) {
  try {
    return fmt::vformat(translated({english.data(), english.size()}), arguments);
  } catch (const fmt::format_error&) {
    // The compiler has checked the English, but not its translation.
    return fmt::vformat(english, arguments);
  }
}

}  // namespace levelscope
