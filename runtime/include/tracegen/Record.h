// A record of any type, and access to its fields through descriptors.

#ifndef TRACEGEN_RECORD_H
#define TRACEGEN_RECORD_H

#include "tracegen/Arena.h"
#include "tracegen/Descriptor.h"

#include <cassert>

namespace tracegen {

/// A line, or the start of one, that no record matches.
struct Text {
  Meta _meta;
  /// Without the line end.
  std::string_view text;
  /// The line goes on in the next record.
  bool partial = false;

  static const RecordInfo &_info();
};

/// Views the `T` that lies `offset` bytes into `data`.
template <typename T>
[[gnu::always_inline]] inline const T &at(const void *data, size_t offset = 0) {
  return *reinterpret_cast<const T *>(static_cast<const char *>(data) + offset);
}
template <typename T>
[[gnu::always_inline]] inline T &at(void *data, size_t offset = 0) {
  return *reinterpret_cast<T *>(static_cast<char *>(data) + offset);
}

/// A OneOf is the index of its alternative and then, here, that alternative.
inline constexpr uint32_t alternativeOffset = sizeof(uint64_t);

/// A list of any element type. Its size counts elements, not bytes.
using AnyList = Span<char>;

/// A view of a value of any type. A default one stands for "absent".
struct Value {
  const TypeInfo *type = nullptr;
  const void *data = nullptr;

  explicit operator bool() const { return data != nullptr; }

  template <typename T>
  const T &get() const {
    assert(data && "the value is absent");
    return at<T>(data);
  }

  /// One of a struct's fields, if it is present.
  Value field(const FieldInfo &info) const {
    if (info.optional && !at<bool>(data, info.offset + info.type->size))
      return {};
    return {info.type, &at<char>(data, info.offset)};
  }

  /// What a OneOf holds. Any other value is returned as it is.
  Value chosen() const {
    if (!data || type->kind != ValueKind::OneOf)
      return *this;
    return {type->alternatives[get<uint64_t>()],
            &at<char>(data, alternativeOffset)};
  }

  /// The value, if it is present and a number of any type.
  Optional<double> number() const;

  size_t listSize() const { return get<AnyList>().size(); }

  Value listElement(size_t index) const {
    return {type->element, get<AnyList>().data() + index * type->element->size};
  }

  /// Follows a path, as Measure describes it. It may end at a list.
  Value find(std::string_view path) const;

  /// Appends what is at the path in every element of each list, which is absent
  /// where one lacks it.
  void findAll(std::string_view path, std::vector<Value> &found) const;
};

/// A view of a line, a block or a Text.
struct Record {
  const RecordInfo *info = nullptr;
  const void *data = nullptr;
  /// Where it starts in the input, from 1; 0 if it was not read from one.
  uint64_t line = 0;

  /// Views a generated struct.
  template <typename T>
  static Record of(const T &record) {
    return {&T::_info(), &record};
  }

  /// Returns the record's struct if it is a `T`, or else null.
  template <typename T>
  const T *as() const {
    return info == &T::_info() ? static_cast<const T *>(data) : nullptr;
  }

  Value value() const { return {info->type, data}; }
  const Meta &meta() const { return at<Meta>(data); }

  /// Copies the record, with its strings and lists, into `arena`.
  Record clone(Arena &arena) const;
};

/// Calls `visit` with each line or block that one member of `block` holds.
template <typename Visitor>
void forEachPart(const Record &block, const Member &member, Visitor &&visit) {
  Value held = block.value().field(*member.field);
  size_t count = !held ? 0 : member.repeats() ? held.listSize() : 1;
  for (size_t index = 0; index < count; ++index) {
    Value part = (member.repeats() ? held.listElement(index) : held).chosen();
    uint32_t below = part.get<Meta>().linesBefore - block.meta().linesBefore;
    visit(Record{part.type->record, part.data, block.line + below});
  }
}

/// The same for all the members, in the log's order. A line has none.
template <typename Visitor>
void forEachPart(const Record &block, Visitor &&visit) {
  for (const Member &member : block.info->members)
    forEachPart(block, member, visit);
}

/// Calls `visitor` with the record, which must be a `T`, if it takes one.
template <typename T, typename Visitor>
bool visitAs(const Record &record, Visitor &visitor) {
  if constexpr (std::is_invocable_v<Visitor &, const T &>)
    visitor(*static_cast<const T *>(record.data));
  return std::is_invocable_v<Visitor &, const T &>;
}

} // namespace tracegen

#endif // TRACEGEN_RECORD_H
