#include "Backend/Emitters/Writer.h"

#include "Model/Identifiers.h"

#include "llvm/ADT/StringExtras.h"

#include <fmt/format.h>

namespace tracegen::emitter {

using namespace fmt::literals;

Conversion withoutIdleFlags(Conversion conversion) {
  bool isFloat = conversion.kind() == ValueKind::Float;
  if (conversion.has(Conversion::Left) ||
      (!isFloat && conversion.precision >= 0))
    conversion.flags &= ~Conversion::Zero;
  if (conversion.width == 0)
    conversion.flags &= ~(Conversion::Left | Conversion::Zero);
  if (isFloat)
    conversion.precision = static_cast<int16_t>(conversion.floatPrecision());
  return conversion;
}

std::string spellFlags(const Conversion &conversion, std::string_view prefix) {
  std::vector<std::string> flags;
  for (const std::string &name : flagNames(conversion))
    flags.push_back(std::string(prefix) + llvm::StringRef(name).upper());
  return flags.empty() ? "0" : llvm::join(flags, " | ");
}

std::string includeGuard(const Plan &plan, std::string_view suffix) {
  std::string version = plan.version.empty() ? "" : "_" + plan.version;
  return llvm::StringRef(
             model::cppName(fmt::format("TRACEGEN_{}{}_{}", plan.dialect->name,
                                        version, suffix)))
      .upper();
}

void EmitterWriter::emitBanner() {
  out.comment("//", bannerFor(*plan.dialect));
  out.comment("//",
              fmt::format("It prints the dialect {}{}{}.", plan.dialect->name,
                          plan.version.empty() ? "" : " as version ",
                          plan.version));
  out.blankLine();
}

void EmitterWriter::emitDescription(const Shape &shape,
                                    std::string_view marker) {
  out.comment(marker, shape.summary);
  if (shape.kind == ValueKind::Struct)
    out.line("{} {}", marker, quote(spellFormat(shape)));
}

std::string EmitterWriter::access(const Member &member) const {
  return member.isItem ? member.name
                       : fmt::format("r{}{}", syntax().access, member.name);
}

std::string EmitterWriter::valueOf(const Member &member) const {
  return access(member);
}

std::string EmitterWriter::test(const std::string &condition) const {
  return fmt::format(fmt::runtime(syntax().test), "condition"_a = condition);
}

void EmitterWriter::emitAssignment(const Member &member,
                                   const std::string &value) {
  out.line("{} = {};", valueOf(member), value);
}

void EmitterWriter::emitSteps(const Steps &steps) {
  for (const Step &step : steps)
    emitStep(step);
}

void EmitterWriter::emitStep(const Step &step) {
  std::string value = step.member ? valueOf(*step.member) : "";
  switch (step.kind) {
  case Step::Kind::Literal:
    return emitLiteral(step.text);
  case Step::Kind::Number:
    return emitNumber(step, value);
  case Step::Kind::Boolean:
    return out.line(fmt::runtime(syntax().boolean), "value"_a = value);
  case Step::Kind::Text:
    return emitText(step, value);
  case Step::Kind::Indent:
    return out.line(fmt::runtime(syntax().indent), "levels"_a = value,
                    "blanks"_a = step.width);
  case Step::Kind::Part:
    return emitPart(*step.member->shape, value);
  case Step::Kind::List:
    return emitList(step);
  case Step::Kind::IfTrue:
    return emitBranches(value, step);
  case Step::Kind::IfGiven: {
    std::vector<std::string> tests;
    for (const Member *witness : step.witnesses) {
      bool isFlag =
          witness->shape->kind == ValueKind::Bool && !witness->optional;
      tests.push_back(isFlag ? valueOf(*witness) : isGiven(*witness));
    }
    return emitBranches(llvm::join(tests, " || "), step);
  }
  case Step::Kind::Pad:
    return emitPad(step);
  }
}

void EmitterWriter::emitBranches(const std::string &condition,
                                 const Step &step) {
  auto emitBranch = [&](const Steps &steps) {
    auto indented = indent();
    emitSteps(steps);
  };
  if (step.body.empty() && step.kind == Step::Kind::IfTrue) {
    auto branch = block("{}", test("!" + condition));
    return emitSteps(step.otherwise);
  }
  out.line("{} {{", test(condition));
  emitBranch(step.body);
  if (!step.otherwise.empty()) {
    out.line("}} else {{");
    emitBranch(step.otherwise);
  }
  out.line("}}");
}

void EmitterWriter::emitList(const Step &step) {
  std::string later = step.text.empty() ? "" : fmt::format("later{}", ++locals);
  if (!later.empty())
    out.line(fmt::runtime(syntax().declareFlag), "name"_a = later);
  auto loop = block("{}", loopOver(*step.member, *step.item));
  if (!later.empty()) {
    {
      auto branch = block("{}", test(later));
      emitLiteral(step.text);
    }
    out.line("{} = true;", later);
  }
  emitSteps(step.body);
}

void EmitterWriter::emitPad(const Step &step) {
  std::string start = fmt::format("start{}", ++locals);
  out.line(fmt::runtime(syntax().mark), "start"_a = start);
  emitSteps(step.body);
  std::string width =
      step.member ? valueOf(*step.member) : std::to_string(step.width);
  out.line(fmt::runtime(syntax().pad), "start"_a = start, "width"_a = width,
           "left"_a = step.left, "isJava"_a = isJava());
}

void EmitterWriter::emitTable(const Shape &row, std::string_view loopHead,
                              std::string_view takeRow,
                              llvm::function_ref<void()> printRow) {
  for (const Share &share : row.shares) {
    out.line(fmt::runtime(syntax().declareSum),
             "name"_a = "total_" + share.column->name);
    if (share.running)
      out.line(fmt::runtime(syntax().declareSum),
               "name"_a = "running_" + share.column->name);
  }
  {
    auto loop = block("{}", loopHead);
    if (!takeRow.empty())
      out.write(takeRow);
    for (const Share &share : row.shares)
      out.line("total_{} += {};", share.column->name, asDouble(*share.of));
  }

  auto loop = block("{}", loopHead);
  if (!takeRow.empty())
    out.write(takeRow);
  for (const Share &share : row.shares) {
    std::string part = asDouble(*share.of);
    if (share.running) {
      out.line("running_{} += {};", share.column->name, part);
      part = "running_" + share.column->name;
    }
    emitAssignment(*share.column,
                   fmt::format("{}({}, total_{})", syntax().percentOf, part,
                               share.column->name));
  }
  printRow();
}

} // namespace tracegen::emitter
