// Compiles steps into straight-line statements over a tracegen::Pen. A printer
// gives the line printer's answer, or leaves the record to it: if a value is
// refused, a field would be dropped, or a list has pairs that it does not know.

#include "Backend/CppPrinter.h"

#include "Lower/Openings.h"
#include "Model/Identifiers.h"
#include "tracegen/WriteNumber.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen {
namespace {

/// The most that the steps print once, apart from strings and blanks.
size_t roomFor(Span<Step> steps) {
  size_t room = 0;
  for (const Step &step : steps) {
    room += step.isNumber()          ? maxNumberLength(step.conversion)
            : step.op == Op::Literal ? step.text.size()
                                     : sizeof("false");
    if (step.op == Op::Spellings)
      for (std::string_view spelling : step.rule->spellings)
        room += spelling.size();
    if (const PairsInfo *pairs = step.op == Op::Pairs ? step.pairs : nullptr)
      for (const PairForm &form : pairs->forms)
        room += pairs->separator.size() + 2 * pairs->quote.size() +
                pairs->keys[form.key].name.size() + pairs->assign.size() +
                form.before.size() + maxNumberLength(form.conversion) +
                form.after.size();
  }
  return room;
}

/// Lists what shows that a value holds something. What lies in an alternative
/// or in a list's element is counted when the printer gets there.
void addEvidence(const model::Type &type, const std::string &value,
                 std::vector<std::string> &terms) {
  if (type.kind == ValueKind::Bool)
    terms.push_back(value);
  if (type.kind == ValueKind::List || type.kind == ValueKind::Extras)
    terms.push_back("!" + value + ".empty()");
  if (type.kind != ValueKind::Struct)
    return;
  for (const model::Field &field : type.fields) {
    std::string member = value + "." + model::cppName(field.name);
    if (field.optional)
      terms.push_back(member + ".present");
    if (!field.optional || field.type->kind == ValueKind::Struct)
      addEvidence(*field.type, member + (field.optional ? ".held" : ""), terms);
  }
}

class PrintCompiler {
public:
  PrintCompiler(Span<Step> steps, CppFields::Access access,
                const Grammar &grammar, CppConstants &constants)
      : steps(steps), grammar(grammar), constants(constants),
        fields(grammar, access), labels(steps), code(steps.size() + 1) {}

  void owe(const model::Type &type, const std::string &value) {
    std::vector<std::string> terms;
    addEvidence(type, value, terms);
    if (!terms.empty())
      add("pen.owed += {};", llvm::join(terms, "\n    + "));
  }

  void compileFrom(size_t first) {
    for (index = first; index < steps.size(); ++index)
      compile(steps[index]);
  }

  void emit(CodeWriter &out) const {
    for (const std::string &local : locals)
      out.write(local);
    for (size_t at = 0; at < code.size(); ++at) {
      if (const std::string *label = labels.find(at))
        out.label(*label);
      for (const std::string &statement : code[at])
        out.write(statement);
    }
  }

  template <typename... Args>
  void add(fmt::format_string<Args...> text, Args &&...args) {
    code[index].push_back(fmt::format(text, std::forward<Args>(args)...));
  }

private:
  void require(const std::string &condition) {
    add("if (!{}) return false;", condition);
  }

  /// Goes on if the condition holds, and otherwise to the fork's target.
  void enterIf(const std::string &condition, const Step &fork) {
    if (fork.target == 0)
      return require("(" + condition + ")");
    add("if (!({})) goto {};", condition, labels.at(fork.target));
  }

  const model::Field &fieldOf(const Step &step) const {
    return *grammar.lowered().originOf(step).route.back().field;
  }

  std::string truncated(const std::string &text, Conversion conversion) {
    return conversion.precision < 0
               ? text
               : fmt::format("truncateToPrecision({}, {})", text,
                             constants.nameOf(conversion));
  }

  std::string testOf(const Witness &witness, const Step &fork) const {
    std::string place = fmt::format(
        "({}, {})",
        fields.elements.empty() ? "data" : "&" + fields.elements.back(),
        witness.offset);
    std::string test = witness.isList
                           ? "!tracegen::at<AnyList>" + place + ".empty()"
                           : "tracegen::at<bool>" + place;
    // Its step gives it a name, unless it lies further in.
    for (const Step *step = &fork;
         step < steps.data() + fork.target && step->op != Op::ListItem &&
         step->op != Op::Alternative;
         ++step) {
      if (step->offset != witness.offset)
        continue;
      if (step->op == Op::Present && !witness.isList)
        test = fields.presenceOf(*step);
      else if (step->op == Op::Flag && !witness.isList)
        test = fields.valueOf(*step);
      else if (step->op == Op::ListBegin && witness.isList)
        test = "!" + fields.holderOf(*step) + ".empty()";
    }
    VersionSet all = grammar.info().allVersions();
    return (witness.versions & all) == all
               ? test
               : fmt::format("((version & {:#x}) && {})", witness.versions,
                             test);
  }

  void optional(const Step &step) {
    std::vector<std::string> tests;
    for (const Witness &witness : step.optional.witnesses())
      tests.push_back(testOf(witness, step));
    enterIf(tests.empty() ? "false" : llvm::join(tests, " || "), step);
  }

  void alternative(const Step &step) {
    std::string chosen = fields.holderOf(step);
    enterIf(fmt::format("{}.index() == {} && (version & {:#x})",
                        chosen.substr(0, chosen.rfind(".get<")),
                        step.alternative.index, step.alternative.versions),
            step);
    owe(*grammar.lowered().originOf(step).route.back().alternative, chosen);
  }

  void openList(const Step &step) {
    std::string list = fields.holderOf(step);
    std::string item = labels.claim("item_of", index);
    locals.push_back(fmt::format(
        "const {} *{} = nullptr;",
        model::cppQualifiedName(*fieldOf(step).type->element, grammar.model()),
        item));
    enterIf("!" + list + ".empty()", step);
    add("--pen.owed;\n{} = {}.begin();", item, list);
    lists.emplace_back(list, item);
    fields.elements.push_back("(*" + item + ")");
  }

  void closeElement(const Step &step) {
    auto [list, item] = lists.back();
    lists.pop_back();
    fields.elements.pop_back();
    enterIf(fmt::format("++{} != {}.end()", item, list), step);
  }

  void openPad() {
    std::string &start = pads[index] = labels.claim("start_of", index);
    locals.push_back(fmt::format("size_t {} = 0;", start));
    add("{} = pen.position();", start);
  }

  void closePad(const Step &step) {
    require(fmt::format(
        "pen.pad({}, {}, {{0, /*left=*/{}, PrintfStyle::{}}})",
        pads.at(step.target),
        step.pad.widthIsField() ? fields.valueOf(step)
                                : std::to_string(step.pad.width),
        step.pad.left, step.pad.style == PrintfStyle::Java ? "Java" : "C"));
  }

  std::string printPairValue(const PairsInfo &info, const PairForm &form,
                             const std::string &value) {
    if (form.conversion.isNumber())
      return fmt::format("pen.number<{}>({});",
                         constants.nameOf(form.conversion), value);
    if (form.conversion.kind() == ValueKind::Bool)
      return fmt::format("pen.boolean({});", value);
    return fmt::format("if (!pen.pairText({}, {}, {})) return false;",
                       constants.nameOf(info), &form - info.forms.data(),
                       truncated(value, form.conversion));
  }

  void pairs(const Step &step) {
    const PairsInfo &info = *step.pairs;
    const model::Element &list = *grammar.lowered().originOf(step).element;
    const auto &route = grammar.lowered().originOf(step).route;
    bool isOptional =
        !route.empty() && route.back().field && route.back().field->optional;
    std::string holder = fields.holderOf(step) + (isOptional ? ".held." : ".");
    std::string any = labels.claim("has_pairs_before", index);
    locals.push_back(fmt::format("bool {} = false;", any));
    add("{} = false;", any);
    for (const model::Pair &pair : list.pairs) {
      const PairForm *form =
          std::ranges::find_if(info.forms, [&](const PairForm &form) {
            return info.keys[form.key].name == pair.key &&
                   (form.versions & pair.versions) != 0;
          });
      if (form == info.forms.end())
        continue;
      std::string field = holder + model::cppName(pair.field->name);
      add("if ((version & {:#x}) && {}.present) {{", pair.versions, field);
      add("  pen.key({}, {}, {});", any,
          stringLiteral(pair.glued ? "" : list.separator),
          stringLiteral(list.quote + pair.key + list.quote + list.assign +
                        pair.before));
      add("  {}", printPairValue(info, *form, field + ".held"));
      if (!pair.after.empty())
        add("  pen.literal({});", stringLiteral(pair.after));
      add("}}");
    }
    require(any);
  }

  void compile(const Step &step) {
    switch (step.op) {
    case Op::Literal:
      return add("pen.literal({});", stringLiteral(step.text));
    case Op::LineBreak:
      return add(R"(pen.literal("\n");)");
    case Op::Signed:
    case Op::Unsigned:
    case Op::Float:
      return add("pen.number<{}>({});", constants.nameOf(step.conversion),
                 fields.valueOf(step));
    case Op::Boolean:
      add("pen.boolean({});", fields.valueOf(step));
      [[fallthrough]];
    case Op::Flag:
      if (!fieldOf(step).optional)
        add("pen.owed -= {};", fields.valueOf(step));
      return;
    case Op::Spellings:
      add("if (pen.spelling({}, {})) goto {};", constants.ruleOf(step),
          fields.valueOf(step), labels.at(step.target));
      return step.rule->closed ? add("return false;") : void();
    case Op::Text:
      return require(
          fmt::format("pen.text({}, {})", constants.ruleOf(step),
                      truncated(fields.valueOf(step), step.conversion)));
    case Op::Indent:
      return require(fmt::format("pen.indent({}, {})",
                                 step.indent.blanksPerLevel,
                                 fields.valueOf(step)));
    case Op::PadBegin:
      return openPad();
    case Op::PadEnd:
      return closePad(step);
    case Op::Pairs:
      return pairs(step);
    case Op::Present:
      return require(fmt::format("pen.pays({})", fields.presenceOf(step)));
    case Op::Optional:
      return optional(step);
    case Op::Progress:
      return;
    case Op::IfVersion:
      return enterIf(fmt::format("version & {:#x}", step.ifVersion.versions),
                     step);
    case Op::IfFlag:
      return enterIf(fmt::format("flags & {:#x}", step.ifFlag.flag), step);
    case Op::Alternative:
      return alternative(step);
    case Op::Jump:
      return add("goto {};", labels.at(step.target));
    case Op::ListBegin:
      return openList(step);
    case Op::ListItem:
      add("pen.beginElement();");
      return owe(*fieldOf(step).type->element, fields.elements.back());
    case Op::ListMore:
      return closeElement(step);
    case Op::End:
      return add("return pen.finish();");
    }
  }

  Span<Step> steps;
  const Grammar &grammar;
  CppConstants &constants;
  CppFields fields;
  CppLabels labels;

  size_t index = 0;
  std::vector<std::vector<std::string>> code;
  std::vector<std::string> locals;
  /// Each open list, and the pointer to its present element.
  std::vector<std::pair<std::string, std::string>> lists;
  std::map<size_t, std::string> pads;
};

constexpr const char *parameters =
    "const void *data, [[maybe_unused]] VersionSet version,\n"
    "    [[maybe_unused]] FlagSet flags";

} // namespace

const std::string &CppPrinters::openingOf(Span<Step> shared) {
  std::string &name = openings[{shared.data(), shared.size()}];
  if (!name.empty())
    return name;
  name = fmt::format("printOpening{}", openings.size());
  PrintCompiler steps(shared, CppFields::Access::ByOffset, grammar, constants);
  steps.compileFrom(0);
  steps.add("return true;");
  out.blankLine();
  auto body = out.scope(
      fmt::format("[[gnu::noinline]] bool {}([[maybe_unused]] {}, Pen &pen) {{",
                  name, parameters));
  steps.emit(out);
  return name;
}

void CppPrinters::emit(const model::Record &line) {
  const RecordInfo &info = *grammar.lowered().infoOf(*line.type).record;
  Span<Step> shared = sharedOpeningOf(info);
  PrintCompiler steps(info.steps, CppFields::Access::ByName, grammar,
                      constants);
  steps.owe(*line.type, "r");
  if (!shared.empty())
    steps.add("if (!{}(data, version, flags, pen)) return false;",
              openingOf(shared));
  steps.compileFrom(shared.size());

  out.blankLine();
  auto body = out.scope(fmt::format("bool print_{}({}, Buffer &out) {{",
                                    model::cppName(line.name()), parameters));
  out.line("[[maybe_unused]] const auto &r = tracegen::at<{}>(data);",
           model::cppQualifiedName(*line.type, grammar.model()));
  out.line("const detail::Paper paper{{out, /*room=*/{}}};\nPen pen(paper);",
           roomFor(info.steps));
  steps.emit(out);
}

} // namespace tracegen
