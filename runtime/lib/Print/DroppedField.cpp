#include "Print/DroppedField.h"

namespace tracegen {
namespace {

/// Returns what shows that the field holds something, or null if nothing need
/// be printed for it.
const void *evidenceOf(const FieldInfo &field, Value value) {
  if (field.optional)
    return &at<char>(value.data, field.type->size);
  ValueKind kind = field.type->kind;
  bool isSet = kind == ValueKind::Bool
                   ? value.get<bool>()
                   : (kind == ValueKind::List || kind == ValueKind::Extras) &&
                         value.listSize() != 0;
  return isSet ? value.data : nullptr;
}

class Finder {
public:
  explicit Finder(Span<const void *> printed) : printed(printed) {}

  /// Returns true after setting `path` and `versions`.
  bool findIn(Value value) {
    value = value.chosen();
    if (value.type->kind == ValueKind::List)
      for (size_t index = 0; index < value.listSize(); ++index)
        if (findIn(value.listElement(index)))
          return true;
    for (const FieldInfo &field : value.type->fields) {
      Value held = value.field(field);
      if (!held)
        continue;
      const void *evidence = evidenceOf(field, held);
      if ((evidence && !wasPrinted(evidence)) || findIn(held)) {
        path.insert(0, path.empty() ? "" : ".").insert(0, field.name);
        versions &= field.versions;
        return true;
      }
    }
    return false;
  }

  std::string path;
  /// Those that have the field, and all that it lies in.
  VersionSet versions = everyVersion;

private:
  /// Fields are printed nearly in their order, so this looks outwards from the
  /// last one.
  bool wasPrinted(const void *evidence) {
    for (size_t away = 0; away < printed.size(); ++away) {
      for (size_t index : {last + away, last - away}) {
        if (index < printed.size() && printed[index] == evidence) {
          last = index;
          return true;
        }
      }
    }
    return false;
  }

  Span<const void *> printed;
  size_t last = 0;
};

/// Returns, say, "1, 3 to 5".
std::string listVersions(Span<std::string_view> names, VersionSet versions) {
  auto has = [&](size_t index) {
    return index < names.size() && (versions & onlyVersion(index)) != 0;
  };
  std::string text;
  for (size_t index = 0; index < names.size(); ++index) {
    if (!has(index))
      continue;
    if (!has(index - 1))
      text.append(text.empty() ? "" : ", ").append(names[index]);
    else if (!has(index + 1))
      text.append(" to ").append(names[index]);
  }
  return text;
}

} // namespace

std::optional<DroppedField> findDroppedField(const Record &line,
                                             unsigned version,
                                             Span<const void *> printed) {
  Finder finder(printed);
  if (!finder.findIn(line.value()))
    return std::nullopt;
  VersionSet versions = finder.versions & line.info->versions;
  Span<std::string_view> names = line.info->dialect->versions;
  std::string problem;
  if (versions == 0)
    problem = "is printed by no version";
  else if ((versions & onlyVersion(version)) != 0)
    problem = "cannot be printed: another field or a flag rules its group out";
  else
    problem.append("is not in version ")
        .append(names[version])
        .append(", only in ")
        .append(listVersions(names, versions));
  return DroppedField{std::move(finder.path), std::move(problem)};
}

} // namespace tracegen
