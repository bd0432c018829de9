// -gen-c-emitter: one C99 header, which starts with runtime/c/Emitter.h.

#include "Backend/EmitterWriter.h"
#include "Backend/Emitters.h"
#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen::emitter {
namespace {

constexpr std::string_view support =
#include "Emitter.h.inc"
    ;

/// Whether printf and String.format can disagree about a step's own bytes.
bool dependsOnStyle(const Step &step) {
  if (step.kind == Step::Kind::Number)
    return step.conversion.kind() == ValueKind::Float ||
           (llvm::toLower(step.conversion.letter) == 'x' &&
            step.conversion.has(Conversion::Alternate));
  if (step.kind == Step::Kind::Text)
    return step.conversion.precision > 0;
  return step.kind == Step::Kind::Pad && !isAlwaysAscii(step.body);
}

bool verifyStyle(const Plan &plan, Diagnostics &diagnostics) {
  const Step *differing = nullptr;
  if (plan.dialect->style == PrintfStyle::Java)
    forEachStep(plan, [&](const Step &step) {
      if (!differing && dependsOnStyle(step))
        differing = &step;
    });
  if (!differing)
    return true;
  diagnostics.error(differing->loc,
                    fmt::format("a C emitter would print this differently: "
                                "dialect '{}' has 'printf = Java'",
                                plan.dialect->name));
  diagnostics.note(plan.dialect->loc, "-gen-java-emitter and -gen-cpp-emitter "
                                      "follow Java's rounding and widths");
  return false;
}

class CWriter final : EmitterWriter {
public:
  CWriter(Plan plan, llvm::raw_ostream &stream)
      : EmitterWriter(std::move(plan), stream), stream(stream) {
    for (const Shape &shape : this->plan.shapes)
      if (!shape.name.empty())
        types[&shape] = claim(shape.name);
  }

  void emitFile() {
    std::string guard = includeGuard(plan, "C_EMITTER");
    emitBanner();
    stream << support;
    out.blankLine();
    out.line("#ifndef {}", guard);
    out.line("#define {}", guard);
    for (const Shape &shape : plan.shapes) {
      if (shape.name.empty())
        continue;
      out.blankLine();
      emitDescription(shape, "///");
      if (shape.kind == ValueKind::Struct)
        emitStruct(shape);
      else if (shape.kind == ValueKind::OneOf)
        emitOneOf(shape);
      else
        emitListType(shape);
    }
    out.blankLine();
    out.line("#endif // {}", guard);
  }

private:
  /// C has one scope for types, functions and enumerators.
  std::string claim(std::string_view name) {
    return globals.claim(fmt::format("{}_{}", plan.dialect->name, name));
  }

  /// The type, ready for a name to follow it.
  std::string typeOf(const Shape &shape) const {
    switch (shape.kind) {
    case ValueKind::Bool:
      return "bool ";
    case ValueKind::Signed:
      return "int64_t ";
    case ValueKind::Unsigned:
    case ValueKind::Hex:
      return "uint64_t ";
    case ValueKind::Float:
      return "double ";
    case ValueKind::String:
      return "const char *";
    case ValueKind::Struct:
    case ValueKind::OneOf:
    case ValueKind::List:
    case ValueKind::Extras:
      break;
    }
    return types.at(&shape) + " ";
  }

  /// An absent string is null.
  static bool hasPresenceFlag(const Member &member) {
    return member.optional && member.shape->kind != ValueKind::String;
  }

  void emitTypedef(const Shape &shape, llvm::function_ref<void()> emitMembers) {
    out.line("typedef struct {{");
    {
      auto indented = indent();
      emitMembers();
    }
    out.line("}} {};", types.at(&shape));
  }

  void emitListType(const Shape &list) {
    emitTypedef(list, [&] {
      out.line("{}const *items;", typeOf(*list.element));
      out.line("size_t count;");
    });
  }

  void emitOneOf(const Shape &shape) {
    std::vector<std::string> kinds;
    for (const Shape *alternative : shape.alternatives)
      kinds.push_back(claim(shape.name + "_is_" + alternative->name));
    std::string kindType = claim(shape.name + "_kind");
    out.line("typedef enum {{");
    for (const std::string &kind : kinds)
      out.line("  {},", kind);
    out.line("}} {};", kindType);
    out.blankLine();
    emitTypedef(shape, [&] {
      out.line("{} kind;", kindType);
      out.line("union {{");
      for (const Shape *alternative : shape.alternatives)
        out.line("  {}{};", typeOf(*alternative), alternative->name);
      out.line("}} as;");
    });

    out.blankLine();
    auto body = block("{}", declareWriter(shape));
    out.line("switch (r->kind) {{");
    for (auto [kind, alternative] : llvm::zip(kinds, shape.alternatives)) {
      out.line("case {}:", kind);
      auto indented = indent();
      emitPart(*alternative, "r->as." + alternative->name);
      out.line("break;");
    }
    out.line("}}");
  }

  void emitStruct(const Shape &shape) {
    emitTypedef(shape, [&] {
      for (const Member &member : shape.members) {
        if (hasPresenceFlag(member))
          out.line("bool {};", member.presenceName);
        out.line("{}{};{}", typeOf(*member.shape), member.name,
                 member.optional && !hasPresenceFlag(member)
                     ? " ///< Null when absent."
                     : "");
      }
      if (shape.members.empty())
        out.line("char unused;");
    });

    out.blankLine();
    {
      auto body = block("{}", declareWriter(shape));
      if (shape.members.empty())
        out.line("(void){};", shape.isLine ? "line" : "r");
      else if (shape.isLine)
        out.line("const {0} *r = (const {0} *)line;", types.at(&shape));
      if (shape.steps.empty())
        out.line("(void)out;");
      locals = 0;
      emitSteps(shape.steps);
    }
    if (shape.isLine)
      emitPrint(shape);
  }

  std::string declareWriter(const Shape &shape) {
    writers[&shape] = claim("write_" + shape.name);
    return fmt::format("static inline void {}(tracegen_line *out, const {})",
                       writers[&shape],
                       shape.isLine ? "void *line" : types.at(&shape) + " *r");
  }

  void emitPrint(const Shape &line) {
    const std::string &type = types.at(&line);
    std::string print = claim("print_" + line.name);
    out.blankLine();
    {
      auto body = block(
          "static inline tracegen_result {}(tracegen_sink *sink, const {} *r)",
          print, type);
      out.line("return tracegen_is_on(sink) ? tracegen_emit(sink, {}, r) : "
               "TRACEGEN_OK;",
               writers.at(&line));
    }
    if (line.shares.empty())
      return;

    out.blankLine();
    out.line("/// Computes each row's derived columns and prints it.");
    auto body = block("static inline tracegen_result {}(tracegen_sink "
                      "*sink, const {} *rows, size_t count)",
                      claim("print_table_" + line.name), type);
    out.line("if (!tracegen_is_on(sink))");
    out.line("  return TRACEGEN_OK;");
    emitTable(line, "for (size_t index = 0; index < count; ++index)",
              type + " row = rows[index], *r = &row;", [&] {
                out.line("tracegen_result result = {}(sink, r);", print);
                out.line("if (result != TRACEGEN_OK)");
                out.line("  return result;");
              });
    out.line("return TRACEGEN_OK;");
  }

  Syntax syntax() const override {
    return {.access = "->",
            .indent = "tracegen_indent(out, {});",
            .alignLeft = "tracegen_align_left(out, {});",
            .alignRight = "tracegen_align_right(out, {});",
            .mark = "size_t {} = out->size;",
            .boolType = "bool",
            .percentOf = "tracegen_percent_of"};
  }

  std::string quote(std::string_view text) const override {
    return stringLiteral(text);
  }

  void emitLiteral(const std::string &text) override {
    out.line("tracegen_put_bytes(out, {}, {});", quote(text), text.size());
  }

  void emitNumber(Conversion conversion, const std::string &value) override {
    std::string precision = std::to_string(conversion.precision);
    if (conversion.digits != 0)
      precision = fmt::format("tracegen_decimals_for({}, {}, {})", value,
                              conversion.digits, conversion.floatPrecision());
    std::string field =
        fmt::format("{}, {}, {}", quote(model::spellFlags(conversion)),
                    conversion.width, precision);
    ValueKind kind = conversion.kind();
    if (kind == ValueKind::Signed)
      out.line("tracegen_put_signed(out, {}, {});", field, value);
    else
      out.line("tracegen_put_{}(out, {}, '{}', {});",
               kind == ValueKind::Float ? "float" : "unsigned", field,
               conversion.letter, value);
  }

  void emitText(const std::string &value, int precision) override {
    if (precision < 0)
      out.line("tracegen_put_text(out, {});", value);
    else
      out.line("tracegen_put_prefix(out, {}, {});", value, precision);
  }

  void emitPart(const Shape &shape, const std::string &value) override {
    out.line("{}(out, &{});", writers.at(&shape), value);
  }

  std::string loopOver(const Member &list, const Member &item) override {
    std::string index = fmt::format("index{}", ++locals);
    items[&item] = fmt::format("{}.items[{}]", valueOf(list), index);
    return fmt::format("for (size_t {0} = 0; {0} < {1}.count; ++{0})", index,
                       valueOf(list));
  }

  std::string valueOf(const Member &member) const override {
    return member.isItem ? items.at(&member) : access(member);
  }

  std::string isGiven(const Member &member) const override {
    if (hasPresenceFlag(member))
      return "r->" + member.presenceName;
    return valueOf(member) + (member.optional ? " != NULL" : ".count != 0");
  }

  std::string asDouble(const Member &member) const override {
    return (member.shape->kind == ValueKind::Float ? "" : "(double)") +
           valueOf(member);
  }

  llvm::raw_ostream &stream;
  Names globals{""};
  std::map<const Shape *, std::string> types;
  std::map<const Shape *, std::string> writers;
  std::map<const Member *, std::string> items;
};

} // namespace

void emitCEmitter(const model::Dialect &dialect, const Options &options,
                  Diagnostics &diagnostics, llvm::raw_ostream &stream) {
  Plan plan = makePlan(dialect, options.version, {});
  if (verifyStyle(plan, diagnostics))
    CWriter(std::move(plan), stream).emitFile();
}

} // namespace tracegen::emitter
