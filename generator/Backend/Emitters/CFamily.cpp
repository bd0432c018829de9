#include "Backend/Emitters/CFamily.h"

#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen::emitter {

using syntax::Argument;

static constexpr std::string_view support =
#include "CSupport.inc"
    ;

/// Raise it when the support code changes, as all emitters in a file share one.
static constexpr int supportVersion = 2;

static bool hasHostSize(const Step &step) {
  return step.conversion.kind() != ValueKind::Signed &&
         (step.argument == Argument::Long || step.argument == Argument::Size);
}

/// `%-8.3f` gives `put_Left_8_p3_f`.
static std::string functionNameOf(const Step &step) {
  Conversion conversion = withoutIdleFlags(step.conversion);
  std::vector<std::string> words = flagNames(conversion);
  if (conversion.width != 0)
    words.push_back(std::to_string(conversion.width));
  if (conversion.precision >= 0)
    words.push_back(fmt::format("p{}", conversion.precision));
  if (int bits = narrowBits(step.argument))
    words.push_back(fmt::format("w{}", bits));
  if (hasHostSize(step) && conversion.letter != 'p')
    words.emplace_back(step.argument == Argument::Long ? "l" : "z");
  words.emplace_back(1, conversion.letter);
  if (conversion.digits != 0)
    words.push_back(std::to_string(conversion.digits));
  return "put_" + llvm::join(words, "_");
}

std::string CFamilyWriter::Call::add(const std::string &type,
                                     const std::string &path) {
  std::string name = names.claim(path);
  parameters.push_back(type + name);
  return name;
}

void CFamilyWriter::Call::assign(const std::string &path,
                                 const std::string &value,
                                 const std::string &condition) {
  std::string statement = fmt::format("r.{} = {};", path, value);
  statements.push_back(
      condition.empty() ? statement
                        : fmt::format("if ({})\n  {}", condition, statement));
}

void CFamilyWriter::emitSupport(std::string_view more) {
  out.line(R"(#ifndef TRACEGEN_EMITTER_VERSION
#define TRACEGEN_EMITTER_VERSION {0}
#elif TRACEGEN_EMITTER_VERSION != {0}
#error "generate all of a program's emitters with the same trace-tblgen"
#endif

#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wold-style-cast"
#pragma GCC diagnostic ignored "-Wzero-as-null-pointer-constant"
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wuseless-cast"
#endif
#endif
)",
           supportVersion);
  stream << support;
  out.write(R"(
#if defined(__cplusplus) && defined(__GNUC__)
#pragma GCC diagnostic pop
#endif
)");
  if (!more.empty())
    stream << more << '\n';
}

void CFamilyWriter::emitConversions(
    llvm::function_ref<std::string(const std::string &)> claimName,
    std::string_view scope) {
  forEachStep(plan, [&](const Step &step) {
    if (step.kind != Step::Kind::Number)
      return;
    auto [function, isNew] = conversions.try_emplace(functionNameOf(step));
    if (!isNew)
      return;
    std::string name = claimName(function->first);
    function->second = std::string(scope) + name;
    emitConversion(step, name);
  });
}

void CFamilyWriter::emitConversion(const Step &step, const std::string &name) {
  Conversion conversion = withoutIdleFlags(step.conversion);
  ValueKind kind = conversion.kind();
  std::string_view put = kind == ValueKind::Signed  ? "signed"
                         : kind != ValueKind::Float ? "unsigned"
                         : conversion.digits != 0   ? "fitted"
                                                    : "float";
  std::string value = "value";
  if (conversion.digits != 0)
    value += fmt::format(", {}", conversion.digits);
  else if (int bits = narrowBits(step.argument))
    value = kind == ValueKind::Signed
                ? fmt::format("tracegen_narrow(value, {})", bits)
                : fmt::format("value & {:#x}", (1ULL << bits) - 1);
  else if (hasHostSize(step))
    value = fmt::format("tracegen_unwiden(value, sizeof({}))",
                        step.argument == Argument::Long ? "long" : "size_t");

  out.blankLine();
  auto body =
      block("TRACEGEN_OUTLINED char *{}(char *out, char *end, {} value)", name,
            model::cppScalarType(kind));
  out.line("static const tracegen_conversion how = {{'{}', {}{}, {}, {}}};",
           conversion.letter, spellFlags(conversion, "TRACEGEN_"),
           isJava() ? " | TRACEGEN_JAVA" : "", conversion.width,
           conversion.precision);
  out.line("return tracegen_put_{}(out, end, &how, {});", put, value);
}

void CFamilyWriter::emitBody(const Shape &shape) {
  if (printsNothing(shape.steps))
    out.line("(void)end;");
  locals = 0;
  emitSteps(shape.steps);
  out.line("return out;");
}

CodeWriter::Scope CFamilyWriter::declareCall(const std::string &head,
                                             std::string_view sink,
                                             const Call &call) {
  constexpr size_t lineWidth = 76;
  std::string text = fmt::format("{}({}", head, sink);
  for (const std::string &parameter : call.parameters) {
    size_t used = text.size() - (text.rfind('\n') + 1);
    text += used + parameter.size() > lineWidth ? ",\n    " : ", ";
    text += parameter;
  }
  return block("{})", text);
}

EmitterWriter::Syntax CFamilyWriter::syntax() const {
  return {.mark = "char *{start} = out;",
          .pad = "out = tracegen_put_padding(out, end, {start}, {width}, "
                 "{left}, {isJava});",
          .indent = "out = tracegen_put_indent(out, end, {levels}, {blanks});",
          .boolean = "out = tracegen_put_string(out, end, {value} ? \"true\" : "
                     "\"false\");",
          .percentOf = "tracegen_percent_of"};
}

std::string CFamilyWriter::quote(std::string_view text) const {
  return stringLiteral(text);
}

void CFamilyWriter::emitLiteral(const std::string &text) {
  out.line("out = tracegen_put_literal(out, end, {}, {});", quote(text),
           text.size());
}

void CFamilyWriter::emitNumber(const Step &step, const std::string &value) {
  out.line("out = {}(out, end, {});", conversions.at(functionNameOf(step)),
           value);
}

} // namespace tracegen::emitter
