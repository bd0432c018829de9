#include "tracegen/detail/ScanSteps.h"

#include "Support/WideSearch.h"
#include "Values/TextEnds.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/ScanPairs.h"

namespace tracegen::detail {

static constexpr auto readToken =
    []<typename Search>(Search, const char *p, const char *end,
                        const TextRule *rule, std::string_view *value,
                        MatchState *state) {
      const char *trailing = end - state->trailingBlanks;
      const char *after =
          TextEnds<Mode::Canonical, TextShape::Longest, Search>{*rule, p, end,
                                                                trailing}
              .reach();
      if (static_cast<size_t>(after - p) < rule->minLength ||
          (after > trailing && after != p && !rule->takesTrailingBlanks))
        return static_cast<const char *>(nullptr);
      *value = between(p, after);
      noteText(*state, *rule, between(p, after));
      return after;
    };

/// A string that can swallow a rival has first been tried as ending there,
/// unless something else limits its ends.
static void notePassedRival(const TextRule &rule, const char *p,
                            const char *end, const Choice &choice,
                            MatchState &state) {
  bool isLimited = rule.followsPadding || rule.precedesPadding ||
                   mayLeaveDigits(rule) || !rule.nesting.empty();
  if (isLimited == (choice.attempt == 0))
    for (std::string_view rival : rule.rivals)
      state.passedRival |= isLimited
                               ? findText(p, end, rival) != end
                               : hasPrefix(p + choice.attempt - 1, end, rival);
}

/// The choice's `attempt` is one more than the length that was tried last.
template <TextShape Shape>
static constexpr auto readText =
    []<typename Search>(Search, const char *p, const char *end,
                        const TextRule *rule, std::string_view *value,
                        MatchState *state, Choice *choice) {
      TextEnds<Mode::Canonical, Shape, Search> ends{
          *rule, p, end, end - state->trailingBlanks};
      if (Shape != TextShape::Longest && !rule->rivals.empty())
        notePassedRival(*rule, p, end, *choice, *state);
      const char *after = choice->attempt == 0
                              ? ends.first()
                              : ends.after(p + choice->attempt - 1);
      if (after) {
        *value = between(p, after);
        choice->attempt = static_cast<uint32_t>(after - p + 1);
        noteText(*state, *rule, between(p, after));
      }
      return after;
    };

const char *scanToken(const char *p, const char *end, const TextRule &rule,
                      std::string_view &value, MatchState &state) {
  return withBestSearch(/*hasSlack=*/true, readToken, p, end, &rule, &value,
                        &state);
}

const char *scanShortest(const char *p, const char *end, const TextRule &rule,
                         std::string_view &value, MatchState &state,
                         Choice &choice) {
  return withBestSearch(/*hasSlack=*/true, readText<TextShape::Shortest>, p,
                        end, &rule, &value, &state, &choice);
}

const char *scanLongest(const char *p, const char *end, const TextRule &rule,
                        std::string_view &value, MatchState &state,
                        Choice &choice) {
  return withBestSearch(/*hasSlack=*/true, readText<TextShape::Longest>, p, end,
                        &rule, &value, &state, &choice);
}

const char *scanText(const char *p, const char *end, const TextRule &rule,
                     std::string_view &value, MatchState &state,
                     Choice &choice) {
  return withBestSearch(/*hasSlack=*/true, readText<TextShape::Any>, p, end,
                        &rule, &value, &state, &choice);
}

const char *scanSpelling(const char *p, const char *end, const TextRule &rule,
                         std::string_view &value, Choice &choice) {
  char first = *p;
  for (const std::string_view *known = rule.spellings.begin() + choice.attempt;
       known != rule.spellings.end(); ++known) {
    if (known->empty() ||
        (known->front() == first && hasPrefix(p, end, *known))) {
      value = {p, known->size()};
      choice.attempt =
          static_cast<uint32_t>(known - rule.spellings.begin() + 1);
      return p + known->size();
    }
  }
  return nullptr;
}

/// The choice's `attempt` is one more than the units that were taken last.
const char *scanBlanks(const char *p, const char *end, size_t most, size_t unit,
                       Choice &choice) {
  if (choice.attempt != 0)
    return --choice.attempt == 0 ? nullptr : p + (choice.attempt - 1) * unit;
  size_t count = std::min<size_t>(most, skipByte(p, end + lineSlack, ' ') - p);
  if (unit != 1)
    count /= unit;
  choice.attempt = static_cast<uint32_t>(count + 1);
  return p + count * unit;
}

const char *scanPairsOnce(const char *p, const char *end,
                          const PairsInfo &pairs, void *record,
                          VersionSet &fitting, Choice &choice) {
  fitting = choice.versions;
  const char *after =
      choice.attempt++ == 0 ? pairs.scanner(p, end, fitting, record) : nullptr;
  // The pairs are stored at once, so going back over them must remove them.
  if (!after)
    clearPairs(pairs, record);
  return after;
}

size_t paddingFor(const char *text, const char *p, size_t width,
                  PrintfStyle style) {
  return width - std::min(width, displayWidth(between(text, p), style));
}

const char *scanPadding(const char *text, const char *p, size_t width,
                        PrintfStyle style) {
  const char *after = p + paddingFor(text, p, width, style);
  // A piece that is all blanks lies within the line, so the next can be read.
  for (; p < after; p += lineSlack)
    if (const char *stop = skipByte(p, p + lineSlack, ' ');
        stop != p + lineSlack)
      return stop >= after ? after : nullptr;
  return after;
}

bool nextLineMayStartWith(const ByteSet &bytes, const char *end,
                          const MatchState &state) {
  const char *newline = end + (*end == '\r');
  if (state.isWrapped || newline[0] != '\n')
    return true;
  // Line feeds also stand for input that has yet to be read. Blanks may be
  // all of a line, and a lookalike may be anything.
  char first = newline[1];
  return first == '\n' || bytes.contains(first) || (first & 0x80) != 0 ||
         (isBlank(first) && bytes.contains('\n'));
}

void *clearRecord(void *data, size_t size) {
  return std::memset(data, 0, size);
}

} // namespace tracegen::detail
