#include "Match/CutLine.h"

#include "Support/Blanks.h"
#include "tracegen/detail/NumberSyntax.h"

namespace tracegen {

static bool canGoOn(std::string_view text, Conversion conversion,
                    NumberSyntax::Spellings spellings) {
  return NumberSyntax(conversion, spellings).canGoOn(text);
}

/// Whether `rest`, which starts with the word's number as `spelling`, is the
/// start of a longer one that any version could print in the same field.
static bool isStartOfNumber(const RecordInfo &line, const Word &word,
                            std::string_view spelling, std::string_view rest) {
  NumberSyntax printed(word.conversion, NumberSyntax::Spellings::Printed);
  if (!printed.accepts(printed.after(spelling)))
    return canGoOn(rest, word.conversion, NumberSyntax::Spellings::Loose);
  auto goesOnAs = [&](std::string_view path, Conversion conversion) {
    return path == word.path &&
           canGoOn(rest, conversion, NumberSyntax::Spellings::Printed);
  };
  return std::ranges::any_of(line.steps, [&](const Step &step) {
    if (step.op == Op::Pairs)
      return std::ranges::any_of(step.pairs->forms, [&](const PairForm &form) {
        return goesOnAs(form.path, form.conversion);
      });
    return step.isNumber() && goesOnAs(step.text, step.conversion);
  });
}

bool stopsInNumber(const RecordInfo &line, std::string_view text,
                   Span<Word> words, Span<std::string_view> values) {
  const std::string_view *value = values.begin();
  for (const Word &word : words) {
    if (word.kind == Word::Kind::Literal || value == values.end())
      continue;
    std::string_view spelling = *value++;
    std::string_view rest = text.substr(spelling.data() - text.data());
    if (word.kind == Word::Kind::ExtraValue
            ? rest == spelling && !rest.ends_with('"') && !rest.ends_with('%')
            : word.kind == Word::Kind::Value && word.conversion.isNumber() &&
                  isStartOfNumber(line, word, spelling, rest))
      return true;
  }
  return false;
}

/// Whether the step would have matched, had more text followed `rest`.
static bool ranOutOfText(const Step &step, std::string_view rest) {
  auto startsWithRest = [&](std::string_view word) {
    return word.size() > rest.size() && word.starts_with(rest);
  };
  if (step.op == Op::Literal)
    return startsWithRest(step.text);
  if (step.op == Op::Spellings)
    return std::ranges::any_of(step.rule->spellings, startsWithRest);
  if (step.isNumber())
    return canGoOn(
        rest.substr(std::min(rest.find_first_not_of(" \t"), rest.size())),
        step.conversion, NumberSyntax::Spellings::Printed);
  return rest.empty();
}

/// Any line is the start of one in which a `%s` takes all that is left.
static bool hasOnlyStringToShow(Span<Capture> captures, const Step &failed,
                                const char *end) {
  for (size_t index = captures.size(); index-- > 0;)
    if (const Capture &last = captures[index]; last.begin != last.end)
      return last.step->op == Op::Text &&
             (last.end == end || failed.op == Op::Literal);
  return false;
}

/// Where each number ends, and its field.
using Numbers = std::vector<std::pair<const char *, std::string_view>>;

static Numbers numbersIn(Span<Capture> captures) {
  Numbers numbers;
  for (const Capture &capture : captures)
    if (capture.step->isNumber())
      numbers.emplace_back(
          trimBlanks(between(capture.begin, capture.end)).end(),
          capture.step->text);
  return numbers;
}

// The engine tries readings in the order in which they win. So one that fails
// before the match, and only for want of text, is that of a longer line.
bool couldReadOtherwise(Engine &engine, std::string_view text,
                        const std::function<void()> &rematch) {
  const Numbers matched = numbersIn(engine.captured());
  const char *end = text.data() + text.size();
  bool differs = false;
  engine.onFailure = [&](const Step &step, const char *start) {
    // Only what fails near the end is looked at, which keeps this linear.
    constexpr ptrdiff_t longestStep = Conversion::maxWidth;
    if (differs || end - start > longestStep ||
        !ranOutOfText(step, between(start, end)) ||
        hasOnlyStringToShow(engine.captured(), step, end))
      return;
    Numbers other = numbersIn(engine.captured());
    differs = other.size() < matched.size() ||
              !std::equal(matched.begin(), matched.end(), other.begin());
  };
  rematch();
  engine.onFailure = nullptr;
  return differs;
}

} // namespace tracegen
