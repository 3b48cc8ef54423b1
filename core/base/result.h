#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include <tl/expected.hpp>

#include "core/base/words.h"

namespace levelscope {

/// A value, or a sentence for the user saying why there is none.
template <class T>
using Result = tl::expected<T, std::string>;

using Warnings = std::vector<std::string>;

template <class... Args>
tl::unexpected<std::string> failure(fmt::format_string<Args...> text, Args&&... args) {
  return tl::unexpected<std::string>(say(text, std::forward<Args>(args)...));
}

/// Thrown from deep inside a reader. Public functions turn it into a Result with `catchRefusal`.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> text, Args&&... args) {
  throw Refusal(say(text, std::forward<Args>(args)...));
}

template <class Read>
Result<std::invoke_result_t<Read>> catchRefusal(Read read) {
  try {
    if constexpr (std::is_void_v<std::invoke_result_t<Read>>) {
      read();
      return {};
    } else {
      return read();
    }
  } catch (const Refusal& refusal) {
    return failure("{}", refusal.what());
  }
}

/// The other way, for a reader that calls a public function.
template <class T>
T valueOrRefuse(Result<T> result) {
  if (!result) throw Refusal(result.error());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace levelscope
