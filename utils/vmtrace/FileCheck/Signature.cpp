#include "FileCheck/Signature.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <utility>

namespace tracegen {

using Kind = SketchPart::Kind;

/// Fewer would also match what a program prints.
static constexpr size_t leastLetters = 6;
static constexpr size_t mostWays = 16;

static bool holds(const SketchPart &part, std::string_view path) {
  return part.path == path ||
         llvm::any_of(part.branches, [&](const Sketch &branch) {
           return llvm::any_of(branch, [&](const SketchPart &inner) {
             return holds(inner, path);
           });
         });
}

/// Takes each branch that leads to the field, until it stands in no choice.
static void uncover(const Sketch &sketch, std::string_view path,
                    std::vector<Sketch> &ways) {
  auto part = llvm::find_if(
      sketch, [&](const SketchPart &part) { return holds(part, path); });
  if (part == sketch.end() || ways.size() == mostWays)
    return;
  if (part->path == path)
    return ways.push_back(sketch);
  for (const Sketch &branch : part->branches) {
    Sketch way(sketch.begin(), part);
    llvm::append_range(way, branch);
    way.insert(way.end(), part + 1, sketch.end());
    uncover(way, path, ways);
  }
}

std::vector<Sketch> applyPins(const Sketch &sketch, llvm::ArrayRef<Pin> pins) {
  std::vector<Sketch> ways = {sketch};
  for (const Pin &pin : pins) {
    for (std::string_view path :
         {std::string_view(pin.firstPath), std::string_view(pin.lastPath)})
      for (const Sketch &way : std::exchange(ways, {}))
        uncover(way, path, ways);
    for (Sketch &way : std::exchange(ways, {})) {
      auto first = std::ranges::find(way, pin.firstPath, &SketchPart::path);
      auto last = std::ranges::find(way, pin.lastPath, &SketchPart::path);
      if (last < first)
        continue;
      *last = {Kind::Known, pin.regex, {}, {{{Kind::Literal, pin.example}}}};
      way.erase(first, last);
      ways.push_back(std::move(way));
    }
  }
  return ways;
}

namespace {
/// Text that every line has, with nothing between its parts.
struct Stretch {
  std::string regex;
  size_t letters = 0;
  bool hasPin = false;
  /// Whether some text always lies between it and the one before.
  bool isApart = false;
};
} // namespace

static size_t lettersIn(const SketchPart &part) {
  if (part.kind == Kind::Literal)
    return llvm::count_if(part.text, llvm::isAlpha);
  size_t least = SIZE_MAX;
  for (const Sketch &branch : part.branches)
    least = std::min(least, lettersIn(branch.front()));
  return least;
}

static bool isFixed(const SketchPart &part) {
  return part.kind == Kind::Literal || part.kind == Kind::Known ||
         part.isKeyword();
}

static Stretch stretchOf(llvm::ArrayRef<SketchPart> parts) {
  Stretch stretch;
  for (const SketchPart &part : parts) {
    stretch.letters += lettersIn(part);
    stretch.hasPin |= part.kind == Kind::Known;
    if (part.kind == Kind::Literal)
      appendCollapsed(regexOfText(part.text), stretch.regex);
    else if (part.kind == Kind::Known)
      stretch.regex +=
          boundedRegex(part, &part == &parts.front(), &part == &parts.back());
    else
      stretch.regex += regexOf(part);
  }
  return stretch;
}

/// If nothing lies between two stretches, their blanks are one.
static void appendStretch(std::string &regex, const Stretch &last,
                          const Stretch &next) {
  bool mayMerge =
      !next.isApart && regex.ends_with(' ') && next.regex.starts_with(' ');
  if (mayMerge)
    regex.pop_back();
  regex += mayMerge && last.hasPin ? "( .*)?" : ".*";
  regex += next.regex;
}

Signatures signaturesOf(const Sketch &sketch, bool startsLine) {
  std::vector<Stretch> stretches;
  bool fixedStart = false, fixedEnd = false, isApart = false;
  for (llvm::ArrayRef<SketchPart> rest = sketch; !rest.empty();) {
    llvm::ArrayRef<SketchPart> parts = rest.take_while(isFixed);
    Stretch stretch = stretchOf(parts);
    fixedEnd = !llvm::StringRef(stretch.regex).trim().empty();
    fixedStart |= fixedEnd && rest.size() == sketch.size();
    if (fixedEnd) {
      stretch.isApart = std::exchange(isApart, false);
      stretches.push_back(std::move(stretch));
    }
    isApart |=
        rest.front().kind == Kind::Value && rest.front().text.back() != '*';
    rest = rest.drop_front(std::max<size_t>(parts.size(), 1));
  }

  Signatures signatures;
  llvm::ArrayRef<SketchPart> whole = sketch;
  if (!startsLine && !stretches.empty())
    whole = whole.drop_until(isFixed);
  signatures.exact = (startsLine ? "^ *" : "") + regexOf(whole) + " *$";
  if (stretches.empty())
    return signatures;

  // Wrappers and editors do not keep the blanks at a line's ends.
  auto trim = [](std::string &regex, bool atStart) {
    llvm::StringRef text = regex;
    regex = (atStart ? text.ltrim(' ') : text.rtrim(' ')).str();
  };
  if (fixedStart)
    trim(stretches.front().regex, true);
  if (fixedEnd)
    trim(stretches.back().regex, false);

  auto pinsLeft = llvm::count_if(
      stretches, [](const Stretch &stretch) { return stretch.hasPin; });
  std::string regex = startsLine && fixedStart ? "^ *" : "";
  size_t letters = 0;
  const Stretch *last = nullptr, *lastPinned = nullptr;
  for (const Stretch &stretch : stretches) {
    if (last)
      appendStretch(regex, *last, stretch);
    else
      regex += stretch.regex;
    last = &stretch;
    if (stretch.hasPin) {
      if (lastPinned)
        appendStretch(signatures.pins, *lastPinned, stretch);
      else
        signatures.pins = stretch.regex;
      lastPinned = &stretch;
      --pinsLeft;
    }
    letters += stretch.letters;
    bool isWhole = &stretch == &stretches.back() && letters >= leastLetters / 2;
    if (pinsLeft == 0 && (letters >= leastLetters || isWhole))
      signatures.outlines.push_back(regex);
    if (isWhole && fixedEnd)
      signatures.outlines.push_back(regex + " *$");
  }
  signatures.outlinesAreWeak = letters < leastLetters;
  return signatures;
}

static void appendFullest(const Sketch &sketch, std::string &line) {
  for (const SketchPart &part : sketch) {
    if (part.kind == Kind::Literal)
      appendCollapsed(part.text, line);
    else if (part.kind == Kind::Value || part.kind == Kind::Anything)
      line += '0';
    for (const Sketch &branch : part.branches)
      appendFullest(branch, line);
  }
}

std::string fullestLine(const Sketch &sketch) {
  std::string line;
  appendFullest(sketch, line);
  return line;
}

} // namespace tracegen
