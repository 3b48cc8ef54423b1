#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>
#include <vector>

namespace levelscope {

template <class T>
concept Scalar = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Hashes a state field by field, so padding and pointers never count.
class Hasher {
 public:
  static_assert(std::endian::native == std::endian::little, "recordings hold hashes of little-endian values");

  template <Scalar... T>
  Hasher& add(T... values) {
    (addBytes(&values, sizeof values), ...);
    return *this;
  }
  template <Scalar T>
  Hasher& add(const std::vector<T>& values) {
    addBytes(values.data(), values.size() * sizeof(T));
    return *this;
  }
  std::uint64_t value() const { return m_value; }

 private:
  void addBytes(const void* bytes, std::size_t count);

  std::uint64_t m_value = 0;
};

}  // namespace levelscope
