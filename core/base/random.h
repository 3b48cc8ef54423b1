#pragma once

#include <cstdint>

#include <pcg_random.hpp>

namespace levelscope {

/// A copyable random stream. The distributions are ours because the standard ones differ between libraries.
class Random {
 public:
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : m_engine(seed, stream) {}

  /// From 0 to `count` - 1. The bias is under `count` / 2^32.
  int below(int count) { return static_cast<int>((std::uint64_t{m_engine()} * static_cast<unsigned>(count)) >> 32U); }
  double unit() { return m_engine() * 0x1p-32; }
  double between(double low, double high) { return low + (high - low) * unit(); }

  /// With mean 0 and deviation 1. It is a sum of four uniform draws, so it needs no logarithm and stays within 3.5.
  double bell() {
    const std::uint32_t first = m_engine();
    const std::uint32_t second = m_engine();
    const std::uint32_t sum = (first >> 16U) + (first & 0xffffU) + (second >> 16U) + (second & 0xffffU);
    return (sum - 131070.0) * (1.7320508075688772 * 0x1p-16);
  }

  /// Identifies the position in the stream without moving it.
  std::uint64_t fingerprint() const {
    pcg32 copy = m_engine;
    const std::uint64_t first = copy();
    return first << 32U | copy();
  }

 private:
  pcg32 m_engine;
};

}  // namespace levelscope
