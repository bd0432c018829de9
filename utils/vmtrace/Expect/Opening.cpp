// Note [Openings]
// An opening is as short as it can be, so that any later change to the format
// leaves it whole, yet says which record the line is. A line's prefix, such as
// a time or the `[engine` of most of a dialect, does not say that. So it runs
// to the first of:
//  - a word of four letters, or of two after a bracket: `[bailout`, `[GC`;
//  - the subject: `12 3 Shapes::total`;
//  - six letters, signs and numbers, if it starts with a letter: `gc 1 @0.6s`.
// It must start the line, unless it is more than a program would print by
// chance: the VM may have begun to put something before it.

#include "Expect/Opening.h"

#include "Records/Sketch.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ErrorHandling.h"

#include <map>
#include <utility>

namespace tracegen {

using Kind = SketchPart::Kind;
using llvm::StringRef;

static constexpr size_t wordLetters = 4;
static constexpr size_t bracketedLetters = 2;
static constexpr size_t enoughMarks = 6;
/// With fewer, a whole format would match lines of any kind.
static constexpr size_t leastMarks = 3;
static constexpr size_t mostSharers = 8;

static bool isBlank(const Sketch &sketch);

/// Whether it can be spelt with blanks alone.
static bool mayBeBlank(const SketchPart &part) {
  switch (part.kind) {
  case Kind::Literal:
    return StringRef(part.text).trim().empty();
  case Kind::Value:
  case Kind::Known:
    return part.text.back() == '*';
  case Kind::Padding:
  case Kind::Anything:
    return true;
  case Kind::Choice:
    return llvm::any_of(part.branches, isBlank);
  }
  llvm_unreachable("unknown part");
}

static bool isBlank(const Sketch &sketch) {
  return llvm::all_of(sketch, mayBeBlank);
}

/// The path of the last field that the subject is made of.
static std::string_view subjectPathOf(const RecordInfo &line) {
  if (line.meaning.subject.empty())
    return {};
  StringRef subject = line.meaning.subject.front();
  subject = subject.substr(subject.rfind('{') + 1);
  return subject.take_front(subject.find('}'));
}

namespace {
class Opening {
public:
  Opening(std::string_view subject, const std::set<std::string> &prefixes,
          std::set<std::string> &found)
      : subject(subject), prefixes(prefixes), found(found) {}

  /// Goes on with these parts, each way that they allow.
  void follow(llvm::ArrayRef<SketchPart> rest) {
    for (; !rest.empty(); rest = rest.drop_front()) {
      const SketchPart &part = rest.front();
      bool isSubject = !subject.empty() && part.path == subject;
      if (part.kind == Kind::Choice && !mayBeBlank(part) &&
          (part.path.empty() || isSubject || marks == 0))
        return branch(part, rest.drop_front(), isSubject);
      if (part.kind == Kind::Literal) {
        if (addLiteral(part.text))
          return finish();
        continue;
      }
      parts.push_back(part);
      if (!mayBeBlank(part))
        addMark(/*isLetter=*/false);
      if (isSubject && marks >= leastMarks)
        return finish();
    }
    if (marks >= leastMarks)
      finish();
  }

private:
  void branch(const SketchPart &choice, llvm::ArrayRef<SketchPart> rest,
              bool isSubject) const {
    for (Sketch way : choice.branches) {
      // An Enum's other spellings could be any text.
      if (!choice.path.empty() && way.front().kind != Kind::Literal)
        continue;
      Opening copy = *this;
      if (isSubject && marks >= leastMarks) {
        copy.addLiteral(way.front().text);
        copy.finish();
      } else {
        llvm::append_range(way, rest);
        copy.follow(way);
      }
    }
  }

  void addMark(bool isLetter) {
    if (marks++ == 0) {
      startsWithLetter = isLetter;
      firstMark = parts.size() - 1;
    }
    isOneWord &= isLetter;
  }

  /// Returns whether the opening is complete.
  bool addLiteral(StringRef text) {
    parts.push_back({Kind::Literal});
    while (!text.empty()) {
      StringRef word = text.take_while(llvm::isAlpha);
      StringRef taken = word.empty() ? text.take_front() : word;
      text = text.drop_front(taken.size());
      parts.back().text += taken;
      isOneWord &= marks == 0 || taken == " ";
      for (char byte : taken.trim())
        addMark(llvm::isAlpha(byte));
      bool followsBracket = std::exchange(endsInBracket, taken == "[");
      if (word.size() >= (followsBracket ? bracketedLetters : wordLetters) ||
          (startsWithLetter && marks >= enoughMarks)) {
        endsInWord = !word.empty() && !text.empty();
        if (!prefixes.contains(regex()))
          return true;
        endsInWord = false;
      }
    }
    return false;
  }

  void finish() const { found.insert(regex()); }

  std::string regex() const {
    llvm::ArrayRef<SketchPart> own = parts;
    bool isAnywhere = marks >= enoughMarks && !isOneWord;
    std::string text =
        isAnywhere ? regexOf(own.drop_front(firstMark)) : "^ *" + regexOf(own);
    return text + (endsInWord && isOneWord ? "[[:>:]]" : "");
  }

  std::string_view subject;
  const std::set<std::string> &prefixes;
  std::set<std::string> &found;
  Sketch parts;
  /// Counts letters, signs and values.
  size_t marks = 0;
  /// The part that has the first of them.
  size_t firstMark = 0;
  bool startsWithLetter = false;
  bool isOneWord = true;
  bool endsInBracket = false;
  bool endsInWord = false;
};
} // namespace

Openings::Openings(const DialectInfo &dialect) {
  std::map<std::string, size_t> counts;
  for (const RecordInfo &record : dialect.records)
    if (!record.isBlock())
      for (const std::string &opening : of(record))
        ++counts[opening];
  for (const auto &[opening, count] : counts)
    if (count > mostSharers)
      prefixes.insert(opening);
}

std::set<std::string> Openings::of(const RecordInfo &record) const {
  std::set<std::string> found;
  for (const MemberLine &member : linesOf(record))
    if (member.opens)
      for (const Sketch &sketch : sketchesOf(*member.line, everyVersion))
        Opening(subjectPathOf(*member.line), prefixes, found).follow(sketch);
  return found;
}

} // namespace tracegen
