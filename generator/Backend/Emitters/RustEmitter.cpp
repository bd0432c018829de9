// -gen-rust-emitter: one module, which holds runtime/emit/rust/support.rs.

#include "Backend/Emitters/Writer.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

#include <map>

namespace tracegen::emitter {
namespace {

constexpr llvm::StringLiteral support =
#include "RustSupport.inc"
    ;

/// Rust's keywords that C++ lacks.
constexpr const char *reservedWords =
    "Self abstract as async await become box crate dyn final fn gen impl in "
    "let loop macro match mod move mut override priv pub ref self super trait "
    "type unsafe unsized use where yield";
constexpr const char *usedNames =
    "Box Clone Copy Debug Default Err None Ok Option Result Sized Some String "
    "Vec W f64 fmt "
    "generated "
    "i16 i32 i64 i8 io str support u16 u32 u64 u8";

class RustWriter final : EmitterWriter {
public:
  RustWriter(Plan plan, llvm::raw_ostream &stream)
      : EmitterWriter(std::move(plan), stream) {
    for (const Shape &shape : this->plan.shapes)
      borrowing[&shape] =
          shape.kind == ValueKind::String || shape.element ||
          llvm::any_of(shape.members,
                       [&](const Member &member) {
                         return borrowing.at(member.shape);
                       }) ||
          llvm::any_of(shape.alternatives, [&](const Shape *alternative) {
            return borrowing.at(alternative);
          });
  }

  void emitFile() {
    emitBanner();
    out.write(R"(#[allow(unused_imports)]
pub use self::generated::*;

// Names are the grammar's, and a VM need not print all of its lines.
#[allow(dead_code, unused_imports, unused_macros, nonstandard_style, missing_docs, clippy::all)]
#[rustfmt::skip])");
    auto module = block("mod generated");
    out.line("use std::{{fmt, io}};");
    out.blankLine();
    out.line("#[macro_use]");
    {
      auto inner = block("mod support");
      out.write(support.rtrim());
    }
    for (const Shape &shape : plan.shapes) {
      if (shape.kind == ValueKind::Struct)
        emitStruct(shape);
      else if (shape.kind == ValueKind::OneOf)
        emitOneOf(shape);
    }
  }

private:
  std::string typeOf(const Shape &shape,
                     std::string_view lifetime = "'a") const {
    switch (shape.kind) {
    case ValueKind::Bool:
      return "bool";
    case ValueKind::Signed:
      return "i64";
    case ValueKind::Unsigned:
    case ValueKind::Hex:
      return "u64";
    case ValueKind::Float:
      return "f64";
    case ValueKind::String:
      return "&'a str";
    case ValueKind::List:
    case ValueKind::Extras:
      return fmt::format("&'a [{}]", typeOf(*shape.element));
    case ValueKind::Struct:
    case ValueKind::OneOf:
      break;
    }
    return borrowing.at(&shape) ? fmt::format("{}<{}>", shape.name, lifetime)
                                : shape.name;
  }

  void emitOneOf(const Shape &shape) {
    out.blankLine();
    emitDescription(shape, "//");
    out.line("#[derive(Clone, Copy, Debug)]");
    {
      auto body = block("pub enum {}", typeOf(shape));
      for (const Shape *alternative : shape.alternatives)
        out.line("{}({}),", alternative->name, typeOf(*alternative));
    }
    out.blankLine();
    {
      auto body = block("impl Default for {}", typeOf(shape, "'_"));
      auto function = block("fn default() -> Self");
      out.line("Self::{}(Default::default())", shape.alternatives[0]->name);
    }
    out.blankLine();
    auto body = block("impl {}", typeOf(shape, "'_"));
    auto function = block("fn put(&self, out: &mut support::Line<'_>)");
    auto match = block("match self");
    for (const Shape *alternative : shape.alternatives)
      out.line("Self::{}(part) => part.put(out),", alternative->name);
  }

  void emitStruct(const Shape &shape) {
    out.blankLine();
    emitDescription(shape, "//");
    out.line("#[derive(Clone, Copy, Debug, Default)]");
    {
      auto body = block("pub struct {}", typeOf(shape));
      for (const Member &member : shape.members) {
        std::string type = typeOf(*member.shape);
        out.line("pub {}: {},", member.name,
                 member.optional ? "Option<" + type + ">" : type);
      }
    }
    out.blankLine();
    out.line("printable!({}, ends_line = {}, is_java = {});",
             typeOf(shape, "'_"), shape.isLine, isJava());
    out.blankLine();
    auto body = block("impl {}", typeOf(shape, "'_"));
    {
      auto function = block("fn put(&self, {}out: &mut support::Line<'_>)",
                            printsNothing(shape.steps) ? "_" : "");
      if (!shape.members.empty())
        out.line("let r = self;");
      locals = 0;
      emitSteps(shape.steps);
    }
    if (!shape.shares.empty())
      emitPrintTable(shape);
  }

  void emitPrintTable(const Shape &row) {
    out.blankLine();
    out.line("/// Computes each row's derived columns and prints it.");
    auto body =
        block("pub fn print_table<W: io::Write + ?Sized>(rows: &[Self], "
              "sink: &mut W) -> io::Result<()>");
    emitTable(row, "for row in rows", "let r = &mut row.clone();",
              [&] { out.line("r.print(sink)?;"); });
    out.line("Ok(())");
  }

  Syntax syntax() const override {
    return {.test = "if {condition}",
            .declareFlag = "let mut {name} = false;",
            .declareSum = "let mut {name} = 0.0;",
            .mark = "let {start} = out.position();",
            .pad = "out.pad({start}, {width}, {left});",
            .indent = "out.indent({levels}, {blanks});",
            .boolean =
                R"(out.text(if {value} {{ "true" }} else {{ "false" }});)",
            .percentOf = "support::percent_of"};
  }

  /// All but ASCII is escaped, since rustc refuses some invisible characters.
  std::string quote(std::string_view text) const override {
    std::vector<llvm::UTF32> codes(text.size());
    const llvm::UTF8 *from = llvm::StringRef(text).bytes_begin();
    llvm::UTF32 *to = codes.data();
    llvm::ConvertUTF8toUTF32(&from, from + text.size(), &to, to + codes.size(),
                             llvm::lenientConversion);
    codes.resize(to - codes.data());
    std::string quoted = "\"";
    for (llvm::UTF32 code : codes) {
      if (code == '"' || code == '\\')
        quoted += {'\\', static_cast<char>(code)};
      else if (code == '\n')
        quoted += "\\n";
      else if (code < ' ' || code > '~')
        quoted += fmt::format("\\u{{{:x}}}", code);
      else
        quoted += static_cast<char>(code);
    }
    return quoted + '"';
  }

  void emitLiteral(const std::string &text) override {
    out.line("out.text({});", quote(text));
  }

  void emitNumber(const Step &step, const std::string &value) override {
    Conversion conversion = withoutIdleFlags(step.conversion);
    ValueKind kind = conversion.kind();
    std::string precision = std::to_string(conversion.precision);
    if (conversion.digits != 0)
      precision = fmt::format("support::decimals_for({}, {}, {})", value,
                              conversion.digits, precision);
    std::string narrowed = value;
    if (int bits = narrowBits(step.argument))
      narrowed += fmt::format(" as {0}{1} as {0}64",
                              kind == ValueKind::Signed ? 'i' : 'u', bits);
    out.line("out.{}(b'{}', {}, {}, {}, {});",
             kind == ValueKind::Float    ? "float"
             : kind == ValueKind::Signed ? "signed"
                                         : "unsigned",
             conversion.letter, spellFlags(conversion, "support::"),
             conversion.width, precision, narrowed);
  }

  void emitText(const Step &step, const std::string &value) override {
    if (step.conversion.precision < 0)
      out.line("out.text({});", value);
    else
      out.line("out.cut({}, {});", value, step.conversion.precision);
  }

  void emitPart(const Shape & /*shape*/, const std::string &value) override {
    out.line("{}.put(out);", value);
  }

  std::string loopOver(const Member &list, const Member &item) override {
    return fmt::format("for &{} in {}", item.name, valueOf(list));
  }

  std::string valueOf(const Member &member) const override {
    return access(member) + (member.optional ? ".unwrap_or_default()" : "");
  }

  std::string isGiven(const Member &member) const override {
    return member.optional ? access(member) + ".is_some()"
                           : fmt::format("!{}.is_empty()", access(member));
  }

  std::string asDouble(const Member &member) const override {
    return valueOf(member) +
           (member.shape->kind == ValueKind::Float ? "" : " as f64");
  }

  void emitAssignment(const Member &member, const std::string &value) override {
    if (member.optional)
      out.line("{0} = {0}.and(Some({1}));", access(member), value);
    else
      EmitterWriter::emitAssignment(member, value);
  }

  /// Whether a type needs a lifetime.
  std::map<const Shape *, bool> borrowing;
};

} // namespace

void emitRustEmitter(const model::Dialect &dialect, const Options &options,
                     Diagnostics &diagnostics, llvm::raw_ostream &stream) {
  Plan plan = makePlan(dialect, options, {reservedWords, usedNames});
  if (verifyUtf8(plan, "Rust", diagnostics))
    RustWriter(std::move(plan), stream).emitFile();
}

} // namespace tracegen::emitter
