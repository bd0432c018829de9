#include "tracegen/detail/ScanSteps.h"

#include "Support/WideSearch.h"
#include "Values/TextEnds.h"
#include "tracegen/WriteNumber.h"
#include "tracegen/detail/ScanPairs.h"

namespace tracegen::detail {

const char *scanText(const char *p, const char *end, const TextRule &rule,
                     std::string_view &value, MatchState &state,
                     Choice &choice) {
  const char *after = withBestSearch(
      /*hasSlack=*/true,
      []<typename Search>(Search, const TextRule *text, const char *start,
                          const char *stop, const char *blanks,
                          uint32_t attempt) {
        TextEnds<Mode::Canonical, Search> ends{*text, start, stop, blanks};
        return attempt == 0 ? ends.first() : ends.after(start + attempt - 1);
      },
      &rule, p, end, end - state.trailingBlanks, choice.attempt);
  if (!after)
    return nullptr;
  value = between(p, after);
  choice.attempt = static_cast<uint32_t>(after - p + 1);
  state.passedRival = state.passedRival || holdsRival(rule, value);
  noteText(state, rule, value);
  return after;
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
