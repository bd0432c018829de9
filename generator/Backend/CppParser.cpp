// Compiles a line's steps into a straight-line function over tracegen::Cursor.
// It gives the engine's answer for the canonical spelling, or asks the engine:
// for a list, for a second line, and for a line that needs many retries.

#include "Backend/Cpp.h"

#include "Model/Identifiers.h"
#include "Model/Spell.h"

#include <set>

namespace tracegen {
namespace {

/// Whether backing off from the string's first end could ever help.
bool canEndElsewhere(const TextRule &rule) {
  if (rule.minLength == rule.maxLength)
    return false;
  for (size_t word = 0; word < std::size(rule.follow.words); ++word)
    if ((rule.follow.words[word] &
         (rule.rest.words[word] |
          (rule.minLength == 0 ? rule.first.words[word] : 0))) != 0)
      return true;
  return false;
}

class ParserEmitter {
public:
  ParserEmitter(const model::Record &line, const Grammar &grammar,
                CppConstants &constants)
      : line(line), grammar(grammar), constants(constants),
        steps(grammar.lowered().infoOf(*line.type).record->steps),
        code(steps.size()) {}

  void emit(CodeWriter &out) {
    bool fallsThrough = true;
    for (index = 0; index < steps.size(); ++index)
      if (fallsThrough || labels.contains(index))
        fallsThrough = compile(steps[index]);

    std::string type = qualifiedName(*line.type, grammar.model());
    out.blankLine();
    out.comment("//", fmt::format("\"{}\"", model::spell(line.type->format,
                                                         grammar.model())));
    auto body = out.scope(fmt::format("Verdict parse{}(const char *begin, "
                                      "const char *end, MatchState &state,\n"
                                      "    void *data) {{",
                                      model::cppName(line.name())));
    out.line("BacktrackingFor<{}, {}> choices(state);", choiceCount, markCount);
    out.line("Cursor at(begin, end, choices);");
    for (const std::string &pad : pads)
      out.line("PadStart {};", pad);
    // Most lines that fail do so here, before the record has been cleared.
    size_t first = steps[0].op == Op::Literal ? 1 : 0;
    if (first != 0)
      out.write(code[0]);
    out.line("[[maybe_unused]] auto &r = *new (data) {}();", type);
    for (size_t at = first; at < code.size(); ++at) {
      if (labels.contains(at))
        out.label(fmt::format("step{}", at));
      if (!code[at].empty())
        out.write(code[at]);
    }
    if (retries)
      emitRetry(out);
  }

private:
  void emitRetry(CodeWriter &out) const {
    out.label("retry");
    out.write("switch (at.retry()) {");
    for (size_t label : retryLabels)
      out.line("case {0}: goto step{0};", label);
    out.write("case Backtracking::exhausted: return Verdict::Mismatch;\n"
              "default: return Verdict::AskEngine;\n}");
  }

  template <typename... Args>
  void add(fmt::format_string<Args...> text, Args &&...args) {
    if (!code[index].empty())
      code[index] += '\n';
    code[index] += fmt::format(text, std::forward<Args>(args)...);
  }

  std::string fail() {
    if (choiceCount == 0)
      return "return Verdict::Mismatch;";
    retries = true;
    return "goto retry;";
  }

  void require(const std::string &condition) {
    add("if (!{}) {}", condition, fail());
  }

  std::string jumpTo(size_t target) {
    labels.insert(target);
    return fmt::format("goto step{};", target);
  }

  /// Returns the label of a step that a choice leads back to.
  size_t choiceAt(size_t target) {
    ++choiceCount;
    retries = true;
    labels.insert(target);
    retryLabels.insert(target);
    return target;
  }

  /// Returns the field that a step is about, short of an optional's `.value`.
  std::string holderOf(const Step &step) const {
    std::string expression = "r";
    const char *unwrap = "";
    for (const StepOrigin::Hop &hop : grammar.lowered().originOf(step).route) {
      expression += unwrap;
      unwrap = hop.field && hop.field->optional ? ".value" : "";
      if (hop.field)
        expression += "." + model::cppName(hop.field->name);
      else
        expression += fmt::format(
            ".{}<{}>()",
            step.op == Op::Alternative &&
                    &hop == &grammar.lowered().originOf(step).route.back()
                ? "emplace"
                : "get",
            qualifiedName(*hop.alternative, grammar.model()));
    }
    return expression;
  }

  std::string valueOf(const Step &step) const {
    const model::Field *field =
        grammar.lowered().originOf(step).route.back().field;
    return holderOf(step) + (field->optional ? ".value" : "");
  }

  void mark(const std::string &flag) {
    if (choiceCount == 0)
      return add("{} = true;", flag);
    ++markCount;
    add("at.mark({});", flag);
  }

  /// Returns whether the next step can be reached from this one.
  bool compile(const Step &step) {
    switch (step.op) {
    case Op::Literal:
      require(fmt::format("at.literal({})", stringLiteral(step.text)));
      return true;
    case Op::LineBreak:
      if (step.amount != 0 && choiceCount != 0)
        add("at.weakBreak();\n{}", fail());
      else
        add("if (at.atEnd()) return Verdict::AskEngine;\n{}", fail());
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
    case Op::Spellings: {
      std::string read =
          fmt::format("at.spelling({}, {}, {})", choiceAt(index),
                      constants.nameOf(*step.rule), valueOf(step));
      if (step.rule->closed)
        require(read);
      else
        add("if ({}) {}", read, jumpTo(step.target));
      return true;
    }
    case Op::Text:
      require(fmt::format("at.text({}{}, {})",
                          canEndElsewhere(*step.rule)
                              ? fmt::format("{}, ", choiceAt(index))
                              : "",
                          constants.nameOf(*step.rule), valueOf(step)));
      return true;
    case Op::Indent:
      add("at.indent({}, {}, {});", choiceAt(index), step.amount,
          valueOf(step));
      return true;
    case Op::PadBegin:
      openPad(step);
      return true;
    case Op::PadEnd:
      closePad(step);
      return true;
    case Op::Pairs:
      require(fmt::format("at.pairs({}, {}, &r)", choiceAt(index),
                          constants.nameOf(*step.pairs)));
      return true;
    case Op::Present:
      mark(holderOf(step) + ".present");
      return true;
    case Op::Flag:
      mark(valueOf(step));
      return true;
    case Op::Optional:
      fork(step);
      return true;
    case Op::Progress:
      return true;
    case Op::IfVersion:
      if (step.target == 0) {
        require(fmt::format("at.fits({:#x})", step.mask));
        add("at.narrow({:#x});", step.mask);
        return true;
      }
      if (step.amount != 0)
        sharedNumber(step);
      add("if (!at.forkOnVersion({:#x}, {})) {}", step.mask,
          choiceAt(step.target), jumpTo(step.target));
      return true;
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
      if (std::string text = textAfter(); !text.empty())
        add("if (!at.sees({})) {}", text,
            step.target != 0 ? jumpTo(step.target) : fail());
      add("return Verdict::AskEngine;");
      return false;
    case Op::ListItem:
    case Op::ListMore:
      return false;
    case Op::End:
      require("at.atEnd()");
      add("return at.accept();");
      return false;
    }
    return false;
  }

  /// Returns how the steps after this one must start, if they have a literal.
  std::string textAfter() const {
    const Step *next = &steps[index + 1];
    while (next->op == Op::Present || next->op == Op::Flag ||
           next->op == Op::ListItem ||
           (next->op == Op::IfVersion && next->target == 0))
      ++next;
    return next->op == Op::Literal ? stringLiteral(next->text.substr(0, 4))
                                   : "";
  }

  void sharedNumber(const Step &step) {
    NumberSpelling first(&step + 1);
    NumberSpelling second(&steps[step.target]);
    std::string conversions = constants.nameOf(first.number->conversion);
    conversions.append(", ").append(
        constants.nameOf(second.number->conversion));
    add("if (at.sharedNumber<{}>({:#x}, {}, {}, {})) {{", conversions,
        step.mask, stringLiteral(first.literal), stringLiteral(second.literal),
        valueOf(*first.number));
    if (first.number[-1].op == Op::Present)
      mark(holderOf(*first.number) + ".present");
    add("  {}\n}}", jumpTo(second.number + 1 - steps.data()));
  }

  void fork(const Step &step) {
    if (std::string text = textAfter(); !text.empty())
      add("if (!at.sees({})) {}", text, jumpTo(step.target));
    add("at.fork({});", choiceAt(step.target));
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

  void openPad(const Step &step) {
    const std::string &pad = pads.emplace_back(fmt::format("pad{}", index));
    if (step.left)
      add("at.openPad({});", pad);
    else
      add("at.openPad({}, {}{});", choiceAt(index), pad,
          step.amount != 0 ? fmt::format(", {}", step.amount) : "");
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
      add("at.padding({});", choiceAt(index));
    add("{} = at.widthOf(pad{}, {});", valueOf(step), step.target, style);
  }

  const model::Record &line;
  const Grammar &grammar;
  CppConstants &constants;
  Span<Step> steps;

  size_t index = 0;
  /// The statements of each step.
  std::vector<std::string> code;
  std::set<size_t> labels;
  std::set<size_t> retryLabels;
  std::vector<std::string> pads;
  size_t choiceCount = 0;
  size_t markCount = 0;
  bool retries = false;
};

} // namespace

void emitCppParser(const model::Record &line, const Grammar &grammar,
                   CppConstants &constants, CodeWriter &out) {
  ParserEmitter(line, grammar, constants).emit(out);
}

} // namespace tracegen
