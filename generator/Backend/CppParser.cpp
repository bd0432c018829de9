// Writes a line's parser. It gives the engine's answer for the canonical
// spelling, or asks the engine: for a second line, for a long, nested or padded
// list, and after many retries.

#include "Backend/CppParser.h"

#include "Backend/CppSteps.h"
#include "Lower/Openings.h"
#include "Model/Identifiers.h"
#include "Model/Spell.h"

namespace tracegen {

static void emitRetry(const StepCompiler &steps, bool hasOpening,
                      CodeWriter &out) {
  out.label("retry");
  out.line("switch ({}at.retry()) {{", hasOpening ? "choice = " : "");
  steps.emitCases(out);
  out.write("case Cursor::exhausted: return Verdict::Mismatch;");
  out.write(hasOpening ? "case Cursor::forEngine: return Verdict::AskEngine;\n"
                         "default: goto opening;\n}"
                       : "default: return Verdict::AskEngine;\n}");
}

/// Returns the opening that the line shares, having written it if it is new.
const CppOpening *CppParsers::openingOf(const model::Record &line) {
  Span<Step> shared =
      sharedOpeningOf(*grammar.lowered().infoOf(*line.type).record);
  if (shared.empty())
    return nullptr;
  CppOpening &opening = openings[{shared.data(), shared.size()}];
  if (!opening.name.empty())
    return &opening;
  StepCompiler steps(shared, grammar, constants);
  opening = {fmt::format("readOpening{}", openings.size()), shared.size(),
             steps.needs()};

  out.blankLine();
  out.comment("//",
              fmt::format("The first {} steps of {}, which other lines share.",
                          shared.size(), line.name()));
  auto body = out.scope(fmt::format(
      "[[gnu::noinline]] Verdict {}(Cursor &caller, unsigned choice,\n"
      "    [[maybe_unused]] PadStart *pads, [[maybe_unused]] void *data) {{",
      opening.name));
  out.write("Cursor at = caller;\nswitch (choice) {");
  steps.emitCases(out);
  out.write("}");
  steps.emitSteps(out);
  out.write("return at.handBack(caller);");
  emitRetry(steps, /*hasOpening=*/false, out);
  return &opening;
}

void CppParsers::emit(const model::Record &line) {
  const CppOpening *opening = openingOf(line);
  StepCompiler steps(line, grammar, constants, opening);
  std::string test = steps.quickTest();

  out.blankLine();
  out.comment("//", fmt::format("\"{}\"", model::spell(line.type->format,
                                                       grammar.model())));
  auto body = out.scope(fmt::format("Verdict parse{}(const char *begin, "
                                    "const char *end, MatchState &state,\n"
                                    "    void *data) {{",
                                    model::cppName(line.name())));
  out.line("Cursor::Choice room[{}];", steps.needs().room + 1);
  out.write("Cursor at(begin, end, state, room);");
  steps.emitLocals(out);
  // Most lines that fail do so here, before the record has been cleared.
  if (!test.empty())
    out.line("if (!({})) return Verdict::Mismatch;", test);
  out.line("[[maybe_unused]] auto &r = at.emptyRecord<{}>(data);",
           model::cppQualifiedName(*line.type, grammar.model()));
  if (opening) {
    out.line("PadStart pads[{}];\nunsigned choice = Cursor::noChoice;",
             std::max<size_t>(opening->needs.pads, 1));
    out.label("opening");
    out.line("if (Verdict verdict = at.call({}, choice, pads, data);\n"
             "    verdict != Verdict::Match)\n  return verdict;",
             opening->name);
  }
  steps.emitSteps(out);
  if (steps.needsRetry())
    emitRetry(steps, opening != nullptr, out);
}

} // namespace tracegen
