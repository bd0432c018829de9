#include "Backend/CppJsonWriter.h"

#include "Model/Identifiers.h"

namespace tracegen {

/// Returns the statement for the field at `index`. The condition under which it
/// is there is `presence`, if it is optional.
static std::string writeField(const FieldInfo &field, size_t index,
                              const std::string &value,
                              const std::string &presence, VersionSet all) {
  // A field's name needs no escapes.
  std::string key = fmt::format(
      "json::key(out, {})", stringLiteral(fmt::format("\"{}\":", field.name)));
  std::string condition = field.optional ? presence : "";
  std::string call;
  switch (field.type->kind) {
  case ValueKind::Signed:
  case ValueKind::Unsigned:
    call = fmt::format("json::integer({}, {})", key, value);
    break;
  case ValueKind::Hex:
    call = fmt::format("json::hex({}, {})", key, value);
    break;
  case ValueKind::Float:
    call = fmt::format("json::real({}, {}, {})", key, value, field.decimals);
    break;
  case ValueKind::String:
    call = fmt::format("output.string({}, {})", key, value);
    break;
  case ValueKind::Bool:
    call = fmt::format("json::flag({}, {})", key, value);
    if (!field.optional && (field.versions & all) != all)
      condition =
          fmt::format("{} || output.isIn({:#x})", value, field.versions);
    break;
  case ValueKind::Struct:
  case ValueKind::OneOf:
  case ValueKind::List:
  case ValueKind::Extras:
    call = fmt::format("output.composite(out, {}, &{})", index, value);
  }
  return (condition.empty() ? "" : "if (" + condition + ") ") +
         "out = " + call + ";\n";
}

static std::string headOf(const std::string &name) {
  return fmt::format("char *{}(char *out, [[maybe_unused]] const void *data,\n"
                     "    [[maybe_unused]] JsonOutput &output) {{",
                     name);
}

/// Lines that open with the same fields share one function for them.
const std::string &CppJsonWriters::writerOfPrefix(const model::Type &line,
                                                  size_t count) {
  std::string statements;
  for (size_t index = 0; index < count; ++index) {
    const FieldInfo &field = grammar.lowered().infoOf(line.fields[index]);
    std::string_view type = model::cppScalarType(field.type->kind);
    statements += writeField(
        field, index,
        fmt::format("at<{}>(data, {})", type.empty() ? "char" : type,
                    field.offset),
        fmt::format("at<bool>(data, {})", field.offset + field.type->size),
        grammar.info().allVersions());
  }
  std::string &name = prefixWriters[statements];
  if (name.empty()) {
    name = fmt::format("writePrefix{}", prefixWriters.size());
    auto body = out.scope("[[gnu::noinline]] " + headOf(name));
    out.write(statements + "return out;");
  }
  return name;
}

std::string CppJsonWriters::emit(const model::Type &type) {
  const model::Type *prefix = type.record ? type.record->prefix : nullptr;
  size_t shared =
      prefix ? std::min(prefix->fields.size(), type.fields.size()) : 0;
  std::string statements;
  if (shared != 0)
    statements =
        "out = " + writerOfPrefix(type, shared) + "(out, data, output);\n";
  for (size_t index = shared; index < type.fields.size(); ++index) {
    const FieldInfo &field = grammar.lowered().infoOf(type.fields[index]);
    std::string member = "r." + model::cppName(field.name);
    statements +=
        writeField(field, index, member + (field.optional ? ".held" : ""),
                   member + ".present", grammar.info().allVersions());
  }
  std::string name = "json_of_" + model::cppName(type.name);
  auto body = out.scope(headOf(name));
  out.line("[[maybe_unused]] const auto &r = at<{}>(data);",
           model::cppQualifiedName(type, grammar.model()));
  out.write(statements + "return out;");
  return name;
}

} // namespace tracegen
