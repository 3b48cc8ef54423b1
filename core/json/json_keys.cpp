#include "core/json/json_keys.h"

#include "core/base/result.h"
#include "core/base/text.h"

namespace levelscope {

JsonKeys::JsonKeys(const JsonTokens& tokens, std::deque<std::string>& names) : m_tokens(tokens), m_names(names) {
  m_keys.push_back({m_names.emplace_back()});
  m_numbers.emplace("", 0);
}

std::uint32_t JsonKeys::numberOf(std::string_view name) {
  if (const std::uint32_t likely = m_keys[m_latest].follower; m_keys[likely].name == name) return likely;
  auto known = m_numbers.find(name);
  if (known == m_numbers.end()) {
    known = m_numbers.emplace(m_names.emplace_back(name), static_cast<std::uint32_t>(m_keys.size())).first;
    m_keys.push_back({known->first});
  }
  return m_keys[m_latest].follower = known->second;
}

std::uint32_t JsonKeys::add(std::string_view token, bool plain) {
  m_latest = plain ? numberOf(token.substr(1, token.size() - 2)) : numberOf(m_tokens.decoded(token));
  Key& key = m_keys[m_latest];
  const auto depth = static_cast<std::uint32_t>(m_firstOfOpen.size());
  if (key.depth == depth) {
    refuse("line {}: the key \"{}\" is repeated, and saving would lose one of its values",
           m_tokens.lineAt(token.data()), excerpt(key.name));
  }
  m_outerUses.emplace_back(m_latest, std::exchange(key.depth, depth));
  return m_latest;
}

void JsonKeys::closeObject() {
  for (; m_outerUses.size() > m_firstOfOpen.back(); m_outerUses.pop_back())
    m_keys[m_outerUses.back().first].depth = m_outerUses.back().second;
  m_firstOfOpen.pop_back();
}

}  // namespace levelscope
