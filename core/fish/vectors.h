#pragma once

#include <atomic>
#include <cstdint>

// Highway could choose by itself, but from its shared library, which spends 4 ms on a timer in every program that loads
// it.
namespace levelscope::fish {

/// The instructions that `FishIndex` works with, narrowest first. Each gives the same results.
enum class Vectors : std::uint8_t { Baseline, Sse4, Avx2 };

/// That this processor has.
inline Vectors widestVectors() {
#if defined(__x86_64__) && defined(__GNUC__)
  const auto all = [](auto... present) { return (static_cast<bool>(present) && ...); };
  if (!all(__builtin_cpu_supports("sse4.2"), __builtin_cpu_supports("pclmul"), __builtin_cpu_supports("aes")))
    return Vectors::Baseline;
  return all(__builtin_cpu_supports("avx2"), __builtin_cpu_supports("bmi2"), __builtin_cpu_supports("fma"))
             ? Vectors::Avx2
             : Vectors::Sse4;
#else
  return Vectors::Baseline;
#endif
}

/// The widest, unless a test has set narrower ones.
inline std::atomic<Vectors>& vectorsInUse() {
  static std::atomic<Vectors> inUse = widestVectors();
  return inUse;
}

}  // namespace levelscope::fish
