#pragma once

#include <cstdint>

namespace levelscope::test {

/// How many times this thread has called `operator new`. Using this replaces the operator for the whole program.
std::int64_t allocationCount();

}  // namespace levelscope::test
