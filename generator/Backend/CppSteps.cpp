#include "Backend/CppSteps.h"

#include "Model/Identifiers.h"
#include "tracegen/detail/Cursor.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {

/// Whether backing off from the string's first end could ever help.
static bool canEndElsewhere(const TextRule &rule) {
  Bytes taken = bytesOf(rule.rest);
  if (rule.minLength == 0)
    taken |= bytesOf(rule.first);
  return (bytesOf(rule.follow) & taken).any();
}

/// Returns the method of Cursor that reads the string.
static std::string_view readerOf(const TextRule &rule) {
  bool mayLeaveDigits = (bytesOf(rule.follow) & bytesOf("0123456789")).any() &&
                        rule.minLength != rule.maxLength;
  if (rule.maxUnits != UINT32_MAX || !rule.nesting.empty() || mayLeaveDigits)
    return "text";
  // Where only the line's end can follow, the shortest is the longest too.
  if (rule.minLength == rule.maxLength ||
      ((rule.longest || rule.follow.empty()) && !canEndElsewhere(rule)))
    return "token";
  return rule.longest                   ? "longest"
         : rule.maxLength == UINT32_MAX ? "shortest"
                                        : "text";
}

/// Whether the text of a line can be one of the spellings in only one way.
static bool isPrefixFree(Span<std::string_view> spellings) {
  return llvm::none_of(spellings, [&](const std::string_view &one) {
    return llvm::any_of(spellings, [&](const std::string_view &other) {
      return &one != &other && other.starts_with(one);
    });
  });
}

static bool isWeakBreak(const Step &step) {
  return step.op == Op::LineBreak && step.lineBreak.isWeak;
}

StepCompiler::StepCompiler(const model::Record &line, const Grammar &grammar,
                           CppConstants &constants, const CppOpening *opening)
    : line(&line), grammar(grammar), constants(constants),
      steps(grammar.lowered().infoOf(*line.type).record->steps), guards(steps),
      fields(grammar, CppFields::Access::ByName), code(steps.size() + 1),
      // A weak break is noted in the last choice of all.
      hasChoices(code.size(), opening || llvm::any_of(steps, isWeakBreak)) {
  if (opening) {
    room = opening->needs.room;
    firstChoice = opening->needs.choices;
    retries = true;
  }
  compileFrom(opening ? opening->steps : 0);
}

StepCompiler::StepCompiler(Span<Step> opening, const Grammar &grammar,
                           CppConstants &constants)
    : grammar(grammar), constants(constants), steps(opening), guards(steps),
      fields(grammar, CppFields::Access::ByOffset), code(steps.size() + 1),
      hasChoices(code.size(), true), retries(true) {
  compileFrom(0);
}

void StepCompiler::compileFrom(size_t first) {
  bool fallsThrough = true;
  for (index = first; index < steps.size(); ++index) {
    if (!fallsThrough && !labels.find(index))
      continue;
    choicesAreOpen = hasChoices[index];
    fallsThrough = compile(steps[index]);
    if (fallsThrough && choicesAreOpen)
      hasChoices[index + 1] = true;
  }
}

void StepCompiler::emitLocals(CodeWriter &out) const {
  for (const std::string &local : locals)
    out.write(local);
}

void StepCompiler::emitSteps(CodeWriter &out) const {
  for (size_t at = 0; at < code.size(); ++at) {
    if (const std::string *label = labels.find(at))
      out.label(*label);
    for (llvm::StringRef statement : code[at]) {
      if (statement.consume_back(":"))
        out.label(statement);
      else
        out.write(statement);
    }
  }
}

void StepCompiler::emitCases(CodeWriter &out) const {
  for (size_t number = 0; number < choices.size(); ++number)
    out.line("case {}: goto {};", firstChoice + number, choices[number]);
}

std::string StepCompiler::quickTest() {
  std::string test = testOf(guards.between(0, 0));
  if (std::optional<Bytes> last = guards.lastBytes())
    test += fmt::format("{}at.endsIn({})", test.empty() ? "" : " && ",
                        constants.nameOf(toByteSet(*last), "last_bytes"));
  return test;
}

std::string StepCompiler::fail() {
  if (!choicesAreOpen)
    return "return Verdict::Mismatch;";
  retries = true;
  return "goto retry;";
}

void StepCompiler::require(const std::string &condition) {
  add("if (!{}) {}", condition, fail());
}

std::string StepCompiler::jumpTo(size_t target) {
  if (choicesAreOpen)
    hasChoices[target] = true;
  return fmt::format("goto {};", labels.at(target));
}

void StepCompiler::reserve() {
  room += index < listEnd ? maxListInParser + 1 : 1;
}

size_t StepCompiler::choiceOf(std::string label) {
  reserve();
  retries = true;
  choices.push_back(std::move(label));
  return firstChoice + choices.size() - 1;
}

size_t StepCompiler::choiceAt(size_t target) {
  jumpTo(target);
  return choiceOf(labels.at(target));
}

void StepCompiler::choose() {
  std::string label = labels.claim("retry", index);
  add("at.choose({});", choiceOf(label));
  add("{}:", label);
}

void StepCompiler::requireChoice(std::string_view method,
                                 const std::string &arguments) {
  choose();
  require(fmt::format("at.{}({})", method, arguments));
  choicesAreOpen = true;
}

std::string StepCompiler::bytesAt(const Bytes &bytes, const char *stem) {
  return constants.nameOf(toByteSet(bytes), stem + fieldNameAt(steps, index));
}

std::string StepCompiler::testOf(const Guard &guard) {
  if (guard.then)
    return fmt::format("at.sees<{}>({})", bytesAt(*guard.then, "bytes_before_"),
                       stringLiteral(guard.text));
  return guard.text.empty()
             ? ""
             : fmt::format("at.sees({})", stringLiteral(guard.text));
}

void StepCompiler::mark(const std::string &flag) {
  if (!choicesAreOpen)
    return add("{} = true;", flag);
  reserve();
  add("at.mark({});", flag);
}

bool StepCompiler::compile(const Step &step) {
  switch (step.op) {
  case Op::Literal:
    require(fmt::format("at.{}({})",
                        hasLineStop(step.text) ? "checkedLiteral" : "literal",
                        stringLiteral(step.text)));
    return true;
  case Op::LineBreak:
    lineBreak(step);
    return false;
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
    require(fmt::format("at.number<{}>({})", constants.nameOf(step.conversion),
                        fields.valueOf(step)));
    if (step.op == Op::Float && mayLoseDecimals(step) &&
        guards.firstBytes(index + 1)[','])
      add("if (at.sees<{}>(\",\")) return Verdict::AskEngine;",
          constants.nameOf(toByteSet(bytesOf("0123456789")), "decimal_digits"));
    return true;
  case Op::Boolean:
    require(fmt::format("at.boolean({})", fields.valueOf(step)));
    return true;
  case Op::Spellings:
    spellings(step);
    return true;
  case Op::Text:
    text(step);
    return true;
  case Op::Indent:
    if (mayStartWithBlank(index + 1))
      requireChoice("indent", fmt::format("{}, {}", step.indent.blanksPerLevel,
                                          fields.valueOf(step)));
    else
      add("{} = at.allBlanks({});", fields.valueOf(step),
          step.indent.blanksPerLevel);
    return true;
  case Op::PadBegin:
    openPad(step);
    return true;
  case Op::PadEnd:
    closePad(step);
    return true;
  case Op::Pairs:
    requireChoice("pairs", constants.nameOf(*step.pairs) + ", &r");
    return true;
  case Op::Present:
    mark(fields.presenceOf(step));
    return true;
  case Op::Flag:
    mark(fields.valueOf(step));
    return true;
  case Op::Optional:
  case Op::ListMore:
    fork(step);
    return true;
  case Op::Progress:
    return true;
  case Op::IfVersion:
    return forkOnVersion(step);
  case Op::IfFlag:
    add("if (!at.inBlockWith({:#x})) {}", step.ifFlag.flag,
        jumpTo(step.target));
    return true;
  case Op::Alternative:
    alternative(step);
    return true;
  case Op::Jump:
    add("{}", jumpTo(step.target));
    return false;
  case Op::ListBegin:
    return openList(step);
  case Op::ListItem:
    reserve();
    add("if (!at.extend({})) return Verdict::AskEngine;", list);
    return true;
  case Op::End:
    require("at.atEnd()");
    for (const std::string &statement : keptLists)
      add("{}", statement);
    add("return at.accept();");
    return false;
  }
  return false;
}

void StepCompiler::lineBreak(const Step &step) {
  std::string test =
      fmt::format("at.mayGoOnWith({})",
                  bytesAt(guards.firstBytes(index + 1), "bytes_before_"));
  add("if ({}) {}", test,
      isWeakBreak(step) ? "at.askEngineLast();" : "return Verdict::AskEngine;");
  add("{}", fail());
}

void StepCompiler::spellings(const Step &step) {
  if (llvm::any_of(step.rule->spellings, hasLineStop))
    return add("return Verdict::AskEngine;");
  std::string rule = constants.ruleOf(step);
  if (step.rule->closed && isPrefixFree(step.rule->spellings))
    return require(
        fmt::format("at.onlySpelling<{}>({})", rule, fields.valueOf(step)));
  if (step.rule->closed)
    return requireChoice("spelling<" + rule + ">", fields.valueOf(step));
  choose();
  add("if (at.spelling<{}>({})) {}", rule, fields.valueOf(step),
      jumpTo(step.target));
  hasChoices[step.target] = true;
}

void StepCompiler::text(const Step &step) {
  std::string_view reader = readerOf(*step.rule);
  std::string method = fmt::format("{}<{}>", reader, constants.ruleOf(step));
  if (reader == "token")
    require(fmt::format("at.{}({})", method, fields.valueOf(step)));
  else
    requireChoice(method, fields.valueOf(step));
  if (step.rule->vetoes.empty())
    return;
  std::string isVetoed = fmt::format("{}.isVetoed({})", constants.ruleOf(step),
                                     fields.valueOf(step));
  // A retry would take a shorter token, which a veto forbids.
  if (reader == "token")
    require("!" + isVetoed);
  else
    add("if ({}) return Verdict::AskEngine;", isVetoed);
}

void StepCompiler::skipUnless(const Guard &guard, const Step &fork) {
  if (std::string test = testOf(guard); !test.empty())
    add("if (!{}) {}", test, fork.target != 0 ? jumpTo(fork.target) : fail());
}

void StepCompiler::fork(const Step &step) {
  Guard guard = guards.between(index + 1, step.target);
  skipUnless(guard, step);
  if (guard.decides || step.target == 0)
    return;
  add("at.fork({});", choiceAt(step.target));
  choicesAreOpen = true;
}

bool StepCompiler::forkOnVersion(const Step &step) {
  if (step.target == 0) {
    require(fmt::format("at.narrow({:#x})", step.ifVersion.versions));
    return true;
  }
  if (step.ifVersion.respellsNumber && eitherNumber(step))
    return false;
  Guard guard = guards.between(index + 1, step.target);
  if (std::string test = testOf(guard); test.empty())
    add("if (!at.fits({:#x})) {}", step.ifVersion.versions,
        jumpTo(step.target));
  else
    add("if (!at.fits({0:#x}) || !{1}) {{\n"
        "  if (at.narrow(~VersionSet({0:#x}))) {2}\n  {3}\n}}",
        step.ifVersion.versions, test, jumpTo(step.target), fail());
  if (guard.decides) {
    add("at.narrow({:#x});", step.ifVersion.versions);
    return true;
  }
  add("at.forkOnVersion({:#x}, {});", step.ifVersion.versions,
      choiceAt(step.target));
  return choicesAreOpen = true;
}

bool StepCompiler::eitherNumber(const Step &step) {
  NumberSpelling first(&step + 1);
  NumberSpelling second(&steps[step.target]);
  if (hasLineStop(first.literal) || hasLineStop(second.literal)) {
    add("return Verdict::AskEngine;");
    return true;
  }
  if (first.number[-1].op == Op::Present)
    mark(fields.presenceOf(first.number[-1]));
  require(fmt::format("at.number({}, {:#x}, {})",
                      constants.scannerOf(first, second),
                      step.ifVersion.versions, fields.valueOf(*first.number)));
  add("if (at.isUnsettled()) return Verdict::AskEngine;");
  add("{}", jumpTo(second.number + 1 - steps.data()));
  return true;
}

void StepCompiler::alternative(const Step &step) {
  bool versioned = (line->type->versions & ~step.alternative.versions) != 0;
  if (versioned)
    add("if (!at.fits({:#x})) {}", step.alternative.versions,
        step.target != 0 ? jumpTo(step.target) : fail());
  if (step.target != 0)
    fork(step);
  if (versioned)
    add("at.narrow({:#x});", step.alternative.versions);
  add("{};", fields.holderOf(step, CppFields::Choosing::Emplace));
}

size_t StepCompiler::endOfSimpleList() const {
  constexpr size_t mostSteps = 512;
  constexpr size_t largestElement = 1024;
  size_t more = index;
  for (int depth = 1; depth != 0;) {
    Op op = steps[++more].op;
    if (op == Op::PadBegin || op == Op::Pairs)
      return 0;
    depth += (op == Op::ListBegin) - (op == Op::ListMore);
  }
  return more - index <= mostSteps &&
                 steps[index + 1].listItem.elementSize <= largestElement
             ? steps[more].target
             : 0;
}

bool StepCompiler::openList(const Step &step) {
  constexpr size_t mostLists = 16;
  size_t end =
      index >= listEnd && keptLists.size() < mostLists ? endOfSimpleList() : 0;
  if (end == 0) {
    skipUnless(guards.between(index + 1, 0), step);
    add("return Verdict::AskEngine;");
    return false;
  }
  fork(step);
  listEnd = end;
  list = labels.claim("items_of", index);
  const model::Type &element =
      *grammar.lowered().originOf(step).element->type->element;
  locals.push_back(
      fmt::format("ListRoom<{}> {};",
                  model::cppQualifiedName(element, grammar.model()), list));
  keptLists.push_back(fmt::format("if ({0}.count != 0) {1} = at.keep({0});",
                                  list, fields.holderOf(step)));
  fields.elements = {list + ".back()"};
  // Later elements find the choices of the earlier ones.
  return choicesAreOpen = true;
}

void StepCompiler::openPad(const Step &step) {
  std::string pad = line ? labels.claim("pad_of", index)
                         : fmt::format("pads[{}]", pads.size());
  pads[index] = pad;
  if (line)
    locals.push_back(fmt::format("PadStart {};", pad));
  if (step.pad.left)
    return add("at.openLeftPad({});", pad);
  std::string arguments = step.pad.widthIsField()
                              ? pad
                              : fmt::format("{}, {}", pad, step.pad.width);
  if (mayStartWithBlank(index + 1))
    requireChoice("openRightPad", arguments);
  else
    add("at.passRightPad({});", arguments);
}

void StepCompiler::closePad(const Step &step) {
  const char *style = step.pad.style == PrintfStyle::Java ? "PrintfStyle::Java"
                                                          : "PrintfStyle::C";
  if (!step.pad.widthIsField())
    return require(fmt::format("at.close{}Pad({}, {}, {})",
                               step.pad.left ? "Left" : "Right",
                               pads.at(step.target), step.pad.width, style));
  if (step.pad.left && mayStartWithBlank(index + 1))
    requireChoice("padding", "");
  else if (step.pad.left)
    add("at.allBlanks();");
  add("{} = at.widthOf({}, {});", fields.valueOf(step), pads.at(step.target),
      style);
}

} // namespace tracegen
