#include "Analysis/Nearest.h"

#include "Analysis/Wrapping.h"
#include "Support/Blanks.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {
namespace {

constexpr size_t mostMidLineStarts = 12;
/// A record that is tried in mid-line has skipped what it could not match.
constexpr size_t midLinePenalty = 2;

class Search {
public:
  Search(const ReaderOptions &options, std::string_view text, size_t focus)
      : text(text), focus(focus),
        focusLine(text.substr(focus, endOfLine(focus) - focus)),
        wrappings(findWrappings(options.wrappers, focusLine)) {}

  std::optional<NearRecord> nearestPlace(const RecordInfo &line) {
    best.reset();
    tryAt({&line, focus});
    for (const Wrapping &wrapping : wrappings)
      tryAt({.line = &line,
             .start = focus + wrapping.end,
             .wrapper = wrappings.front().wrapper});
    for (size_t start : midLineStarts(line))
      tryAt({.line = &line, .start = focus + start, .midLine = true});
    if (llvm::any_of(line.steps,
                     [](const Step &step) { return step.op == Op::LineBreak; }))
      for (size_t start = 0; start < focus; start = endOfLine(start) + 1)
        tryAt({&line, start});
    return best;
  }

private:
  size_t endOfLine(size_t offset) const {
    return std::min(text.find('\n', offset), text.size());
  }

  /// Also for a record that may not start there, so as to say that.
  std::vector<size_t> midLineStarts(const RecordInfo &line) const {
    std::vector<std::string_view> openings(line.startsWith.begin(),
                                           line.startsWith.end());
    const Step &first = line.steps.front();
    if (openings.empty() && first.op == Op::Literal)
      openings.push_back(trimBlanks(first.text).substr(0, 4));
    std::vector<size_t> starts;
    for (size_t index = 1;
         index < focusLine.size() && starts.size() < mostMidLineStarts;
         ++index) {
      std::string_view rest = focusLine.substr(index);
      bool opens = openings.empty()
                       ? line.midLine && isBlank(rest.front()) &&
                             !isBlank(focusLine[index - 1])
                       : llvm::any_of(openings, [&](std::string_view opening) {
                           return !opening.empty() && rest.starts_with(opening);
                         });
      if (opens && !trimBlanks(focusLine.substr(0, index)).empty())
        starts.push_back(index);
    }
    return starts;
  }

  void tryAt(NearRecord near) {
    const RecordInfo &line = *near.line;
    for (near.end = endOfLine(near.start);;
         near.end = endOfLine(near.end + 1)) {
      std::string_view tried = text.substr(near.start, near.end - near.start);
      near.likeness = compare(line, tried, Mode::Loose);
      std::optional<Mismatch> &mismatch = near.likeness.mismatch;
      if (!mismatch && !line.loose)
        mismatch = compare(line, tried, Mode::Canonical).mismatch;
      if (near.midLine)
        near.likeness.score -= std::min(near.likeness.score, midLinePenalty);
      size_t reached = mismatch ? near.start + mismatch->offset : near.end;
      // With one more line, a failure at the end is placed better.
      bool isBetter = !best || near.likeness.score > best->likeness.score ||
                      (near.likeness.score == best->likeness.score &&
                       near.start == best->start);
      if (reached >= focus && isBetter)
        best = near;
      if (!near.likeness.wantsAnotherLine || near.end == text.size())
        return;
    }
  }

  std::string_view text;
  size_t focus;
  std::string_view focusLine;
  std::vector<Wrapping> wrappings;
  std::optional<NearRecord> best;
};

} // namespace

std::vector<NearRecord> findNearest(const ReaderOptions &options,
                                    std::string_view text, size_t focus) {
  Search search(options, text, focus);
  std::vector<NearRecord> nearest;
  for (const DialectInfo *dialect : options.dialects)
    for (const RecordInfo &record : dialect->records)
      if (!record.isBlock())
        if (std::optional<NearRecord> near = search.nearestPlace(record))
          nearest.push_back(std::move(*near));
  std::ranges::stable_sort(nearest, std::greater(), [](const NearRecord &near) {
    return std::pair(near.likeness.score, !near.likeness.mismatch);
  });
  return nearest;
}

} // namespace tracegen
