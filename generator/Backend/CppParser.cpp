// Compiles a line's steps into a straight-line function over tracegen::Cursor.
// It gives the engine's answer for the canonical spelling, or asks the engine:
// for a second line, for a long, nested or padded list, and after many retries.

#include "Backend/Cpp.h"

#include "Lower/Guards.h"
#include "Model/Identifiers.h"
#include "Model/Spell.h"
#include "tracegen/Cursor.h"

#include "llvm/ADT/STLExtras.h"

#include <set>

namespace tracegen {
namespace {

/// Whether backing off from the string's first end could ever help.
bool canEndElsewhere(const TextRule &rule) {
  Bytes taken = bytesOf(rule.rest);
  if (rule.minLength == 0)
    taken |= bytesOf(rule.first);
  return (bytesOf(rule.follow) & taken).any();
}

/// Returns the method of Cursor that reads the string.
std::string_view readerOf(const TextRule &rule) {
  if (rule.maxLength != UINT32_MAX || rule.followsPadding ||
      rule.precedesPadding ||
      (bytesOf(rule.follow) & bytesOf("0123456789")).any())
    return "text";
  // Where only the line's end can follow, the shortest is the longest too.
  if ((rule.longest || rule.follow.empty()) && !canEndElsewhere(rule))
    return "token";
  return rule.longest ? "longest" : "shortest";
}

bool isWeakBreak(const Step &step) {
  return step.op == Op::LineBreak && step.amount != 0;
}

class ParserEmitter {
public:
  ParserEmitter(const model::Record &line, const Grammar &grammar,
                CppConstants &constants)
      : line(line), grammar(grammar), constants(constants),
        steps(grammar.lowered().infoOf(*line.type).record->steps),
        guards(steps), code(steps.size()),
        // A weak break is noted in the last choice of all.
        hasChoices(steps.size(), llvm::any_of(steps, isWeakBreak)) {}

  void emit(CodeWriter &out) {
    std::string opening = openingTest();
    bool fallsThrough = true;
    for (index = 0; index < steps.size(); ++index) {
      if (!fallsThrough && !labels.contains(index))
        continue;
      choicesAreOpen = hasChoices[index];
      fallsThrough = compile(steps[index]);
      if (fallsThrough && choicesAreOpen)
        hasChoices[index + 1] = true;
    }

    out.blankLine();
    out.comment("//", fmt::format("\"{}\"", model::spell(line.type->format,
                                                         grammar.model())));
    auto body = out.scope(fmt::format("Verdict parse{}(const char *begin, "
                                      "const char *end, MatchState &state,\n"
                                      "    void *data) {{",
                                      model::cppName(line.name())));
    out.line("Cursor::Choice room[{}];", room + 1);
    out.write("Cursor at(begin, end, state, room);");
    for (const std::string &local : locals)
      out.write(local);
    // Most lines that fail do so here, before the record has been cleared.
    if (!opening.empty())
      out.line("if (!({})) return Verdict::Mismatch;", opening);
    out.line("[[maybe_unused]] auto &r = at.emptyRecord<{}>(data);",
             qualifiedName(*line.type, grammar.model()));
    for (size_t at = 0; at < code.size(); ++at) {
      if (labels.contains(at))
        out.label(fmt::format("step{}", at));
      for (llvm::StringRef statement : code[at]) {
        if (statement.consume_back(":"))
          out.label(statement);
        else
          out.write(statement);
      }
    }
    if (retries)
      emitRetry(out);
  }

private:
  void emitRetry(CodeWriter &out) const {
    out.label("retry");
    out.write("switch (at.retry()) {");
    for (size_t number = 0; number < choices.size(); ++number)
      out.line("case {}: goto {};", number, choices[number]);
    out.write("case Cursor::exhausted: return Verdict::Mismatch;\n"
              "default: return Verdict::AskEngine;\n}");
  }

  template <typename... Args>
  void add(fmt::format_string<Args...> text, Args &&...args) {
    code[index].push_back(fmt::format(text, std::forward<Args>(args)...));
  }

  std::string fail() {
    if (!choicesAreOpen)
      return "return Verdict::Mismatch;";
    retries = true;
    return "goto retry;";
  }

  void require(const std::string &condition) {
    add("if (!{}) {}", condition, fail());
  }

  std::string jumpTo(size_t target) {
    labels.insert(target);
    if (choicesAreOpen)
      hasChoices[target] = true;
    return fmt::format("goto step{};", target);
  }

  /// Makes room for one more entry among the choices.
  void reserve() { room += index < listEnd ? maxListInParser + 1 : 1; }

  /// Returns the number of a new choice.
  size_t choiceOf(std::string label) {
    reserve();
    retries = true;
    choices.push_back(std::move(label));
    return choices.size() - 1;
  }

  size_t choiceAt(size_t target) {
    jumpTo(target);
    return choiceOf(fmt::format("step{}", target));
  }

  /// Precedes a step that can match in several ways.
  void choose() {
    add("at.choose({});", choiceOf(fmt::format("again{}", index)));
    add("again{}:", index);
  }

  void requireChoice(std::string_view method, const std::string &arguments) {
    choose();
    require(fmt::format("at.{}({})", method, arguments));
    choicesAreOpen = true;
  }

  std::string testOf(const Guard &guard) {
    if (guard.then)
      return fmt::format("at.sees({}, {})", stringLiteral(guard.text),
                         constants.nameOf(toByteSet(*guard.then)));
    return guard.text.empty()
               ? ""
               : fmt::format("at.sees({})", stringLiteral(guard.text));
  }

  std::string openingTest() {
    std::string test = testOf(guards.between(0, 0));
    if (std::optional<Bytes> last = guards.lastBytes())
      test += fmt::format("{}at.endsIn({})", test.empty() ? "" : " && ",
                          constants.nameOf(toByteSet(*last)));
    return test;
  }

  /// Returns the field that a step is about, short of an optional's `.value`.
  std::string holderOf(const Step &step) const {
    const auto &route = grammar.lowered().originOf(step).route;
    std::string expression = "r";
    const char *unwrap = "";
    for (auto hop = route.begin(); hop != route.end(); ++hop) {
      bool isLast = hop + 1 == route.end();
      expression += unwrap;
      unwrap = hop->field && hop->field->optional ? ".value" : "";
      if (hop->alternative) {
        expression += fmt::format(
            ".{}<{}>()",
            step.op == Op::Alternative && isLast ? "emplace" : "get",
            qualifiedName(*hop->alternative, grammar.model()));
      } else if (hop->field->type->kind == ValueKind::List && !isLast) {
        expression = list + ".back()";
        ++hop;
      } else {
        expression += "." + model::cppName(hop->field->name);
      }
    }
    return expression;
  }

  std::string valueOf(const Step &step) const {
    const model::Field *field =
        grammar.lowered().originOf(step).route.back().field;
    return holderOf(step) + (field->optional ? ".value" : "");
  }

  void mark(const std::string &flag) {
    if (!choicesAreOpen)
      return add("{} = true;", flag);
    reserve();
    add("at.mark({});", flag);
  }

  /// Returns whether the next step can be reached from this one.
  bool compile(const Step &step) {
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
      require(fmt::format("at.number<{}>({})",
                          constants.nameOf(step.conversion), valueOf(step)));
      return true;
    case Op::Boolean:
      require(fmt::format("at.boolean({})", valueOf(step)));
      return true;
    case Op::Spellings:
      spellings(step);
      return true;
    case Op::Text:
      text(step);
      return true;
    case Op::Indent:
      requireChoice("indent",
                    fmt::format("{}, {}", step.amount, valueOf(step)));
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
      mark(holderOf(step) + ".present");
      return true;
    case Op::Flag:
      mark(valueOf(step));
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
      add("if (!at.inBlockWith({:#x})) {}", step.mask, jumpTo(step.target));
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

  void lineBreak(const Step &step) {
    std::string test =
        fmt::format("at.mayGoOnWith({})",
                    constants.nameOf(toByteSet(guards.firstBytes(index + 1))));
    add("if ({}) {}", test,
        isWeakBreak(step) ? "at.askEngineLast();"
                          : "return Verdict::AskEngine;");
    add("{}", fail());
  }

  void spellings(const Step &step) {
    std::string arguments =
        fmt::format("{}, {}", constants.nameOf(*step.rule), valueOf(step));
    if (step.rule->closed)
      return requireChoice("spelling", arguments);
    choose();
    add("if (at.spelling({})) {}", arguments, jumpTo(step.target));
    hasChoices[step.target] = true;
  }

  void text(const Step &step) {
    std::string_view reader = readerOf(*step.rule);
    std::string arguments =
        fmt::format("{}, {}", constants.nameOf(*step.rule), valueOf(step));
    if (reader == "token")
      require(fmt::format("at.token({})", arguments));
    else
      requireChoice(reader, arguments);
  }

  void skipUnless(const Guard &guard, const Step &fork) {
    if (std::string test = testOf(guard); !test.empty())
      add("if (!{}) {}", test, fork.target != 0 ? jumpTo(fork.target) : fail());
  }

  void fork(const Step &step) {
    Guard guard = guards.between(index + 1, step.target);
    skipUnless(guard, step);
    if (guard.decides || step.target == 0)
      return;
    add("at.fork({});", choiceAt(step.target));
    choicesAreOpen = true;
  }

  bool forkOnVersion(const Step &step) {
    if (step.target == 0) {
      require(fmt::format("at.narrow({:#x})", step.mask));
      return true;
    }
    if (step.amount != 0 && eitherNumber(step))
      return false;
    Guard guard = guards.between(index + 1, step.target);
    if (std::string test = testOf(guard); test.empty())
      add("if (!at.fits({:#x})) {}", step.mask, jumpTo(step.target));
    else
      add("if (!at.fits({0:#x}) || !{1}) {{\n"
          "  if (at.narrow(~VersionSet({0:#x}))) {2}\n  {3}\n}}",
          step.mask, test, jumpTo(step.target), fail());
    if (guard.decides) {
      add("at.narrow({:#x});", step.mask);
      return true;
    }
    add("at.forkOnVersion({:#x}, {});", step.mask, choiceAt(step.target));
    return choicesAreOpen = true;
  }

  /// Compiles both sides of a fork that are two spellings of one number.
  bool eitherNumber(const Step &step) {
    NumberSpelling first(&step + 1);
    NumberSpelling second(&steps[step.target]);
    if (hasLineStop(first.literal) || hasLineStop(second.literal)) {
      add("return Verdict::AskEngine;");
      return true;
    }
    if (first.number[-1].op == Op::Present)
      mark(holderOf(*first.number) + ".present");
    require(fmt::format("at.number({}, {:#x}, {})",
                        constants.scannerOf(first, second), step.mask,
                        valueOf(*first.number)));
    add("if (at.isUnsettled()) return Verdict::AskEngine;");
    add("{}", jumpTo(second.number + 1 - steps.data()));
    return true;
  }

  void alternative(const Step &step) {
    bool versioned = (line.type->versions & ~step.mask) != 0;
    if (versioned)
      add("if (!at.fits({:#x})) {}", step.mask,
          step.target != 0 ? jumpTo(step.target) : fail());
    if (step.target != 0)
      fork(step);
    if (versioned)
      add("at.narrow({:#x});", step.mask);
    add("{};", holderOf(step));
  }

  /// Returns the end of the list that begins here, or 0 if its elements are too
  /// large for the stack or have state that one element would overwrite.
  size_t endOfSimpleList() const {
    constexpr size_t mostSteps = 256;
    constexpr size_t largestElement = 1024;
    size_t more = index;
    for (int depth = 1; depth != 0;) {
      Op op = steps[++more].op;
      if (op == Op::PadBegin || op == Op::Pairs)
        return 0;
      depth += (op == Op::ListBegin) - (op == Op::ListMore);
    }
    return more - index <= mostSteps &&
                   steps[index + 1].amount <= largestElement
               ? steps[more].target
               : 0;
  }

  bool openList(const Step &step) {
    constexpr size_t mostLists = 8;
    size_t end = index >= listEnd && keptLists.size() < mostLists
                     ? endOfSimpleList()
                     : 0;
    if (end == 0) {
      skipUnless(guards.between(index + 1, 0), step);
      add("return Verdict::AskEngine;");
      return false;
    }
    fork(step);
    listEnd = end;
    list = fmt::format("list{}", index);
    const model::Type &element =
        *grammar.lowered().originOf(step).element->type->element;
    std::string_view scalar = model::cppScalarType(element.kind);
    locals.push_back(fmt::format(
        "ListRoom<{}> {};",
        scalar.empty() ? qualifiedName(element, grammar.model()) : scalar,
        list));
    keptLists.push_back(fmt::format("if ({0}.count != 0) {1} = at.keep({0});",
                                    list, holderOf(step)));
    // Later elements find the choices of the earlier ones.
    return choicesAreOpen = true;
  }

  void openPad(const Step &step) {
    locals.push_back(fmt::format("PadStart pad{};", index));
    if (step.left)
      return add("at.openLeftPad(pad{});", index);
    requireChoice("openRightPad",
                  step.amount != 0
                      ? fmt::format("pad{}, {}", index, step.amount)
                      : fmt::format("pad{}", index));
  }

  void closePad(const Step &step) {
    const char *style = step.conversion.style == PrintfStyle::Java
                            ? "PrintfStyle::Java"
                            : "PrintfStyle::C";
    if (step.amount != 0)
      return require(fmt::format("at.close{}Pad(pad{}, {}, {})",
                                 step.left ? "Left" : "Right", step.target,
                                 step.amount, style));
    if (step.left)
      requireChoice("padding", "");
    add("{} = at.widthOf(pad{}, {});", valueOf(step), step.target, style);
  }

  const model::Record &line;
  const Grammar &grammar;
  CppConstants &constants;
  Span<Step> steps;
  Guards guards;

  size_t index = 0;
  /// The statements of each step.
  std::vector<std::vector<std::string>> code;
  std::set<size_t> labels;
  std::vector<std::string> locals;

  /// The label that each choice leads to.
  std::vector<std::string> choices;
  /// Whether a failure could lead anywhere: where each step begins, and now.
  std::vector<bool> hasChoices;
  bool choicesAreOpen = false;
  size_t room = 0;
  bool retries = false;

  /// The latest list's variable, and the step after that list.
  std::string list;
  size_t listEnd = 0;
  std::vector<std::string> keptLists;
};

} // namespace

void emitCppParser(const model::Record &line, const Grammar &grammar,
                   CppConstants &constants, CodeWriter &out) {
  ParserEmitter(line, grammar, constants).emit(out);
}

} // namespace tracegen
