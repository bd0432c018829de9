#include "Model/Paths.h"

namespace tracegen::model {

const Type *typeAt(const Type &type, std::string_view path) {
  if (type.kind == ValueKind::List)
    return typeAt(*type.element, path);
  if (path.empty())
    return &type;
  for (const Type *alternative : type.alternatives)
    if (const Type *found = typeAt(*alternative, path))
      return found;
  if (const Field *field = type.findField(path))
    return typeAt(*field->type, "");
  for (const Field &field : type.fields)
    if (path.starts_with(field.name + ".") &&
        path.size() > field.name.size() + 1)
      if (const Type *found =
              typeAt(*field.type, path.substr(field.name.size() + 1)))
        return found;
  return nullptr;
}

VersionSet versionsAt(const Type &type, std::string_view path) {
  if (type.kind == ValueKind::List)
    return versionsAt(*type.element, path);
  VersionSet versions = 0;
  for (const Type *alternative : type.alternatives)
    versions |= versionsAt(*alternative, path);
  for (const Field &field : type.fields)
    if (path == field.name)
      versions |= field.versions;
    else if (path.starts_with(field.name + "."))
      versions |= field.versions &
                  versionsAt(*field.type, path.substr(field.name.size() + 1));
  return versions;
}

static void collectPaths(const Type &type, const std::string &prefix,
                         std::vector<std::string> &paths) {
  if (type.kind == ValueKind::List)
    return collectPaths(*type.element, prefix, paths);
  for (const Type *alternative : type.alternatives)
    collectPaths(*alternative, prefix, paths);
  for (const Field &field : type.fields) {
    paths.push_back(prefix + field.name);
    collectPaths(*field.type, prefix + field.name + ".", paths);
  }
}

const Type *verifyPath(const Type &type, std::string_view path, llvm::SMLoc loc,
                       Context &context) {
  if (const Type *found = path.empty() ? nullptr : typeAt(type, path))
    return found;
  std::vector<std::string> known;
  collectPaths(type, "", known);
  context.diagnostics.unknownName(loc, "field", path, known);
  return nullptr;
}

void verifyVaries(const syntax::Value &list, const Type &type,
                  Context &context) {
  for (const syntax::Value &item : list.items)
    if (item.string.text != "*")
      verifyPath(type, item.string.text, item.string.locAt(0), context);
}

} // namespace tracegen::model
