// Note [The point of difference]
// The furthest failure says little: `%s` takes anything, so the engine always
// gets to the end of the line. Each failure is scored instead by how much of
// the format's own text matched before it. The best few are then mended, by
// putting the expected word in place of the one that is there, and tried again:
// at the real point of difference, the rest of the line falls into place.

#include "Analysis/Mismatch.h"

#include "Analysis/Expectation.h"
#include "Match/Engine.h"
#include "Support/Blanks.h"
#include "Synth/Scalars.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <fmt/core.h>

namespace tracegen {
namespace {

constexpr size_t mostFailuresScored = 4096;
constexpr size_t mostFailuresMended = 12;
constexpr size_t mostExpectationsShown = 4;
constexpr unsigned mostFlagSettings = 4096;

struct Failure {
  Mismatch where;
  size_t evidence = 0;
  /// The string that ends where the step began, if there is one.
  const Step *after = nullptr;
  bool afterEmptyString = false;
  /// The evidence of the whole line, once this is mended.
  size_t score = 0;

  /// The greatest is the likeliest.
  auto rank() const {
    return std::tuple(score, evidence, !afterEmptyString, where.step,
                      SIZE_MAX - where.offset);
  }
};

/// One run of the engine, watched.
class Attempt {
public:
  Attempt(const RecordInfo &line, std::string_view text, Mode mode,
          FlagSet flags)
      : text(text), mode(mode), solidBefore(text.size() + 1) {
    for (size_t index = 0; index < text.size(); ++index)
      solidBefore[index + 1] = solidBefore[index] + !isBlank(text[index]);
    Engine engine;
    engine.onFailure = [&](const Step &step, const char *start) {
      if (failures.size() < mostFailuresScored)
        noteFailure(step, start, engine.captured());
    };
    MatchState state{.flags = flags};
    matched = engine.match(line, text, mode, state) == Engine::Result::Match;
    wantsAnotherLine = engine.wantsAnotherLine();
    if (matched)
      evidence = evidenceUpTo(text.size(), engine.captured());
  }

  bool matched = false;
  bool wantsAnotherLine = false;
  /// Of the match, or else of the best failure.
  size_t evidence = 0;
  std::vector<Failure> failures;

private:
  size_t evidenceUpTo(size_t offset, Span<Capture> captures) const {
    size_t count = solidBefore[offset];
    for (const Capture &capture : captures) {
      Op op = capture.step->op;
      size_t solid = solidBefore[capture.end - text.data()] -
                     solidBefore[capture.begin - text.data()];
      bool isAnything = op == Op::Text && capture.step->rule->anyByte;
      if (solid != 0 && (op == Op::Text || op == Op::Signed ||
                         op == Op::Unsigned || op == Op::Float))
        count -= solid - !isAnything;
    }
    return count;
  }

  void noteFailure(const Step &step, const char *start,
                   Span<Capture> captures) {
    Failure failure{locateFailure(step, text, start - text.data(), mode)};
    failure.score = failure.evidence =
        evidenceUpTo(failure.where.offset, captures);
    if (!captures.empty() && captures.back().step->op == Op::Text &&
        captures.back().end == start) {
      failure.after = captures.back().step;
      failure.afterEmptyString = captures.back().begin == start;
    }
    evidence = std::max(evidence, failure.evidence);
    failures.push_back(std::move(failure));
  }

  std::string_view text;
  Mode mode;
  /// How many bytes before each offset are not blank.
  std::vector<uint32_t> solidBefore;
};

/// Returns the letters and digits that the text starts with, or else one byte.
llvm::StringRef firstWord(llvm::StringRef text) {
  llvm::StringRef word = text.take_while(llvm::isAlnum);
  return word.empty() ? text.take_front() : word;
}

void mend(Failure &failure, const RecordInfo &line, std::string_view text,
          Mode mode, FlagSet flags) {
  const Step &step = *failure.where.step;
  llvm::StringRef rest = text.substr(failure.where.offset);
  std::string word;
  size_t evidenceAdded = 1;
  if (step.op == Op::Literal) {
    word = firstWord(step.text.substr(failure.where.literalOffset));
    evidenceAdded = llvm::StringRef(word).trim().size();
    rest = rest.drop_front(firstWord(rest).size());
  } else if (step.op == Op::Signed || step.op == Op::Unsigned ||
             step.op == Op::Float) {
    uint64_t zero = 0;
    word = spellNumber(step.conversion, &zero);
    do
      rest = rest.drop_front(rest.find(',') == 0).drop_while([](char byte) {
        return llvm::isAlnum(byte) || byte == '.' || byte == '-';
      });
    while (rest.size() > 1 && rest[0] == ',' && llvm::isDigit(rest[1]));
  } else {
    return;
  }
  std::string mended =
      std::string(text.substr(0, failure.where.offset)) + word + rest.str();
  size_t evidence = Attempt(line, mended, mode, flags).evidence;
  if (evidence > failure.evidence + evidenceAdded)
    failure.score = evidence - evidenceAdded;
}

void sortByRank(std::vector<Failure> &failures) {
  std::ranges::stable_sort(failures, std::greater(), &Failure::rank);
}

/// Describes the first failure, and the others that are as good at its place.
Mismatch describeBest(std::vector<Failure> &failures, std::string_view text) {
  for (Failure &failure : failures)
    describeFailure(failure.where, text);
  const Failure &best = failures.front();
  std::vector<std::string> expected;
  for (const Failure &failure : failures)
    if (failure.where.offset == best.where.offset &&
        failure.score == best.score &&
        expected.size() < mostExpectationsShown &&
        !llvm::is_contained(expected, failure.where.expected))
      expected.push_back(failure.where.expected);
  Mismatch mismatch = best.where;
  mismatch.expected = llvm::join(expected, " or ");
  if (best.after && best.where.step->op != Op::End)
    mismatch.expected += fmt::format(" after '{}'", best.after->text);
  return mismatch;
}

Likeness compareWith(FlagSet flags, const RecordInfo &line,
                     std::string_view text, Mode mode) {
  Attempt attempt(line, text, mode, flags);
  Likeness likeness{attempt.evidence, std::nullopt, attempt.wantsAnotherLine};
  if (attempt.matched)
    return likeness;
  std::vector<Failure> &failures = attempt.failures;
  if (failures.empty())
    failures.push_back({{&line.steps.back()}});
  sortByRank(failures);
  auto isRepeat = [](const Failure &one, const Failure &other) {
    return one.where.step == other.where.step &&
           one.where.offset == other.where.offset;
  };
  failures.erase(std::unique(failures.begin(), failures.end(), isRepeat),
                 failures.end());
  failures.resize(std::min(failures.size(), mostFailuresMended));
  for (Failure &failure : failures)
    mend(failure, line, text, mode, flags);
  sortByRank(failures);
  likeness.score = failures.front().score;
  likeness.mismatch = describeBest(failures, text);
  return likeness;
}

} // namespace

Likeness compare(const RecordInfo &line, std::string_view text, Mode mode) {
  FlagSet tested = 0;
  for (const Step &step : line.steps)
    if (step.op == Op::IfFlag)
      tested |= step.ifFlag.flag;

  Likeness best = compareWith(tested, line, text, mode);
  FlagSet flags = tested;
  for (unsigned count = 1;
       best.mismatch && flags != 0 && count < mostFlagSettings; ++count) {
    flags = (flags - 1) & tested;
    Likeness likeness = compareWith(flags, line, text, mode);
    if (!likeness.mismatch || likeness.score > best.score)
      best = std::move(likeness);
  }
  return best;
}

std::optional<Mismatch> findMismatch(const RecordInfo &line,
                                     std::string_view text, Mode mode) {
  std::optional<Mismatch> mismatch = compare(line, text, mode).mismatch;
  if (mismatch && mode == Mode::Canonical)
    if (auto graver = compare(line, text, Mode::Loose).mismatch)
      return graver;
  return mismatch;
}

llvm::SMLoc locate(const Mismatch &mismatch, const Tables &tables) {
  const model::Element *element = tables.originOf(*mismatch.step).element;
  if (!element)
    return {};
  for (const model::Pair &pair : llvm::reverse(element->pairs))
    if (pair.key == mismatch.key)
      return pair.loc;
  // A literal is followed for as long as the grammar spells it in one piece.
  const char *source = element->loc.getPointer();
  if (element->kind == model::Element::Kind::Literal) {
    for (char byte : element->text.substr(0, mismatch.literalOffset)) {
      bool isEscaped = *source == '\\' || byte == '{' || byte == '}';
      if (*source == '"' || source[isEscaped] != byte)
        break;
      source += 1 + isEscaped;
    }
  }
  return llvm::SMLoc::getFromPointer(source);
}

} // namespace tracegen
