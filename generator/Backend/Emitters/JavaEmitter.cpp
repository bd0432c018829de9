// -gen-java-emitter: one Java 8 source file, which ends with
// runtime/emit/java/LineWriter.java.

#include "Backend/Emitters/Writer.h"
#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace tracegen::emitter {
namespace {

constexpr llvm::StringLiteral support =
#include "JavaSupport.inc"
    ;
constexpr llvm::StringLiteral supportName = "LineWriter";

/// Java's keywords that C++ lacks, Object's methods, and the package that a
/// variable must not hide.
constexpr const char *reservedWords =
    "abstract boolean byte extends final finally implements import instanceof "
    "interface native null package permits record sealed strictfp super "
    "synchronized throws transient var yield "
    "clone equals finalize getClass hashCode notify notifyAll toString wait "
    "java";
constexpr const char *usedClasses = "Appendable Boolean Double Long String";

/// `v8-jit` gives `V8JitEmitter`.
std::string classNameOf(const model::Dialect &dialect) {
  std::string name;
  bool startsWord = true;
  for (char byte : model::cppName(dialect.name)) {
    if (byte != '_')
      name += startsWord ? llvm::toUpper(byte) : byte;
    startsWord = byte == '_';
  }
  return name + "Emitter";
}

std::string typeOf(const Shape &shape, bool boxed = false) {
  switch (shape.kind) {
  case ValueKind::Bool:
    return boxed ? "Boolean" : "boolean";
  case ValueKind::Signed:
  case ValueKind::Unsigned:
  case ValueKind::Hex:
    return boxed ? "Long" : "long";
  case ValueKind::Float:
    return boxed ? "Double" : "double";
  case ValueKind::String:
    return "String";
  case ValueKind::List:
  case ValueKind::Extras:
    return fmt::format("java.util.List<? extends {}>",
                       typeOf(*shape.element, /*boxed=*/true));
  case ValueKind::Struct:
  case ValueKind::OneOf:
    break;
  }
  return shape.name;
}

/// What a member that is never set holds, unless that is Java's own default.
std::string initializerOf(const Shape &shape) {
  if (shape.kind == ValueKind::OneOf)
    return initializerOf(*shape.alternatives.front());
  if (shape.kind == ValueKind::Struct)
    return fmt::format(" = new {}()", shape.name);
  if (shape.element)
    return " = java.util.Collections.emptyList()";
  return shape.kind == ValueKind::String ? R"( = "")" : "";
}

class JavaWriter final : EmitterWriter {
public:
  JavaWriter(Plan plan, llvm::raw_ostream &stream)
      : EmitterWriter(std::move(plan), stream), stream(stream),
        className(classNameOf(*this->plan.dialect)),
        writerName(className + "Line") {}

  void emitFile(const std::string &package) {
    emitBanner();
    if (!package.empty()) {
      out.line("package {};", package);
      out.blankLine();
    }
    emitClass();
    // Several emitters may share a package, so each has its own copy.
    out.blankLine();
    llvm::SmallVector<llvm::StringRef> pieces;
    support.split(pieces, supportName);
    stream << llvm::join(pieces, writerName);
  }

private:
  void emitClass() {
    out.line("/** Each method returns false if the sink is full or failed. */");
    auto body = block("public final class {}", className);
    out.line(R"(private final {writer}.Sink sink;

private {emitter}({writer}.Sink sink) {{
  this.sink = sink;
}}

/** Threads may share an emitter. A null sink turns it off. */
public {emitter}(Appendable sink) {{
  this({writer}.appendingTo(sink));
}}

/** For a logger that ends lines itself. */
public static {emitter} toLogger(java.util.function.Consumer<String> logger) {{
  return new {emitter}({writer}.loggingTo(logger));
}}

/** An emitter for one thread, which keeps pieces until their line ends. */
public {emitter} lineBuilder() {{
  return new {emitter}({writer}.gatheringFor(sink));
}}

public boolean isOn() {{
  return sink != null;
}}

/** Prints a piece that the VM has formatted itself. */
public boolean write(String piece) {{
  return sink == null || sink.take(String.valueOf(piece), false);
}}

/** Ends the line that the pieces so far have made. */
public boolean endLine() {{
  return sink == null || sink.take("", true);
}})",
             fmt::arg("emitter", className), fmt::arg("writer", writerName));
    for (const Shape &shape : plan.shapes) {
      if (shape.kind == ValueKind::Struct)
        emitStruct(shape);
      else if (shape.kind == ValueKind::OneOf)
        emitOneOf(shape);
    }
  }

  void emitOneOf(const Shape &shape) {
    out.blankLine();
    emitDescription(shape, "//");
    out.line("public interface {} {{}}", shape.name);
    out.blankLine();
    auto body = block("private static void write({} out, {} r)", writerName,
                      shape.name);
    for (const Shape *alternative : shape.alternatives) {
      auto branch = block("if (r instanceof {})", alternative->name);
      out.line("write(out, ({}) r);", alternative->name);
    }
  }

  void emitStruct(const Shape &shape) {
    out.blankLine();
    emitDescription(shape, "//");
    emitBuilder(shape);
    out.blankLine();
    {
      auto body = block("private static void write({} out, {} r)", writerName,
                        shape.name);
      locals = 0;
      emitSteps(shape.steps);
    }
    emitPrint(shape);
    if (!shape.shares.empty())
      emitPrintTable(shape);
  }

  void emitBuilder(const Shape &shape) {
    std::vector<std::string> interfaces;
    for (const Shape &other : plan.shapes)
      if (llvm::is_contained(other.alternatives, &shape))
        interfaces.push_back(other.name);
    auto body = block("public static final class {}{}{}", shape.name,
                      interfaces.empty() ? "" : " implements ",
                      llvm::join(interfaces, ", "));
    for (const Member &member : shape.members) {
      out.line("private {} {}{};", typeOf(*member.shape), member.name,
               initializerOf(*member.shape));
      if (member.optional)
        out.line("private boolean {};", member.presenceName);
    }
    for (const Member &member : shape.members) {
      out.blankLine();
      auto setter = block("public {} {}({} value)", shape.name, member.name,
                          typeOf(*member.shape));
      out.line("this.{} = value;", member.name);
      bool isObject = !initializerOf(*member.shape).empty();
      if (member.optional)
        out.line("this.{} = {};", member.presenceName,
                 isObject ? "value != null" : "true");
      out.line("return this;");
    }
  }

  void emitReturnIf(std::string_view condition, bool result) {
    auto branch = block("if ({})", condition);
    out.line("return {};", result);
  }

  void emitPrint(const Shape &line) {
    out.blankLine();
    auto body = block("public boolean print({} r)", line.name);
    emitReturnIf("sink == null", true);
    out.line("{0} out = new {0}({0}.Style.{1});", writerName,
             isJava() ? "JAVA" : "C");
    out.line("write(out, r);");
    out.line("return out.sendTo(sink, {});", line.isLine);
  }

  void emitPrintTable(const Shape &row) {
    out.blankLine();
    out.line("/** Sets each row's derived columns and prints it. */");
    auto body = block("public boolean printTable({}... rows)", row.name);
    emitReturnIf("sink == null", true);
    emitTable(row, fmt::format("for ({} r : rows)", row.name), "",
              [&] { emitReturnIf("!print(r)", false); });
    out.line("return true;");
  }

  Syntax syntax() const override {
    return {.declareFlag = "boolean {name} = false;",
            .mark = "int {start} = out.position();",
            .pad = "out.pad({start}, {width}, {left});",
            .indent = "out.indent({levels}, {blanks});",
            .boolean = R"(out.text({value} ? "true" : "false");)",
            .percentOf = percentOf};
  }

  /// Controls are octal, since javac reads a Unicode escape as source text.
  std::string quote(std::string_view text) const override {
    llvm::SmallVector<llvm::UTF16> units;
    if (!llvm::convertUTF8ToUTF16String(text, units))
      units.assign(llvm::StringRef(text).bytes_begin(),
                   llvm::StringRef(text).bytes_end());
    std::string quoted = "\"";
    for (llvm::UTF16 unit : units) {
      if (unit == '"' || unit == '\\')
        quoted += {'\\', static_cast<char>(unit)};
      else if (unit == '\n')
        quoted += "\\n";
      else if (unit < ' ')
        quoted += fmt::format("\\{:03o}", unit);
      else if (unit > '~')
        quoted += fmt::format("\\u{:04x}", unit);
      else
        quoted += static_cast<char>(unit);
    }
    return quoted + '"';
  }

  void emitLiteral(const std::string &text) override {
    out.line("out.text({});", quote(text));
  }

  void emitNumber(const Step &step, const std::string &value) override {
    Conversion conversion = withoutIdleFlags(step.conversion);
    std::string precision = std::to_string(conversion.precision);
    if (conversion.digits != 0)
      precision = fmt::format("{}.decimalsFor({}, {}, {})", writerName, value,
                              conversion.digits, precision);
    std::string narrowed = value;
    if (int bits = narrowBits(step.argument); bits != 0)
      narrowed = conversion.letter != 'd'
                     ? fmt::format("{} & {:#x}L", value, (1ULL << bits) - 1)
                     : fmt::format("({}) {}{}",
                                   bits == 8    ? "byte"
                                   : bits == 16 ? "short"
                                                : "int",
                                   step.member->isItem ? "(long) " : "", value);
    out.line("out.{}('{}', {}, {}, {}, {});",
             conversion.kind() == ValueKind::Float ? "real" : "integer",
             conversion.letter, spellFlags(conversion, writerName + "."),
             conversion.width, precision, narrowed);
  }

  void emitText(const Step &step, const std::string &value) override {
    if (step.conversion.precision < 0)
      out.line("out.text({});", value);
    else
      out.line("out.text({}, {});", value, step.conversion.precision);
  }

  void emitPart(const Shape & /*shape*/, const std::string &value) override {
    out.line("write(out, {});", value);
  }

  std::string loopOver(const Member &list, const Member &item) override {
    return fmt::format("for ({} {} : {})", typeOf(*item.shape), item.name,
                       valueOf(list));
  }

  std::string isGiven(const Member &member) const override {
    return member.optional ? "r." + member.presenceName
                           : fmt::format("!{}.isEmpty()", valueOf(member));
  }

  std::string asDouble(const Member &member) const override {
    ValueKind kind = member.shape->kind;
    if (kind == ValueKind::Unsigned || kind == ValueKind::Hex)
      return fmt::format("{}.unsignedToDouble({})", writerName,
                         valueOf(member));
    return valueOf(member);
  }

  llvm::raw_ostream &stream;
  std::string className;
  std::string writerName;
  std::string percentOf = writerName + ".percentOf";
};

} // namespace

void emitJavaEmitter(const model::Dialect &dialect, const Options &options,
                     Diagnostics &diagnostics, llvm::raw_ostream &stream) {
  Plan plan =
      makePlan(dialect, options,
               {reservedWords, fmt::format("{0} {1} {1}Line", usedClasses,
                                           classNameOf(dialect))});
  if (verifyUtf8(plan, "Java", diagnostics))
    JavaWriter(std::move(plan), stream).emitFile(options.javaPackage);
}

} // namespace tracegen::emitter
