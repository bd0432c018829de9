#include "tracegen/detail/Pen.h"

#include "Print/TextValue.h"
#include "Values/PairSyntax.h"
#include "tracegen/Reader.h"

namespace tracegen::detail {

char *printText(char *out, const Paper &paper, const TextRule &rule,
                std::string_view text) {
  // The copy is checked, since it has slack.
  out = paper.reserve(out, text.size() + lineSlack);
  char *end = copyText(out, text);
  return !holdsLineBreak(text) &&
                 canBeReadBack(rule, between(out, end), /*hasSlack=*/true)
             ? end
             : nullptr;
}

char *printPairText(char *out, const Paper &paper, const PairsInfo &pairs,
                    const PairForm &form, std::string_view text) {
  const char *end = text.data() + text.size();
  return text.empty() || endOfPairText(pairs, form, text.data(), end) != end
             ? nullptr
             : copyText(paper.reserve(out, text.size()), text);
}

char *printBlanks(char *out, const Paper &paper, uint64_t count, size_t unit) {
  return count > maxLineBytes / unit
             ? nullptr
             : std::fill_n(paper.reserve(out, count * unit), count * unit, ' ');
}

char *printPadding(char *out, const Paper &paper, size_t start, uint64_t width,
                   PadOperands pad) {
  std::string_view text = between(paper.buffer.data() + start, out);
  size_t used = displayWidth(text, pad.style);
  if (used >= width)
    return out;
  if (width > maxLineBytes)
    return nullptr;
  size_t blanks = width - used;
  out = paper.reserve(out, blanks);
  char *gap = pad.left ? out : out - text.size();
  std::memmove(gap + blanks, gap, static_cast<size_t>(out - gap));
  std::memset(gap, ' ', blanks);
  return out + blanks;
}

bool isSpelling(const TextRule &rule, std::string_view text) {
  return std::ranges::any_of(rule.spellings, [&](std::string_view spelling) {
    return spelling.size() == text.size() &&
           equalBytes(spelling.data(), text.data(), text.size());
  });
}

} // namespace tracegen::detail
