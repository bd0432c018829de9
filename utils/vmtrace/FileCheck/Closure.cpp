// Note [Closed checks]
// Where checks leave some lines out, a CHECK-NOT between them must match every
// further record of a checked type, and nothing else. Its pattern comes from
// the type's format, so that it also matches records that no run had. The
// shortest is taken that matches neither a line which the runs leave unchecked
// nor, if that can be helped, the format of a type that is not checked.

#include "FileCheck/Closure.h"

#include "FileCheck/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <map>
#include <optional>
#include <set>
#include <utility>

namespace tracegen {

using llvm::StringRef;
using Operator = Condition::Operator;

/// Returns what the whole of a field must match, if a pattern can say it.
static std::optional<std::string> regexFor(const Condition &condition) {
  StringRef value = condition.right;
  StringRef left = condition.left.name();
  bool isInText = left == "subject" || left == "reason" ||
                  llvm::none_of(eventKeys(), [&](const EventKey &key) {
                    return left == StringRef(key.name);
                  });
  if (!isInText || value.empty() ||
      (condition.op != Operator::Equal && condition.op != Operator::Matches))
    return std::nullopt;
  if (condition.op == Operator::Equal)
    return regexOfText(value);
  bool fromStart = value.consume_front("^");
  bool toEnd = value.take_back(2) != "\\$" && value.consume_back("$");
  // These would mean something else within a line, or within a directive.
  if (value.empty() || value.count('^') != value.count("[^") ||
      value.count('$') != value.count("\\$") || value.contains("}}") ||
      (value.contains('|') && (fromStart || toEnd) &&
       (value.front() != '(' || value.back() != ')')))
    return std::nullopt;
  return (fromStart ? "(" : ".*(") + value.str() + (toEnd ? ")" : ").*");
}

/// The ways for a record to spell `key`: paths, or text around paths.
static std::vector<std::string_view> spellingsOf(std::string_view key,
                                                 const RecordInfo &type) {
  if (key != "subject" && key != "reason")
    return {key};
  Span<std::string_view> choices =
      key == "subject" ? type.meaning.subject : type.meaning.reason;
  return {choices.begin(), choices.end()};
}

/// Returns the pin if `spelling` lies in the line at `route`.
static std::optional<Pin> pinFor(StringRef spelling, StringRef route) {
  StringRef first = spelling, last = spelling;
  if (spelling.contains('{')) {
    if (!spelling.consume_front("{") || !spelling.consume_back("}"))
      return std::nullopt;
    first = spelling.take_front(spelling.find('}'));
    last = spelling.substr(spelling.rfind('{') + 1);
  }
  if (!first.consume_front(route) || !last.consume_front(route))
    return std::nullopt;
  return Pin{first.str(), last.str(), {}, {}};
}

namespace {
class Closer {
public:
  Closer(const Coverage &coverage, const Transcript &transcript)
      : coverage(coverage), transcript(transcript) {
    findCoveredTypes();
    for (const Transcript::Line &line : transcript.lines())
      if (!line.chosen || coverage.disputed.contains(line.chosen))
        unchecked.push_back(line.text);
      else
        checked[line.chosen].push_back(&line);
    for (const Transcript::Line &line : transcript.lines())
      if (line.chosen)
        checkedLines.insert(line.record);
  }

  Closure run() {
    Closure closure;
    if (checked.count(&Text::_info()))
      closure.open.insert(&Text::_info());
    bool canPin = llvm::all_of(coverage.conditions, [](const Condition &one) {
      return regexFor(one).has_value();
    });
    std::set<std::string> all;
    for (const RecordInfo *type : covered) {
      std::optional<std::vector<std::string>> found;
      if (canPin)
        found = signaturesFor(*type);
      if (found && findsEachRecord(*found, *type))
        all.insert(found->begin(), found->end());
      else if (checked.count(type) || (!coverage.filter.acceptsEverything() &&
                                       coverage.filter.accepts(*type)))
        closure.open.insert(type);
    }
    closure.regex = join(all);
    return closure;
  }

private:
  /// A name that several dialects have means those of the log, if any are.
  bool isMeant(const RecordInfo &type) const {
    if (transcript.has(*type.dialect))
      return true;
    return !coverage.filter.acceptsEverything() &&
           llvm::none_of(
               coverage.dialects.dialects(), [&](const DialectInfo *dialect) {
                 return transcript.has(*dialect) &&
                        llvm::any_of(dialect->records,
                                     [&](const RecordInfo &other) {
                                       return other.name == type.name &&
                                              coverage.filter.accepts(other);
                                     });
               });
  }

  void addWithPieces(const RecordInfo &type) {
    covered.insert(&type);
    for (const RecordInfo &other : type.dialect->records)
      if (other.meaning.pieceOf == type.name &&
          !coverage.disputed.contains(&other))
        covered.insert(&other);
  }

  void findCoveredTypes() {
    bool isAll = coverage.filter.acceptsEverything();
    for (const DialectInfo *dialect : coverage.dialects.dialects()) {
      for (const RecordInfo &type : dialect->records) {
        VersionSet versions = type.versions & transcript.versionsOf(*dialect);
        bool standsAlone =
            !type.inBlockOnly && (versions & ~type.opensBlockIn) != 0;
        if (coverage.filter.accepts(type) && isMeant(type) &&
            !coverage.disputed.contains(&type) && (!isAll || standsAlone))
          covered.insert(&type);
      }
    }
    if (!isAll)
      for (const RecordInfo *type : covered.takeVector())
        addWithPieces(*type);
    for (const Transcript::Line &line : transcript.lines())
      if (line.chosen && line.chosen->dialect &&
          !coverage.disputed.contains(line.chosen))
        covered.insert(line.chosen);
    for (const RecordInfo *type : covered)
      for (const MemberLine &member : linesOf(*type))
        coveredLines.insert(member.line);
  }

  const std::vector<Sketch> &sketchesFor(const RecordInfo &line) {
    auto [entry, isNew] = sketches.try_emplace(&line);
    if (isNew)
      entry->second = sketchesOf(line, transcript.versionsOf(*line.dialect));
    return entry->second;
  }

  /// Returns each set of pins with which the line makes its record a chosen
  /// one.
  std::vector<std::vector<Pin>> pinsFor(const RecordInfo &type,
                                        const MemberLine &member) const {
    std::vector<std::vector<Pin>> sets(1);
    for (const Condition &condition : coverage.conditions) {
      for (const std::vector<Pin> &set : std::exchange(sets, {})) {
        for (std::string_view spelling :
             spellingsOf(condition.left.name(), type)) {
          if (std::optional<Pin> pin = pinFor(spelling, member.route)) {
            pin->regex = *regexFor(condition);
            pin->example = condition.right;
            sets.emplace_back(set).push_back(std::move(*pin));
          }
        }
      }
    }
    return sets;
  }

  /// Returns nothing if some line has no pattern.
  std::optional<std::vector<std::string>>
  signaturesFor(const RecordInfo &type) {
    std::vector<std::string> found;
    RecordTypes lastLines = lastLinesOf(type);
    for (const MemberLine &member : linesOf(type)) {
      bool isNeeded = member.opens || !coverage.conditions.empty();
      if (!isNeeded && !lastLines.remove(member.line))
        continue;
      for (const std::vector<Pin> &pins : pinsFor(type, member)) {
        for (const Sketch &sketch : sketchesFor(*member.line)) {
          for (const Sketch &way : applyPins(sketch, pins)) {
            if (std::optional<std::string> one =
                    choose(*member.line, way, pins))
              found.push_back(std::move(*one));
            else if (isNeeded)
              return std::nullopt;
          }
        }
      }
    }
    return found;
  }

  /// A block may grow at its end, where no CHECK-NEXT follows.
  RecordTypes lastLinesOf(const RecordInfo &type) {
    RecordTypes last;
    llvm::ArrayRef<const Transcript::Line *> lines = linesOfType(type);
    for (size_t index = 0; index < lines.size(); ++index)
      if (!lines[index]->opensRecord &&
          (index + 1 == lines.size() || lines[index + 1]->opensRecord))
        last.insert(lines[index]->record);
    return last;
  }

  llvm::ArrayRef<const Transcript::Line *>
  linesOfType(const RecordInfo &type) const {
    auto found = checked.find(&type);
    if (found == checked.end())
      return {};
    return found->second;
  }

  /// Made-up lines of the types that a rerun is free to have.
  std::vector<std::string> rivalsOf(const RecordInfo &line,
                                    llvm::ArrayRef<Pin> pins) {
    std::vector<std::string> rivals;
    for (const RecordInfo &other : line.dialect->records)
      if (!other.isBlock() && !coveredLines.contains(&other))
        for (const Sketch &sketch : sketchesFor(other))
          for (const Sketch &way : applyPins(sketch, pins))
            rivals.push_back(fullestLine(way));
    return rivals;
  }

  std::optional<std::string> choose(const RecordInfo &line,
                                    const Sketch &sketch,
                                    llvm::ArrayRef<Pin> pins) {
    Signatures signatures =
        signaturesOf(sketch, !line.midLine && !transcript.hasPrefixes());
    std::vector<std::string> rivals = rivalsOf(line, pins);
    auto hasRival = [&](const std::string &signature) {
      llvm::Regex regex(signature);
      return llvm::any_of(
          rivals, [&](const std::string &rival) { return regex.match(rival); });
    };

    std::vector<std::string> candidates;
    if (!signatures.pins.empty() && coverage.filter.acceptsEverything() &&
        coverage.disputed.empty())
      candidates.push_back(signatures.pins);
    auto clear = llvm::find_if_not(signatures.outlines, hasRival);
    if (clear != signatures.outlines.end() && !signatures.outlinesAreWeak)
      candidates.push_back(*clear);
    else if (!hasRival(signatures.exact) && signatures.exact.size() < longest)
      candidates.push_back(signatures.exact);
    if (!signatures.outlines.empty())
      candidates.push_back(signatures.outlines.back());
    if (checkedLines.contains(&line) || signatures.exact.size() < longest ||
        !coverage.filter.acceptsEverything())
      candidates.push_back(signatures.exact);

    for (const std::string &candidate : candidates)
      if (sparesUnchecked(candidate))
        return candidate;
    return std::nullopt;
  }

  bool sparesUnchecked(const std::string &signature) {
    auto [entry, isNew] = verdicts.try_emplace(signature);
    if (isNew) {
      llvm::Regex regex(signature, llvm::Regex::Newline);
      auto matches = [&](StringRef line) { return regex.match(line); };
      // One that takes any word would not spare a program's own output.
      entry->second = regex.isValid() && !matches("") && !matches("x") &&
                      llvm::none_of(unchecked, matches);
    }
    return entry->second;
  }

  /// A format may be spelt in ways that its sketch does not show.
  bool findsEachRecord(llvm::ArrayRef<std::string> signatures,
                       const RecordInfo &type) const {
    std::vector<llvm::Regex> regexes;
    for (const std::string &signature : signatures)
      regexes.emplace_back(signature, llvm::Regex::Newline);
    bool isFound = true;
    for (const Transcript::Line *line : linesOfType(type)) {
      if (line->opensRecord && !std::exchange(isFound, false))
        return false;
      isFound = isFound || llvm::any_of(regexes, [&](const llvm::Regex &regex) {
                  return regex.match(line->text);
                });
    }
    return isFound;
  }

  /// Leaves out a signature that only says more than another.
  static std::string join(const std::set<std::string> &signatures) {
    std::vector<std::string> kept;
    for (const std::string &signature : signatures)
      if (llvm::none_of(kept, [&](const std::string &shorter) {
            return signature.starts_with(shorter) &&
                   signature.find_first_of("*+?{", shorter.size()) !=
                       shorter.size();
          }))
        kept.push_back(signature);
    return llvm::join(kept, "|");
  }

  /// Of a signature that is not needed for the runs at hand.
  static constexpr size_t longest = 300;

  const Coverage &coverage;
  const Transcript &transcript;
  RecordTypes covered;
  RecordTypes coveredLines;
  RecordTypes checkedLines;
  std::vector<StringRef> unchecked;
  llvm::DenseMap<const RecordInfo *, std::vector<const Transcript::Line *>>
      checked;
  std::map<const RecordInfo *, std::vector<Sketch>> sketches;
  llvm::StringMap<bool> verdicts;
};
} // namespace

Closure closeChecks(const Coverage &coverage, const Transcript &transcript) {
  return Closer(coverage, transcript).run();
}

} // namespace tracegen
