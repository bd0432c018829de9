#include "tracegen/Record.h"

namespace tracegen {

namespace {
extern const RecordInfo textInfo;
constexpr FieldInfo textFields[] = {
    {"text", &stringType, offsetof(Text, text)},
    {"partial", &boolType, offsetof(Text, partial)},
};
constexpr TypeInfo textType{.size = sizeof(Text),
                            .name = "Text",
                            .fields = textFields,
                            .record = &textInfo};
constexpr RecordInfo textInfo{
    .name = "Text", .summary = "What no record matches.", .type = &textType};
} // namespace

const RecordInfo &Text::_info() { return textInfo; }

Optional<double> Value::number() const {
  if (!data)
    return {};
  if (type->kind == ValueKind::Signed)
    return get<int64_t>();
  if (type->kind == ValueKind::Unsigned || type->kind == ValueKind::Hex)
    return get<uint64_t>();
  if (type->kind == ValueKind::Float)
    return get<double>();
  return {};
}

/// Calls `take` with each value at `path`, and returns whether it did.
/// Without `all`, it looks only in a list's first element, or stops at the
/// list.
template <typename Take>
static bool follow(Value value, std::string_view path, bool all,
                   const Take &take) {
  if (!value)
    return false;
  if (value.type->kind == ValueKind::List && (all || !path.empty())) {
    for (size_t index = 0; index < value.listSize() && (all || index == 0);
         ++index)
      if (!follow(value.listElement(index), path, all, take))
        take(Value());
    return value.listSize() != 0;
  }
  Value owner = value.chosen();
  if (path.empty()) {
    take(owner);
    return true;
  }
  for (const FieldInfo &info : owner.type->fields)
    if (info.name == path)
      return follow(owner.field(info), {}, all, take);
  for (const FieldInfo &info : owner.type->fields) {
    size_t length = info.name.size();
    if (path.size() > length + 1 && path[length] == '.' &&
        path.starts_with(info.name) &&
        follow(owner.field(info), path.substr(length + 1), all, take))
      return true;
  }
  return false;
}

Value Value::find(std::string_view path) const {
  Value found;
  follow(*this, path, /*all=*/false, [&](Value value) { found = value; });
  return found;
}

void Value::findAll(std::string_view path, std::vector<Value> &found) const {
  follow(*this, path, /*all=*/true,
         [&](Value value) { found.push_back(value); });
}

/// Copies `items` into the arena, and returns the copy for changing.
template <typename T>
static T *own(Span<T> &items, Arena &arena) {
  items = arena.copy(items);
  return const_cast<T *>(items.data());
}

static const Layout *cloneLayout(Layout layout, Arena &arena) {
  layout.prefix = arena.copy(layout.prefix);
  layout.end = arena.copy(layout.end);
  for (Span<Respelling> *entries :
       {&layout.blanks, &layout.spellings, &layout.lookalikes})
    std::for_each_n(
        own(*entries, arena), entries->size(),
        [&](Respelling &entry) { entry.text = arena.copy(entry.text); });
  std::for_each_n(own(layout.order, arena), layout.order.size(),
                  [&](std::string_view &key) { key = arena.copy(key); });
  return arena.make(layout);
}

/// Moves all that the value at `data` points to into the arena.
static void ownParts(const TypeInfo &type, void *data, Arena &arena) {
  switch (type.kind) {
  case ValueKind::Bool:
  case ValueKind::Signed:
  case ValueKind::Unsigned:
  case ValueKind::Hex:
  case ValueKind::Float:
    return;
  case ValueKind::String:
    at<std::string_view>(data) = arena.copy(at<std::string_view>(data));
    return;
  case ValueKind::Struct:
    if (type.record && at<Meta>(data).layout)
      at<Meta>(data).layout = cloneLayout(*at<Meta>(data).layout, arena);
    for (const FieldInfo &field : type.fields)
      if (field.type->kind >= ValueKind::String &&
          Value{&type, data}.field(field))
        ownParts(*field.type, &at<char>(data, field.offset), arena);
    return;
  case ValueKind::OneOf:
    return ownParts(*type.alternatives[at<uint64_t>(data)],
                    &at<char>(data, alternativeOffset), arena);
  case ValueKind::List: {
    AnyList &list = at<AnyList>(data);
    size_t size = type.element->size;
    Span<char> bytes(list.data(), list.size() * size);
    char *elements = own(bytes, arena);
    list = {elements, list.size()};
    for (size_t index = 0; index < list.size(); ++index)
      ownParts(*type.element, elements + index * size, arena);
    return;
  }
  case ValueKind::Extras: {
    auto &extras = at<Span<ExtraPair>>(data);
    std::for_each_n(own(extras, arena), extras.size(), [&](ExtraPair &extra) {
      extra.key = arena.copy(extra.key);
      extra.text = arena.copy(extra.text);
    });
    return;
  }
  }
}

Record Record::clone(Arena &arena) const {
  size_t size = info->type->size;
  void *copy = std::memcpy(arena.allocate(size), data, size);
  ownParts(*info->type, copy, arena);
  return {info, copy, line};
}

} // namespace tracegen
