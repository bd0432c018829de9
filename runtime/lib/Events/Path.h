// A field's path, looked up in one type once instead of in each record.

#ifndef TRACEGEN_LIB_EVENTS_PATH_H
#define TRACEGEN_LIB_EVENTS_PATH_H

#include "tracegen/Record.h"

namespace tracegen {

class Path {
public:
  /// No record has an empty one.
  Path(const TypeInfo &root, std::string_view text);

  /// Whether no record of the type has it.
  bool isAbsent() const { return rest.empty() && !type; }
  /// Whether it leads to one value at most.
  bool isSingle() const {
    return isAbsent() || (rest.empty() && !isComposite());
  }

  /// A quick test: false only if the record lacks it.
  bool mayBeIn(const void *record) const { return bool(nearest(record)); }

  /// These two are Value's.
  Value find(const void *record) const {
    Value value = nearest(record);
    return isSingle() || !value ? value : value.find(rest);
  }
  void findAll(const void *record, std::vector<Value> &found) const {
    if (Value value = nearest(record))
      value.findAll(rest, found);
  }

private:
  bool isComposite() const {
    return type->kind == ValueKind::List || type->kind == ValueKind::OneOf;
  }

  Value nearest(const void *record) const {
    for (uint32_t presence : presences)
      if (!at<bool>(record, presence))
        return {};
    return type ? Value{type, &at<char>(record, offset)} : Value();
  }

  /// As far as it goes through structs, which is to `type` at `offset`.
  std::vector<uint32_t> presences;
  uint32_t offset = 0;
  const TypeInfo *type;
  std::string_view rest;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_PATH_H
