#pragma once

#include <set>

#include "core/base/field.h"
#include "core/json/json_document.h"
#include "core/json/json_writer.h"

// Reading and writing declared fields. Everything that reads throws Refusal.
namespace levelscope {

/// A key that Levelscope does not know, kept for the game that stored it.
struct Extra {
  std::string key;
  std::string json;
  bool operator==(const Extra&) const = default;
};
using Extras = std::vector<Extra>;

/// Gathers a reading's warnings, one for each odd key however many objects repeat it.
class ReadLog {
 public:
  void warnAboutKey(JsonValue member, std::string_view advice);
  Warnings take() { return std::move(m_warnings); }

 private:
  std::set<std::string, std::less<>> m_seenKeys;
  Warnings m_warnings;
};

[[noreturn]] void refuseValue(JsonValue value, std::string_view expectation);
JsonValue requireType(JsonValue value, JsonType type, std::string_view expectation);
FieldValue readField(JsonValue value, const FieldInfo& info);
void writeField(JsonWriter& writer, const FieldInfo& info, const FieldValue& value);
void writeExtras(JsonWriter& writer, const Extras& extras);

template <class Owner>
void writeFields(JsonWriter& writer, const Fields<Owner>& fields, const Owner& owner) {
  for (const Field<Owner>& each : fields) writeField(writer, each.info, each.get(owner));
}

/// Writes an owner that has `fields()` and `extras` as an object on one line.
template <class Owner>
void writeNested(JsonWriter& writer, std::string_view key, const Owner& owner) {
  writeFields(writer.key(key).beginObject(), Owner::fields(), owner);
  writeExtras(writer, owner.extras);
  writer.end();
}

/// Reads one object, and remembers which keys were asked for so that the rest can be kept.
class ObjectReader {
 public:
  enum class UnknownKeys : std::uint8_t { WarnIfMisspelt, Warn };

  ObjectReader(JsonValue object, ReadLog& log);

  std::optional<JsonValue> take(std::string_view key);
  JsonValue require(std::string_view key, std::string_view expectation);

  template <class Owner>
  void read(const Fields<Owner>& fields, Owner& owner) {
    for (const Field<Owner>& each : fields) {
      if (const auto value = take(each.info.key)) each.set(owner, readField(*value, each.info));
    }
  }

  /// Reads the object under `key` into an owner that has `extras`.
  template <class Owner>
  void readNested(std::string_view key, const Fields<Owner>& fields, Owner& owner, UnknownKeys unknown) {
    for (const Field<Owner>& each : fields) m_nestedKeys.emplace_back(each.info.key, key);
    if (const auto value = take(key)) {
      ObjectReader nested(*value, m_log);
      nested.read(fields, owner);
      owner.extras = nested.extras(unknown);
    }
  }

  /// The members that nothing has asked for.
  Extras extras(UnknownKeys unknown = UnknownKeys::WarnIfMisspelt) const;
  ReadLog& log() const { return m_log; }

 private:
  std::string adviceOn(std::string_view key) const;

  JsonValue m_object;
  ReadLog& m_log;
  std::vector<std::string_view> m_knownKeys;
  std::vector<std::pair<std::string_view, std::string_view>> m_nestedKeys;
};

}  // namespace levelscope
