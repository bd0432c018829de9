#include "Match/Gaps.h"

#include "Support/Blanks.h"
#include "tracegen/WriteNumber.h"

namespace tracegen {

Span<Respelling> Gaps::respellingsOf(Span<GapMark> marks, Arena &arena) {
  gaps.truncate(0);
  Gap *gap = nullptr;
  int64_t missing = 0;
  for (const GapMark &mark : marks) {
    if (!gap || gap->begin != mark.begin)
      *(gap = &gaps.push()) = {mark.begin, nullptr, 0, 0};
    gap->end = mark.end;
    gap->word = mark.word;
    if (mark.pad && mark.pad->op == Op::PadEnd) {
      const OpenPad &open = pads.pop();
      std::string_view text = between(open.text, mark.end + mark.missing);
      int64_t padding = std::max<int64_t>(
          static_cast<int64_t>(mark.width -
                               displayWidth(text, mark.pad->pad.style)) -
              (missing - open.missingBefore),
          0);
      (mark.pad->pad.left ? *gap : gaps[open.gap]).missing += padding;
      missing += padding;
    }
    gap->missing += mark.missing;
    missing += mark.missing;
    if (mark.pad && mark.pad->op == Op::PadBegin)
      pads.push() = {mark.end, missing, gaps.size() - 1};
  }

  auto *first = static_cast<Respelling *>(
      arena.allocate(gaps.size() * sizeof(Respelling)));
  size_t count = 0;
  for (const Gap &found : gaps)
    if (found.missing != 0 ||
        std::find(found.begin, found.end, '\t') != found.end)
      new (first + count++)
          Respelling{found.word, between(found.begin, found.end)};
  return {first, count};
}

} // namespace tracegen
