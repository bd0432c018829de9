// -gen-cpp-emitter: a C++17 header over tracegen/Emitter.h.

#include "Backend/EmitterWriter.h"
#include "Backend/Emitters.h"
#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen::emitter {
namespace {

/// What the file itself declares.
constexpr const char *ownNames =
    "Writer out print printTable r rows sink writeText";

std::string typeOf(const Shape &shape) {
  if (std::string_view scalar = model::cppScalarType(shape.kind);
      !scalar.empty())
    return std::string(scalar);
  if (shape.kind == ValueKind::List || shape.kind == ValueKind::Extras)
    return fmt::format("tracegen::Span<{}>", typeOf(*shape.element));
  return shape.name;
}

/// The template arguments of LineWriter::number, less those that it defaults.
std::string numberArguments(Conversion conversion) {
  std::vector<std::string> flags;
  for (const std::string &name : flagNames(conversion))
    flags.push_back("tracegen::Conversion::" + name);
  std::string text;
  if (conversion.digits != 0)
    text = fmt::format(", {}", conversion.digits);
  if (!text.empty() || !flags.empty())
    text = ", " + (flags.empty() ? "0" : llvm::join(flags, " | ")) + text;
  if (!text.empty() || conversion.width > 0)
    text = fmt::format(", {}{}", conversion.width, text);
  if (!text.empty() || conversion.precision >= 0)
    text = fmt::format(", {}{}", conversion.precision, text);
  return fmt::format("'{}'{}", conversion.letter, text);
}

class CppWriter final : EmitterWriter {
public:
  CppWriter(Plan plan, llvm::raw_ostream &stream)
      : EmitterWriter(std::move(plan), stream) {}

  void emitFile() {
    std::string guard = includeGuard(plan, "CPP_EMITTER");
    std::string name = model::cppNamespace(*plan.dialect);
    emitBanner();
    out.line("#ifndef {}", guard);
    out.line("#define {}", guard);
    out.blankLine();
    out.line(R"(#include "tracegen/Emitter.h")");
    out.blankLine();
    out.line("static_assert(TRACEGEN_EMITTER_VERSION == 1, "
             R"("this emitter was generated for another tracegen");)");
    out.blankLine();
    out.line("namespace {}::emit {{", name);
    // Two versions' emitters must not share symbols.
    if (!plan.version.empty())
      out.line("inline namespace {} {{",
               model::cppName("version_" + plan.version));
    out.blankLine();
    out.line("using Writer = tracegen::LineWriter<tracegen::PrintfStyle::{}>;",
             plan.dialect->style == PrintfStyle::C ? "C" : "Java");
    for (const Shape &shape : plan.shapes) {
      if (shape.kind == ValueKind::Struct)
        emitStruct(shape);
      else if (shape.kind == ValueKind::OneOf)
        emitOneOf(shape);
    }
    out.blankLine();
    if (!plan.version.empty())
      out.line("}} // inline namespace");
    out.line("}} // namespace {}::emit", name);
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
      std::string type = typeOf(*member.shape);
      out.line("{} {}{{}};",
               member.optional ? "tracegen::Optional<" + type + ">" : type,
               member.name);
    }
    out.line("}};");

    out.blankLine();
    {
      auto body = block("inline Writer writeText(Writer out, const {} &{})",
                        shape.name, shape.members.empty() ? "" : "r");
      locals = 0;
      emitSteps(shape.steps);
      out.line("return out;");
    }
    if (shape.isLine)
      emitPrint(shape);
    if (!shape.shares.empty())
      emitPrintTable(shape);
  }

  void emitPrint(const Shape &line) {
    out.blankLine();
    auto body = block(
        "inline tracegen::EmitResult print(tracegen::Sink &sink, const {} &r)",
        line.name);
    out.line("return sink.isOn() ? tracegen::emitLine<Writer>(sink, r)");
    out.line("                   : tracegen::EmitResult::Ok;");
  }

  void emitPrintTable(const Shape &row) {
    out.blankLine();
    out.line("/// Computes each row's derived columns and prints it.");
    auto body = block("inline tracegen::EmitResult printTable("
                      "tracegen::Sink &sink, tracegen::Span<{}> rows)",
                      row.name);
    out.line("if (!sink.isOn())");
    out.line("  return tracegen::EmitResult::Ok;");
    emitTable(row, fmt::format("for ({} r : rows)", row.name), "", [&] {
      out.line("if (auto result = print(sink, r); "
               "result != tracegen::EmitResult::Ok)");
      out.line("  return result;");
    });
    out.line("return tracegen::EmitResult::Ok;");
  }

  Syntax syntax() const override {
    return {.access = ".",
            .indent = "out.indent({});",
            .alignLeft = "out.alignLeft({});",
            .alignRight = "out.alignRight({});",
            .mark = "char *{} = out.position();",
            .boolType = "bool",
            .percentOf = "tracegen::percentOf"};
  }

  std::string quote(std::string_view text) const override {
    return stringLiteral(text);
  }

  void emitLiteral(const std::string &text) override {
    out.line("out.literal({});", quote(text));
  }

  void emitNumber(Conversion conversion, const std::string &value) override {
    out.line("out.number<{}>({});", numberArguments(conversion), value);
  }

  void emitText(const std::string &value, int precision) override {
    if (precision < 0)
      out.line("out.text({});", value);
    else
      out.line("out.text({}, {});", value, precision);
  }

  void emitPart(const Shape &shape, const std::string &value) override {
    if (shape.kind == ValueKind::Struct)
      out.line("out = writeText(out, {});", value);
    else
      out.line("{}.visit([&](const auto &part) {{ out = writeText(out, part); "
               "}});",
               value);
  }

  std::string loopOver(const Member &list, const Member &item) override {
    return fmt::format("for (const auto &{} : {})", item.name, valueOf(list));
  }

  std::string valueOf(const Member &member) const override {
    return access(member) + (member.optional ? ".held" : "");
  }

  std::string isGiven(const Member &member) const override {
    return member.optional ? access(member) + ".present"
                           : fmt::format("!{}.empty()", access(member));
  }

  std::string asDouble(const Member &member) const override {
    return member.shape->kind == ValueKind::Float
               ? valueOf(member)
               : fmt::format("static_cast<double>({})", valueOf(member));
  }
};

} // namespace

void emitCppEmitter(const model::Dialect &dialect, const Options &options,
                    Diagnostics & /*diagnostics*/, llvm::raw_ostream &stream) {
  CppWriter(makePlan(dialect, options.version, {.forTypes = ownNames}), stream)
      .emitFile();
}

} // namespace tracegen::emitter
