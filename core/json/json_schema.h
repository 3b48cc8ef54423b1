#pragma once

#include "core/base/field.h"

namespace levelscope {

/// A JSON Schema of an object, built from the same declarations that read it. Other keys are always allowed.
class ObjectSchema {
 public:
  ObjectSchema& add(const FieldInfo& info);
  template <class Owner>
  ObjectSchema& add(const Fields<Owner>& fields) {
    for (const Field<Owner>& each : fields) add(each.info);
    return *this;
  }
  /// An object of the owner's fields.
  template <class Owner>
  ObjectSchema& addNested(std::string_view key) {
    return add(key, ObjectSchema().add(Owner::fields()).json());
  }
  ObjectSchema& add(std::string_view key, std::string schema);
  ObjectSchema& addList(std::string_view key, std::string_view help, const std::string& itemSchema, std::size_t most);
  ObjectSchema& require(std::string_view key);

  std::string json() const;

 private:
  std::vector<std::pair<std::string_view, std::string>> m_properties;
  std::vector<std::string_view> m_required;
};

std::string schemaOf(const FieldInfo& info);

}  // namespace levelscope
