#include "Analysis/Mismatch.h"

#include "Engine.h"
#include "Model/Spell.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

#include <fmt/core.h>

namespace tracegen {

static std::string quote(std::string_view text) {
  std::string quoted;
  llvm::raw_string_ostream(quoted).write_escaped(text);
  return '"' + quoted + '"';
}

static std::string expectationOf(const Step &step) {
  switch (step.op) {
  case Op::Literal:
    return quote(step.text);
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
  case Op::Boolean:
    return fmt::format("'{}' as {}", step.text, model::spell(step.conversion));
  case Op::Spellings:
    return fmt::format("a known spelling of '{}'", step.text);
  case Op::Text:
    if (!step.rule->needle.empty() && step.rule->anyByte)
      return fmt::format("'{}' and then {}", step.text,
                         quote(step.rule->needle));
    return fmt::format("'{}' and what follows it", step.text);
  case Op::PadBegin:
  case Op::PadEnd:
    return fmt::format("padding to {} columns", step.amount);
  case Op::Pairs:
    return "a list of the declared keys and their values";
  case Op::Alternative:
    return fmt::format("a kind of '{}' that this version has", step.text);
  case Op::LineBreak:
  case Op::End:
    return "the end of the line";
  case Op::Indent:
  case Op::Present:
  case Op::Flag:
  case Op::Optional:
  case Op::Progress:
  case Op::IfVersion:
  case Op::IfFlag:
  case Op::Jump:
  case Op::ListBegin:
  case Op::ListItem:
  case Op::ListMore:
    break;
  }
  return "the optional group's text";
}

static Mismatch describe(Engine::Failure failure, std::string_view text) {
  const Step &step = *failure.step;
  Mismatch mismatch{&step, static_cast<size_t>(failure.position - text.data()),
                    expectationOf(step)};
  if (step.op == Op::Literal) {
    std::string_view rest = text.substr(mismatch.offset);
    size_t same = std::mismatch(step.text.begin(), step.text.end(),
                                rest.begin(), rest.end())
                      .first -
                  step.text.begin();
    mismatch.offset += same;
    mismatch.expected = quote(step.text.substr(same));
  }
  return mismatch;
}

std::optional<Mismatch> findMismatch(const RecordInfo &line,
                                     std::string_view text, Mode mode) {
  FlagSet tested = 0;
  for (const Step &step : line.steps)
    if (step.op == Op::IfFlag)
      tested |= step.mask;

  Engine engine;
  std::optional<Mismatch> furthest;
  constexpr unsigned maxSettings = 4096;
  FlagSet flags = tested;
  for (unsigned count = 0; count < maxSettings; ++count) {
    MatchState state{.flags = flags};
    if (engine.match(line, text, mode, state) == Engine::Result::Match)
      return std::nullopt;
    Engine::Failure failure = engine.furthestFailure();
    if (!failure.step)
      failure.step = line.steps.data();
    Mismatch mismatch = describe(failure, text);
    if (!furthest || mismatch.offset > furthest->offset)
      furthest = std::move(mismatch);
    if (flags == 0)
      break;
    flags = (flags - 1) & tested;
  }
  return furthest;
}

} // namespace tracegen
