#include "Match/CutLine.h"

#include "Support/Blanks.h"
#include "tracegen/Steps.h"

namespace tracegen {

/// Whether no version gives the word's field more decimals than it has.
static bool hasAllDecimals(const RecordInfo &line, const Word &word) {
  auto isLonger = [&](std::string_view path, Conversion other) {
    return path == word.path &&
           (other.letter != 'f' || other.digits != 0 ||
            other.floatPrecision() > word.conversion.floatPrecision());
  };
  for (const Step &step : line.steps) {
    if (step.op == Op::Float && isLonger(step.text, step.conversion))
      return false;
    if (step.op == Op::Pairs)
      for (const PairForm &form : step.pairs->forms)
        if (isLonger(form.path, form.conversion))
          return false;
  }
  return true;
}

bool mayStopInNumber(const RecordInfo &line, CanonicalLine canonical,
                     std::string_view actual) {
  if (actual.empty() || isBlank(actual.back()))
    return false;
  uint32_t following = UINT32_MAX;
  for (size_t index = canonical.words.size(); index-- > 0;) {
    const Word &word = canonical.words[index];
    std::string_view text =
        canonical.text.substr(word.begin, word.end - word.begin);
    if (word.kind == Word::Kind::ExtraValue)
      return !actual.ends_with('"') && !actual.ends_with('%');
    if (word.kind != Word::Kind::Value ||
        word.conversion.kind() == ValueKind::Bool ||
        (following != UINT32_MAX && following != word.end))
      return false;
    if (word.conversion.isNumber())
      return word.conversion.letter != 'f' ||
             word.conversion.floatPrecision() == 0 || !actual.ends_with(text) ||
             !hasAllDecimals(line, word);
    // A string may have taken the start of a number's next part.
    bool isShortGroup = text.size() < 4 && text.starts_with(',') &&
                        std::all_of(text.begin() + 1, text.end(), isDigit);
    if (!isShortGroup &&
        text.find_first_not_of(".,eEx+-") != std::string_view::npos)
      return false;
    if (!text.empty())
      following = word.begin;
  }
  return false;
}

} // namespace tracegen
