#pragma once

#include <cstdint>
#include <deque>
#include <unordered_map>
#include <vector>

#include "core/json/json_tokens.h"

namespace levelscope {

/// Numbers the distinct keys of a document, and refuses one that an object repeats. The empty key is number 0.
class JsonKeys {
 public:
  JsonKeys(const JsonTokens& tokens, std::deque<std::string>& names);

  void openObject() { m_firstOfOpen.push_back(m_outerUses.size()); }
  /// Returns its place in `names`.
  std::uint32_t add(std::string_view token, bool plain);
  void closeObject();

 private:
  struct Key {
    std::string_view name;
    std::uint32_t follower = 0;  ///< The key that came next last time. In a list of like objects it does again.
    std::uint32_t depth = 0;     ///< Of the innermost open object that has it.
  };

  std::uint32_t numberOf(std::string_view name);

  const JsonTokens& m_tokens;
  std::deque<std::string>& m_names;
  std::vector<Key> m_keys;
  std::unordered_map<std::string_view, std::uint32_t> m_numbers;
  std::uint32_t m_latest = 0;
  /// For each key of the open objects, its number and the depth that it had before.
  std::vector<std::pair<std::uint32_t, std::uint32_t>> m_outerUses;
  std::vector<std::size_t> m_firstOfOpen;
};

}  // namespace levelscope
