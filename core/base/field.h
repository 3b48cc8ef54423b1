#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/base/result.h"

namespace levelscope {

/// A keyword is held as its place among `FieldInfo::keywords`.
using FieldValue =
    std::variant<bool, int, std::uint64_t, double, std::string, std::vector<double>, std::vector<std::string>>;

/// One parameter, declared once. Reading, writing, validation and the property panel all work from this.
struct FieldInfo {
  std::string_view key{};
  std::string_view label{};
  std::string_view help{};
  double min = 0;
  double max = 0;
  int decimals = 1;  ///< Shown in the property panel.
  std::string_view unit{};
  std::string_view unset{};                  ///< What 0 or nothing means, such as "No limit".
  std::vector<std::string_view> keywords{};  ///< The spellings of an enumeration.
  std::vector<std::string_view> parts{};     ///< The names of a fixed list of numbers.
  bool ascending = false;                    ///< A list of numbers must not fall.
  std::string_view alphabet{};               ///< Text holds only these letters; case and spaces are ignored.
  bool omitDefault = false;                  ///< Left out of files while at its default.
  FieldValue defaultValue{};                 ///< Also tells the type. Taken from the owning struct.

  /// What may be given, to follow the word "expected".
  std::string expectation() const;
  /// The value in its clean form, or what is wrong with it.
  Result<FieldValue> validated(FieldValue value) const;
};

template <class Owner>
struct Field {
  FieldInfo info;
  std::function<FieldValue(const Owner&)> get;
  std::function<void(Owner&, const FieldValue&)> set;
};

template <class Owner>
using Fields = std::vector<Field<Owner>>;

template <class T>
concept NumberArray = std::is_same_v<T, std::array<double, std::tuple_size<T>::value>>;

template <class Owner, class T>
Field<Owner> field(T Owner::*member, FieldInfo info) {
  const auto get = [member](const Owner& owner) -> FieldValue {
    if constexpr (std::is_enum_v<T>) {
      return static_cast<int>(owner.*member);
    } else if constexpr (NumberArray<T>) {
      return std::vector<double>((owner.*member).begin(), (owner.*member).end());
    } else {
      return owner.*member;
    }
  };
  const auto set = [member](Owner& owner, const FieldValue& value) {
    if constexpr (std::is_enum_v<T>) {
      owner.*member = static_cast<T>(std::get<int>(value));
    } else if constexpr (NumberArray<T>) {
      std::copy_n(std::get<std::vector<double>>(value).begin(), (owner.*member).size(), (owner.*member).begin());
    } else {
      owner.*member = std::get<T>(value);
    }
  };
  static const Owner kDefaults{};
  info.defaultValue = get(kDefaults);
  return {std::move(info), get, set};
}

}  // namespace levelscope
