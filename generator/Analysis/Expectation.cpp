#include "Analysis/Expectation.h"

#include "Analysis/Reading.h"
#include "Model/Spell.h"
#include "Values/PairSyntax.h"
#include "tracegen/Buffer.h"
#include "tracegen/detail/ScanPairs.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {

static void locateInLiteral(Mismatch &failure, std::string_view text,
                            Mode mode) {
  std::string_view literal = failure.step->text;
  const char *end = text.data() + text.size();
  const char *p = text.data() + failure.offset;
  for (char byte : literal) {
    if (mode == Mode::Loose && !failure.step->exact) {
      if (!matchLoosely({&byte, 1}, text.data(), p, end))
        break;
    } else if (p != end && *p == byte) {
      ++p;
    } else {
      break;
    }
    ++failure.literalOffset;
  }
  failure.offset = p - text.data();
}

Mismatch locateFailure(const Step &step, std::string_view text, size_t start,
                       Mode mode) {
  Mismatch failure{&step, start};
  if (step.op == Op::Literal)
    locateInLiteral(failure, text, mode);
  else if (mode == Mode::Loose && !step.exact)
    failure.offset =
        skipBlanks(text.data() + start, text.data() + text.size()) -
        text.data();
  return failure;
}

static void describeLiteral(Mismatch &failure, std::string_view text) {
  std::string_view literal = failure.step->text;
  size_t &index = failure.literalOffset;
  bool inWord =
      llvm::isAlnum(literal[index]) ||
      (failure.offset < text.size() && llvm::isAlnum(text[failure.offset]));
  while (inWord && index != 0 && llvm::isAlnum(literal[index - 1])) {
    --index;
    --failure.offset;
  }
  failure.expected = quoteText(literal.substr(index));
}

/// Moves to the first pair that is not as some version prints it.
static void describePairs(Mismatch &failure, std::string_view text) {
  const PairsInfo &pairs = *failure.step->pairs;
  const char *begin = text.data() + failure.offset;
  const char *end = text.data() + text.size();
  Buffer memory;
  void *scratch = memory.reserve(pairs.extent);
  auto stopAt = [&](const char *place, std::string expected) {
    failure.offset = place - text.data();
    failure.expected = std::move(expected);
  };

  failure.expected = "a list of the declared keys and their values";
  for (const char *p = begin; p != end;) {
    const char *previousEnd = p;
    if (p != begin && !isLetter(*p) &&
        !matchLoosely(pairs.separator, begin, p, end))
      return;
    std::string_view name;
    const char *value = scanKey(pairs, p, end, name);
    if (!value)
      return;
    const PairKey *key = findKey(pairs, name);
    if (!key)
      return stopAt(name.data(), fmt::format("a declared key, not '{}'", name));

    failure.key = key->name;
    const char *after = nullptr;
    for (const PairForm &form : key->forms)
      if (!after)
        after = scanPairValue<Mode::Canonical>(pairs, *key, form, value, end,
                                               scratch);
    if (!after) {
      const PairForm &form = key->forms.back();
      return stopAt(value,
                    fmt::format("'{}' as {}{}{}", form.path, form.before,
                                model::spell(form.conversion), form.after));
    }
    if (p != previousEnd && between(previousEnd, p) != pairs.separator)
      return stopAt(previousEnd, quoteText(pairs.separator) + " between pairs");
    VersionSet versions = everyVersion;
    if (scanPairs(pairs, begin, after, versions, scratch) != after)
      return stopAt(
          name.data(),
          fmt::format("a key that some version prints here, not '{}'", name));
    failure.key = {};
    p = after;
  }
}

static std::string describeSpellings(const Step &step) {
  constexpr size_t mostShown = 6;
  std::vector<std::string> shown;
  for (std::string_view spelling : step.rule->spellings)
    shown.push_back(quoteText(spelling));
  if (shown.size() > mostShown) {
    shown.resize(mostShown);
    shown.emplace_back("...");
  }
  return fmt::format("a known spelling of '{}' ({})", step.text,
                     llvm::join(shown, ", "));
}

static std::string describeText(const Step &step) {
  if (!step.rule->anyByte)
    return fmt::format("'{}' as its Token allows", step.text);
  if (!step.rule->nesting.brackets.empty())
    return fmt::format("'{}', with its brackets closed, and what follows it",
                       step.text);
  if (step.rule->needle.empty())
    return fmt::format("'{}' and what follows it", step.text);
  return fmt::format("'{}' and then {}", step.text,
                     quoteText(step.rule->needle));
}

static std::string expectationOf(const Step &step) {
  switch (step.op) {
  case Op::Signed:
  case Op::Unsigned:
  case Op::Float:
  case Op::Boolean:
    return fmt::format("'{}' as {}", step.text, model::spell(step.conversion));
  case Op::Spellings:
    return describeSpellings(step);
  case Op::Text:
    return describeText(step);
  case Op::PadBegin:
  case Op::PadEnd:
    return fmt::format("padding to {} columns", step.pad.width);
  case Op::Alternative:
    return fmt::format("a kind of '{}' that this version has", step.text);
  case Op::LineBreak:
    return "a line break";
  case Op::End:
    return "the end of the line";
  case Op::Literal:
  case Op::Pairs:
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

void describeFailure(Mismatch &failure, std::string_view text) {
  if (failure.step->op == Op::Literal)
    describeLiteral(failure, text);
  else if (failure.step->op == Op::Pairs)
    describePairs(failure, text);
  else
    failure.expected = expectationOf(*failure.step);
}

} // namespace tracegen
