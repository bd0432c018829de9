// -gen-cpp-emitter: one C++14 header.

#include "Backend/Emitters/CFamily.h"
#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen::emitter {
namespace {

constexpr std::string_view support =
#include "CppSupport.inc"
    ;

/// What the file itself declares, or has declared in a release.
constexpr const char *ownNames =
    "Writer conversions end out print printTable r rows sink writeText";

/// A list's elements are plain views.
std::string viewTypeOf(const Shape &shape) {
  if (shape.kind == ValueKind::String)
    return "tracegen::StringView";
  if (shape.element)
    return fmt::format("tracegen::Span<{}>", viewTypeOf(*shape.element));
  return shape.name.empty() ? std::string(model::cppScalarType(shape.kind))
                            : shape.name;
}

std::string typeOf(const Shape &shape) {
  if (shape.element)
    return fmt::format("tracegen::emit::List<{}>", viewTypeOf(*shape.element));
  return shape.kind == ValueKind::String ? "tracegen::emit::String"
                                         : viewTypeOf(shape);
}

std::string optionalIf(bool optional, const std::string &type) {
  return optional ? fmt::format("tracegen::Optional<{}>", type) : type;
}

class CppWriter final : CFamilyWriter {
public:
  CppWriter(Plan plan, llvm::raw_ostream &stream)
      : CFamilyWriter(std::move(plan), stream) {
    for (const Shape &shape : this->plan.shapes)
      if (!shape.name.empty())
        globals.reserve(shape.name);
  }

  void emitFile() {
    std::string guard = includeGuard(plan, "CPP_EMITTER");
    std::string name = model::cppNamespace(*plan.dialect);
    emitBanner();
    emitSupport(support);
    out.line("#ifndef {}", guard);
    out.line("#define {}", guard);
    out.blankLine();
    out.line("namespace {} {{", name);
    out.line("namespace emit {{");
    // Two versions' emitters must not share symbols.
    if (!plan.version.empty())
      out.line("inline namespace {} {{",
               model::cppName("version_" + plan.version));
    out.blankLine();
    out.line("namespace conversions {{");
    emitConversions([](const std::string &own) { return own; },
                    "conversions::");
    out.blankLine();
    out.line("}} // namespace conversions");
    for (const Shape &shape : plan.shapes) {
      if (shape.kind == ValueKind::Struct)
        emitStruct(shape);
      else if (shape.kind == ValueKind::OneOf)
        emitOneOf(shape);
    }
    out.blankLine();
    if (!plan.version.empty())
      out.line("}} // inline namespace");
    out.line("}} // namespace emit");
    out.line("}} // namespace {}", name);
    out.blankLine();
    out.line("#endif // {}", guard);
  }

private:
  void emitOneOf(const Shape &shape) {
    std::vector<std::string> names;
    for (const Shape *alternative : shape.alternatives)
      names.push_back(alternative->name);
    out.blankLine();
    emitDescription(shape, "///");
    out.line("using {} = tracegen::OneOf<{}>;", shape.name,
             llvm::join(names, ", "));
  }

  void emitStruct(const Shape &shape) {
    out.blankLine();
    emitDescription(shape, "///");
    out.line("struct {} {{", shape.name);
    for (const Member &member : shape.members) {
      auto indented = indent();
      std::string type = optionalIf(member.optional, typeOf(*member.shape));
      if (member.shape->kind == ValueKind::Struct && !member.optional)
        out.line("{0} {1} = tracegen::emit::unset<{0}>();", type, member.name);
      else
        out.line("{} {}{{}};", type, member.name);
    }
    out.line("}};");

    out.blankLine();
    {
      auto body =
          block("inline char *writeText(char *out, char *end, const {} &{})",
                shape.name, shape.members.empty() ? "" : "r");
      emitBody(shape);
    }
    emitPrint(shape);
    emitCall(shape);
    if (!shape.shares.empty())
      emitPrintTable(shape);
  }

  void emitPrint(const Shape &shape) {
    out.blankLine();
    auto body = block(
        "inline tracegen::EmitResult print(tracegen::Sink &sink, const {} &r)",
        shape.name);
    out.line("return sink.print(r, {});", shape.isLine);
  }

  /// The call with arguments, which fills the struct.
  void emitCall(const Shape &shape) {
    Call call{globals};
    call.names.reserve("uintptr_t");
    for (const Parameter &parameter : parametersOf(shape))
      addParameter(parameter, call);
    out.blankLine();
    auto body = declareCall("inline tracegen::EmitResult " +
                                globals.claim("print" + shape.name),
                            "tracegen::Sink &sink", call);
    emitReturnIfOff();
    out.line("{} r;", shape.name);
    for (const std::string &statement : call.statements)
      out.write(statement);
    out.line("return sink.print(r, {});", shape.isLine);
  }

  void addParameter(const Parameter &parameter, Call &call) const {
    const Member &member = *parameter.member;
    std::string target = parameter.path + member.name;
    // `convert` makes the member's value of the argument's.
    auto add = [&](const std::string &type, std::string_view convert) {
      std::string name =
          call.add(optionalIf(member.optional, type) +
                       (!member.optional && type.ends_with('*') ? "" : " "),
                   target);
      call.assign(target,
                  fmt::format(fmt::runtime(convert),
                              member.optional ? name + ".held" : name),
                  member.optional ? name + ".present" : "");
    };
    if (parameter.conversion.letter == 'c')
      return add("char", "tracegen::StringView(&{}, 1)");
    if (parameter.conversion.letter == 'p')
      return add("const volatile void *", "reinterpret_cast<uintptr_t>({})");
    if (parameter.isNarrow)
      return add("int64_t", "static_cast<uint64_t>({})");
    if (member.shape->kind == ValueKind::String)
      return addString(parameter, call);
    std::string type = optionalIf(member.optional, viewTypeOf(*member.shape));
    bool isSmall = member.shape->name.empty() || member.shape->element;
    call.assign(target, call.add(isSmall ? type + " " : "const " + type + " &",
                                 target));
  }

  void addString(const Parameter &parameter, Call &call) const {
    const Member &member = *parameter.member;
    std::string target = parameter.path + member.name;
    std::string cut;
    if (!member.precisionName.empty())
      cut = call.add("int ", parameter.path + member.precisionName);
    else if (parameter.conversion.precision >= 0)
      cut = std::to_string(parameter.conversion.precision);
    std::string name = call.add("tracegen::emit::StringArgument ", target);
    call.assign(target,
                fmt::format("{}.text({}{})", name, cut,
                            !cut.empty() && isJava() ? ", true" : ""),
                member.optional ? fmt::format("!{}.isNull()", name) : "");
  }

  void emitReturnIfOff() {
    out.line("if (!sink.isOn())");
    out.line("  return tracegen::EmitResult::Ok;");
  }

  void emitPrintTable(const Shape &row) {
    out.blankLine();
    out.line("/// Computes each row's derived columns and prints it.");
    auto body = block("inline tracegen::EmitResult printTable("
                      "tracegen::Sink &sink, tracegen::Span<{}> rows)",
                      row.name);
    emitReturnIfOff();
    emitTable(row, fmt::format("for ({} r : rows)", row.name), "", [&] {
      out.line("tracegen::EmitResult result = print(sink, r);");
      out.line("if (result != tracegen::EmitResult::Ok)");
      out.line("  return result;");
    });
    out.line("return tracegen::EmitResult::Ok;");
  }

  void emitText(const Step &step, const std::string &value) override {
    if (step.conversion.precision < 0)
      out.line("out = tracegen_put_bytes(out, end, {0}.data(), {0}.size());",
               value);
    else
      out.line("out = tracegen_put_cut(out, end, {0}.data(), {0}.size(), {1}, "
               "{2});",
               value, step.conversion.precision, isJava());
  }

  void emitPart(const Shape &shape, const std::string &value) override {
    if (shape.kind == ValueKind::Struct)
      out.line("out = writeText(out, end, {});", value);
    else
      out.line("{}.visit([&](const auto &part) {{ out = writeText(out, end, "
               "part); }});",
               value);
  }

  std::string loopOver(const Member &list, const Member &item) override {
    return fmt::format("for (const auto &{} : {})", item.name, valueOf(list));
  }

  std::string valueOf(const Member &member) const override {
    return access(member) + (member.optional ? ".held" : "");
  }

  std::string isGiven(const Member &member) const override {
    if (member.optional && member.shape->kind == ValueKind::String)
      return fmt::format("({0}.present && !{0}.held.isNull())", access(member));
    return member.optional ? access(member) + ".present"
                           : fmt::format("!{}.empty()", access(member));
  }

  std::string asDouble(const Member &member) const override {
    return member.shape->kind == ValueKind::Float
               ? valueOf(member)
               : fmt::format("static_cast<double>({})", valueOf(member));
  }

  Names globals{ownNames};
};

} // namespace

void emitCppEmitter(const model::Dialect &dialect, const Options &options,
                    Diagnostics & /*diagnostics*/, llvm::raw_ostream &stream) {
  CppWriter(makePlan(dialect, options, {.forTypes = ownNames}), stream)
      .emitFile();
}

} // namespace tracegen::emitter
