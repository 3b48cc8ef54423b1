#pragma once

#include <new>

#include "core/base/result.h"

namespace levelscope {

/// Like `catchRefusal`, for the outermost call of work whose size a file decides: running out of memory is an error
/// too.
template <class Work>
Result<std::invoke_result_t<Work>> catchRefusalAndExhaustion(Work work) {
  try {
    return catchRefusal(std::move(work));
  } catch (const std::bad_alloc&) {
    return failure("there is not enough memory for it");
  }
}

}  // namespace levelscope
