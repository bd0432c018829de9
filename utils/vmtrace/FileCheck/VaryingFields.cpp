#include "FileCheck/VaryingFields.h"

#include "Records/Sketch.h"
#include "Support/Messages.h"

#include "llvm/ADT/STLExtras.h"

#include <fmt/core.h>
#include <set>

namespace tracegen {

/// Adds the path of each value in `type`, and each end of such a path.
static void addPaths(const TypeInfo &type, const std::string &path,
                     std::set<std::string> &paths) {
  for (size_t dot = 0; dot < path.size(); dot = path.find('.', dot + 1))
    paths.insert(path.substr(dot + 1));
  for (const FieldInfo &field : type.fields)
    addPaths(*field.type, fmt::format("{}.{}", path, field.name), paths);
  for (const TypeInfo *alternative : type.alternatives)
    addPaths(*alternative, path, paths);
  if (type.element)
    addPaths(*type.element, path, paths);
}

/// Of the records of that name or, given none, of all.
static std::set<std::string> pathsOf(std::string_view name,
                                     const DialectSet &dialects) {
  std::set<std::string> paths;
  for (const DialectInfo *dialect : dialects.dialects())
    for (const RecordInfo &record : dialect->records)
      if (name.empty() || record.name == name)
        addPaths(*record.type, "", paths);
  return paths;
}

bool VaryingFields::resolve(const DialectSet &dialects) {
  for (llvm::StringRef name : names) {
    auto [record, path] = name.split('.');
    std::set<std::string> known;
    if (!path.empty())
      known = pathsOf(record, dialects);
    if (known.empty()) {
      record = "";
      path = name;
      known = pathsOf("", dialects);
    }
    if (!known.contains(path.str())) {
      reportError(unknownName(
          "field", path, std::vector<std::string>(known.begin(), known.end())));
      return false;
    }
    fields.push_back({record.str(), "." + path.str() + "."});
  }
  return true;
}

bool VaryingFields::contains(const LinePlace &place,
                             std::string_view path) const {
  if (fields.empty())
    return false;
  std::string whole = fmt::format(".{}{}.", place.route, plainPath(path));
  return llvm::any_of(fields, [&](const Field &field) {
    return whole.find(field.path) != std::string::npos &&
           llvm::any_of(place.records, [&](const RecordInfo *record) {
             return field.record.empty() || record->name == field.record;
           });
  });
}

} // namespace tracegen
