// -gen-c-emitter: one C99 header.

#include "Backend/Emitters/CFamily.h"
#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen::emitter {
namespace {

class CWriter final : CFamilyWriter {
public:
  CWriter(Plan plan, llvm::raw_ostream &stream)
      : CFamilyWriter(std::move(plan), stream) {
    for (const Shape &shape : this->plan.shapes)
      if (!shape.name.empty())
        types[&shape] = claim(shape.name);
  }

  void emitFile() {
    std::string guard = includeGuard(plan, "C_EMITTER");
    emitBanner();
    emitSupport();
    out.line("#ifndef {}", guard);
    out.line("#define {}", guard);
    emitConversions([&](const std::string &name) { return claim(name); });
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
    emitCast(shape);
    out.line("switch (r->kind) {{");
    for (auto [kind, alternative] : llvm::zip(kinds, shape.alternatives)) {
      out.line("case {}:", kind);
      auto indented = indent();
      emitPart(*alternative, "r->as." + alternative->name);
      out.line("break;");
    }
    out.line("}}");
    out.line("return out;");
  }

  void emitStruct(const Shape &shape) {
    emitTypedef(shape, [&] {
      for (const Member &member : shape.members) {
        if (hasPresenceFlag(member))
          out.line("bool {};", member.presenceName);
        if (!member.precisionName.empty())
          out.line("int {};", member.precisionName);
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
        out.line("(void)value;");
      else
        emitCast(shape);
      emitBody(shape);
    }
    emitPrint(shape);
    emitCall(shape);
  }

  void emitCast(const Shape &shape) {
    out.line("const {0} *r = (const {0} *)value;", types.at(&shape));
  }

  std::string declareWriter(const Shape &shape) {
    writers[&shape] = claim("write_" + shape.name);
    return fmt::format(
        "static inline char *{}(char *out, char *end, const void *value)",
        writers[&shape]);
  }

  void emitPrint(const Shape &line) {
    const std::string &type = types.at(&line);
    std::string print = claim("print_" + line.name);
    out.blankLine();
    {
      auto body = block(
          "static inline tracegen_result {}(tracegen_sink *sink, const {} *r)",
          print, type);
      out.line("return tracegen_print(sink, {}, r, {});", writers.at(&line),
               line.isLine);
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

  /// The call with arguments, which fills the struct.
  void emitCall(const Shape &shape) {
    Call call;
    for (const Parameter &parameter : parametersOf(shape))
      addParameter(parameter, call);
    out.blankLine();
    auto body = declareCall("static inline tracegen_result " +
                                claim("emit_" + shape.name),
                            "tracegen_sink *sink", call);
    out.line("{} r;", types.at(&shape));
    out.line("if (!tracegen_is_on(sink))");
    out.line("  return TRACEGEN_OK;");
    out.line("memset(&r, 0, sizeof r);");
    for (const std::string &statement : call.statements)
      out.write(statement);
    out.line("return tracegen_emit(sink, {}, &r, {});", writers.at(&shape),
             shape.isLine);
  }

  void addParameter(const Parameter &parameter, Call &call) const {
    const Member &member = *parameter.member;
    auto copy = [&](const std::string &type, const std::string &field) {
      std::string name = call.add(type, parameter.path + field);
      call.assign(parameter.path + field, name);
      return name;
    };
    std::string target = parameter.path + member.name;
    std::string precision = std::to_string(parameter.conversion.precision);
    char letter = parameter.conversion.letter;
    std::string present;
    if (hasPresenceFlag(member))
      present = copy("bool ", member.presenceName);
    else if (member.optional && letter == 'c')
      present = call.add("bool ", parameter.path + member.presenceName);
    if (!member.precisionName.empty())
      precision = copy("int ", member.precisionName);

    if (letter == 'c') {
      std::string name = call.add("char ", target);
      std::string room = call.names.claim(name + "_string");
      call.statements.push_back(fmt::format("char {}[2];", room));
      std::string text = fmt::format("tracegen_string_of({}, {})", name, room);
      call.assign(target, present.empty()
                              ? text
                              : fmt::format("{} ? {} : NULL", present, text));
    } else if (member.shape->kind == ValueKind::String && !member.optional) {
      call.assign(target,
                  fmt::format("tracegen_or_null({}, {})",
                              call.add("const char *", target), precision));
    } else if (letter == 'p') {
      call.assign(target,
                  "(uintptr_t)" + call.add("const volatile void *", target));
    } else if (parameter.isNarrow) {
      call.assign(target, "(uint64_t)" + call.add("int64_t ", target));
    } else {
      copy(typeOf(*member.shape), member.name);
    }
  }

  Syntax syntax() const override {
    Syntax words = CFamilyWriter::syntax();
    words.access = "->";
    return words;
  }

  void emitText(const Step &step, const std::string &value) override {
    const Member &member = *step.member;
    bool isCounted = step.argument == syntax::Argument::Counted &&
                     !member.precisionName.empty();
    if (isCounted || step.conversion.precision >= 0)
      out.line("out = tracegen_put_cut(out, end, {}, SIZE_MAX, {}, {});", value,
               isCounted ? "r->" + member.precisionName
                         : std::to_string(step.conversion.precision),
               isJava());
    else
      out.line("out = tracegen_put_{}(out, end, {});",
               step.conversion.letter == 'c' ? "char" : "string", value);
  }

  void emitPart(const Shape &shape, const std::string &value) override {
    out.line("out = {}(out, end, &{});", writers.at(&shape), value);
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

  Names globals{""};
  std::map<const Shape *, std::string> types;
  std::map<const Shape *, std::string> writers;
  std::map<const Member *, std::string> items;
};

} // namespace

void emitCEmitter(const model::Dialect &dialect, const Options &options,
                  Diagnostics & /*diagnostics*/, llvm::raw_ostream &stream) {
  CWriter(makePlan(dialect, options, {}), stream).emitFile();
}

} // namespace tracegen::emitter
