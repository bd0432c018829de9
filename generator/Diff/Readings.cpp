#include "Diff/Readings.h"

#include "tracegen/Json.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <cmath>
#include <fmt/core.h>

namespace tracegen::diff {

static std::string asJson(Value value) {
  Buffer text;
  JsonWriter().writeValue(value, /*decimals=*/-1, text);
  return std::string(text.view());
}

static bool isScalar(ValueKind kind) {
  return kind != ValueKind::Struct && kind != ValueKind::OneOf &&
         kind != ValueKind::List && kind != ValueKind::Extras;
}

/// Returns a scalar as text that is the same for the same value in any type.
static std::string normalize(Value value) {
  switch (value.type->kind) {
  case ValueKind::Bool:
    return value.get<bool>() ? "true" : "false";
  case ValueKind::Signed:
    return std::to_string(value.get<int64_t>());
  case ValueKind::Unsigned:
  case ValueKind::Hex:
    return std::to_string(value.get<uint64_t>());
  case ValueKind::Float: {
    double number = value.get<double>() + 0.0;
    return number == std::trunc(number) ? fmt::format("{:.0f}", number)
                                        : fmt::format("{}", number);
  }
  case ValueKind::String:
  case ValueKind::Struct:
  case ValueKind::OneOf:
  case ValueKind::List:
  case ValueKind::Extras:
    break;
  }
  return std::string(value.get<std::string_view>());
}

static bool spells(llvm::StringRef text, Value other) {
  text = text.trim();
  if (other.type->kind == ValueKind::Hex) {
    if (text == "(nil)")
      text = "0";
    text.consume_front_insensitive("0x");
    uint64_t bits = 0;
    return !text.getAsInteger(16, bits) && bits == other.get<uint64_t>();
  }
  double number = 0;
  return text == normalize(other) ||
         (!text.getAsDouble(number) &&
          normalize({&floatType, &number}) == normalize(other));
}

static bool isSameScalar(Value one, Value other) {
  if (other.type->kind == ValueKind::String)
    std::swap(one, other);
  if (one.type->kind == ValueKind::String &&
      other.type->kind != ValueKind::String)
    return spells(one.get<std::string_view>(), other);
  return normalize(one) == normalize(other);
}

/// Whether the line shows nothing of the field.
static bool isUnset(Value value) {
  return !value ||
         (value.type->kind == ValueKind::Bool && !value.get<bool>()) ||
         (value.type->kind == ValueKind::List && value.listSize() == 0) ||
         (value.type->kind == ValueKind::String &&
          value.get<std::string_view>().empty());
}

static const FieldInfo *findField(const TypeInfo &type, std::string_view name) {
  const FieldInfo *found = llvm::find_if(
      type.fields, [&](const FieldInfo &field) { return field.name == name; });
  return found == type.fields.end() ? nullptr : found;
}

static std::optional<std::string> compare(Value meant, Value read,
                                          const std::string &path) {
  auto differs = [&] {
    if (!read)
      return fmt::format("'{}' is missing, and should be {}", path,
                         asJson(meant));
    return fmt::format("'{}' is read as {}, {}", path, asJson(read),
                       meant ? "not " + asJson(meant) : "and is not there");
  };
  if (isUnset(meant) && isUnset(read))
    return std::nullopt;
  if (!meant || !read)
    return differs();
  ValueKind kind = meant.type->kind;
  if (isScalar(kind) && isScalar(read.type->kind))
    return isSameScalar(meant, read) ? std::nullopt : std::optional(differs());

  if (kind == ValueKind::List && read.type->kind == kind) {
    if (meant.listSize() != read.listSize())
      return differs();
    for (size_t index = 0; index < meant.listSize(); ++index)
      if (auto fault =
              compare(meant.listElement(index), read.listElement(index),
                      fmt::format("{}[{}]", path, index)))
        return fault;
    return std::nullopt;
  }

  // An alternative may be renamed, but not taken for another of the old ones.
  std::string_view readKind = read.chosen().type->name;
  if (kind == ValueKind::OneOf && read.type->kind == kind &&
      meant.chosen().type->name != readKind) {
    auto has = [](Value oneOf, std::string_view name) {
      return llvm::any_of(oneOf.type->alternatives, [&](const TypeInfo *type) {
        return type->name == name;
      });
    };
    if (has(meant, readKind) || has(read, meant.chosen().type->name))
      return differs();
  }
  meant = meant.chosen();
  read = read.chosen();
  for (const FieldInfo &field : meant.type->fields)
    if (const FieldInfo *other = findField(*read.type, field.name))
      if (auto fault = compare(meant.field(field), read.field(*other),
                               path + (path.empty() ? "" : ".") +
                                   std::string(field.name)))
        return fault;
  return std::nullopt;
}

std::optional<std::string> findLineProblem(const PlacedLine &meant,
                                           const PlacedLine *read,
                                           const RecordInfo *counterpart) {
  if (!read || !read->info->dialect)
    return "this line is not recognised";
  if (read->info != counterpart)
    return fmt::format("this line is read as '{}'", read->info->name);
  return compare(meant.value(), read->value(), "");
}

static size_t countExtras(Value value) {
  if (!value)
    return 0;
  value = value.chosen();
  if (value.type->kind == ValueKind::Extras)
    return value.get<Span<ExtraPair>>().size();
  size_t count = 0;
  for (const FieldInfo &field : value.type->fields)
    count += countExtras(value.field(field));
  if (value.type->kind == ValueKind::List)
    for (size_t index = 0; index < value.listSize(); ++index)
      count += countExtras(value.listElement(index));
  return count;
}

bool hasMoreExtras(Value meant, Value read) {
  return countExtras(read) > countExtras(meant);
}

} // namespace tracegen::diff
