#include "Records/Sketch.h"

#include "Support/Display.h"

#include "tracegen/Steps.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <algorithm>
#include <utility>

namespace tracegen {

using Kind = SketchPart::Kind;

bool SketchPart::isKeyword() const {
  return kind == Kind::Choice && llvm::all_of(branches, [](const Sketch &one) {
           return one.size() == 1 && one.front().kind == Kind::Literal &&
                  !llvm::StringRef(one.front().text).trim().empty();
         });
}

static void append(Sketch &sketch, SketchPart part) {
  if (part.kind == Kind::Literal && !sketch.empty() &&
      sketch.back().kind == Kind::Literal)
    sketch.back().text += part.text;
  else
    sketch.push_back(std::move(part));
}

static SketchPart choiceOf(std::vector<Sketch> branches,
                           std::string_view path = {}) {
  return {Kind::Choice, {}, path, std::move(branches)};
}

static Sketch sketchOfValue(Conversion conversion, std::string_view path,
                            SketchPart value) {
  value.path = plainPath(path);
  Sketch parts = {std::move(value)};
  if (conversion.width > 1 || conversion.has(Conversion::Space))
    parts.insert(conversion.has(Conversion::Left) ? parts.end() : parts.begin(),
                 {Kind::Padding});
  return parts;
}

/// Lists the printable bytes of which `isIn` holds, for a bracket expression.
static std::string rangesOf(llvm::function_ref<bool(char)> isIn) {
  std::string ranges;
  for (char first = ' ', last; first < '~'; first = last + 1) {
    last = first;
    if (!isIn(first))
      continue;
    while (llvm::isAlnum(last) && llvm::isAlnum(last + 1) && isIn(last + 1))
      ++last;
    ranges +=
        last == first ? std::string{first} : std::string{first, '-', last};
  }
  return ranges;
}

std::string bytesOfNumbers(Conversion conversion,
                           NumberSyntax::Spellings spellings) {
  NumberSyntax syntax(conversion, spellings);
  std::string bytes;
  for (NumberSyntax::State state : syntax.states())
    for (char byte : syntax.bytesAfter(state))
      if (syntax.next(state, byte).part != NumberSyntax::Part::Word &&
          bytes.find(byte) == std::string::npos)
        bytes += byte;
  return bytes;
}

static SketchPart sketchOfNumber(Conversion conversion) {
  // Each format of each version asks, and most ask the same.
  static std::vector<std::pair<Conversion, std::string>> known;
  for (const auto &[other, regex] : known)
    if (other == conversion)
      return {Kind::Value, regex};
  std::string all =
      bytesOfNumbers(conversion, NumberSyntax::Spellings::Outline);
  llvm::StringRef bytes = all;
  std::string regex =
      (bytes.contains('-') ? "[-" : "[") +
      rangesOf([&](char byte) { return byte != '-' && bytes.contains(byte); }) +
      "]+";
  if (conversion.letter == 'p')
    regex = "(" + regex + "|\\(nil\\))";
  return {Kind::Value, known.emplace_back(conversion, regex).second};
}

static SketchPart sketchOfString(const TextRule &rule) {
  // These would be read as syntax, so they are always let in.
  constexpr llvm::StringLiteral awkward = "[]{}\\^-";
  auto isIn = [&](char byte) {
    return rule.first.contains(byte) || rule.rest.contains(byte);
  };
  std::string bytes;
  if (isIn('\x80') || isIn('~') || llvm::any_of(awkward.drop_back(), isIn))
    bytes = "^" + rangesOf([&](char byte) {
              return !isIn(byte) && !awkward.contains(byte);
            });
  else
    bytes = rangesOf([&](char byte) { return isIn(byte) && byte != '-'; }) +
            (isIn('-') ? "-" : "");
  if (bytes.empty() || bytes == "^")
    return {Kind::Anything};
  // Its blanks may have merged with their neighbours.
  bool mayBeEmpty = rule.minLength == 0 || rule.first.contains(' ');
  return {Kind::Value, "[" + bytes + (mayBeEmpty ? "]*" : "]+")};
}

namespace {
/// Finds again the groups that were flattened into steps.
class Sketcher {
public:
  Sketcher(Span<Step> steps, unsigned version)
      : steps(steps), version(version) {}

  enum class End { Reached, LineBreak, OtherVersion };

  End add(size_t index, size_t end, Sketch &out) const {
    while (index < end) {
      const Step &step = steps[index++];
      switch (step.op) {
      case Op::Literal:
        append(out, {Kind::Literal, std::string(step.text)});
        break;
      case Op::LineBreak:
        return End::LineBreak;
      case Op::Signed:
      case Op::Unsigned:
      case Op::Float:
        addValue(step, sketchOfNumber(step.conversion), out);
        break;
      case Op::Boolean:
        addValue(step, {Kind::Value, "(true|false)"}, out);
        break;
      case Op::Spellings:
        addValue(step, sketchOfEnum(*step.rule), out);
        index = step.target;
        break;
      case Op::Text:
        addValue(step, sketchOfString(*step.rule), out);
        break;
      case Op::Indent:
      case Op::PadBegin:
      case Op::PadEnd:
        out.push_back({Kind::Padding});
        break;
      case Op::Pairs:
        addPairs(*step.pairs, out);
        break;
      case Op::ListBegin:
        index = addList(index - 1, out);
        break;
      case Op::Optional:
      case Op::IfVersion:
      case Op::IfFlag:
      case Op::Alternative:
        if (End result = addFork(step, index, end, out); result != End::Reached)
          return result;
        break;
      case Op::Present:
      case Op::Flag:
      case Op::Progress:
      case Op::Jump:
      case Op::ListItem:
      case Op::ListMore:
      case Op::End:
        break;
      }
    }
    return End::Reached;
  }

private:
  static void addValue(const Step &step, SketchPart value, Sketch &out) {
    llvm::append_range(
        out, sketchOfValue(step.conversion, step.text, std::move(value)));
  }

  static SketchPart sketchOfEnum(const TextRule &rule) {
    std::vector<Sketch> branches;
    for (std::string_view spelling : rule.spellings)
      branches.push_back({{Kind::Literal, std::string(spelling)}});
    if (!rule.closed)
      branches.push_back({sketchOfString(rule)});
    return choiceOf(std::move(branches));
  }

  /// The VM prints the first key first; the others may stand anywhere.
  void addPairs(const PairsInfo &pairs, Sketch &out) const {
    bool isFirst = true;
    for (uint16_t index : pairs.sequences[version]) {
      const PairForm &form = pairs.forms[index];
      std::string key(isFirst || form.glued ? "" : pairs.separator);
      for (std::string_view text : {pairs.quote, pairs.keys[form.key].name,
                                    pairs.quote, pairs.assign, form.before})
        key += text;
      Sketch pair = {{Kind::Literal, key},
                     {Kind::Anything, {}, plainPath(form.path)}};
      if (std::exchange(isFirst, false))
        for (SketchPart &part : pair)
          append(out, std::move(part));
      else
        out.push_back(choiceOf({std::move(pair), {}}));
      out.push_back({Kind::Anything});
    }
  }

  /// Returns the step after the list.
  size_t addList(size_t begin, Sketch &out) const {
    size_t more = begin;
    for (int depth = 1; depth != 0;) {
      Op op = steps[++more].op;
      depth += (op == Op::ListBegin) - (op == Op::ListMore);
    }
    Sketch item;
    add(begin + 1, more, item);
    if (steps[begin].target == 0)
      for (const SketchPart &part : item)
        append(out, part);
    if (const Step &separator = steps[more + 1]; separator.op == Op::Literal)
      item.insert(
          item.begin(),
          choiceOf({{{Kind::Literal, std::string(separator.text)}}, {}}));
    out.push_back({Kind::Value, "(" + regexOf(item) + ")*"});
    return steps[more].target;
  }

  /// Moves `index` from the step after the fork to where its branches meet.
  End addFork(const Step &fork, size_t &index, size_t end, Sketch &out) const {
    VersionSet versions = fork.op == Op::IfVersion ? fork.ifVersion.versions
                          : fork.op == Op::Alternative
                              ? fork.alternative.versions
                              : everyVersion;
    bool hasFirst = (versions & onlyVersion(version)) != 0;
    if (fork.target == 0)
      return hasFirst ? End::Reached : End::OtherVersion;

    size_t first = index, second = std::min<size_t>(fork.target, end);
    const Step &last = steps[second - 1];
    index = last.op == Op::Jump ? std::clamp<size_t>(last.target, second, end)
                                : second;
    if (fork.op == Op::IfVersion)
      return hasFirst ? add(first, second, out) : add(second, index, out);

    // A branch that breaks the line is the rare one.
    std::vector<Sketch> branches(2);
    End ends[] = {hasFirst ? add(first, second, branches[0])
                           : End::OtherVersion,
                  add(second, index, branches[1])};
    if (ends[0] == End::Reached && ends[1] == End::Reached) {
      out.push_back(choiceOf(std::move(branches)));
      return End::Reached;
    }
    size_t best = ends[1] < ends[0];
    for (SketchPart &part : branches[best])
      append(out, std::move(part));
    return ends[best];
  }

  Span<Step> steps;
  unsigned version;
};
} // namespace

std::vector<Sketch> sketchesOf(const RecordInfo &line, VersionSet versions) {
  std::vector<Sketch> sketches;
  llvm::StringSet<> known;
  for (versions &= line.versions & line.dialect->allVersions(); versions != 0;
       versions &= versions - 1) {
    Sketch sketch;
    Sketcher::End end = Sketcher(line.steps, oldestVersion(versions))
                            .add(0, line.steps.size(), sketch);
    if (end != Sketcher::End::OtherVersion &&
        known.insert(regexOf(sketch)).second)
      sketches.push_back(std::move(sketch));
  }
  return sketches;
}

void appendCollapsed(std::string_view text, std::string &out) {
  for (char byte : text)
    if (byte != ' ' && byte != '\t')
      out += byte;
    else if (!out.ends_with(' '))
      out += ' ';
}

/// lit and FileCheck find `RUN:` and the like anywhere on a line.
static bool endsInCapital(llvm::StringRef text) {
  text = text.rtrim("0123456789-_");
  return !text.empty() && text.back() >= 'A' && text.back() <= 'Z';
}

std::string regexOfText(std::string_view text) {
  std::string regex;
  while (!text.empty()) {
    char byte = text.front();
    size_t length = printablePrefix(text);
    if (byte == ' ' || byte == '\t')
      appendCollapsed(" ", regex);
    else if (length == 0)
      regex += "[^ -~]";
    else if (byte == '{' || byte == '}')
      regex.append({'[', byte, ']'});
    else if (byte == ':' && endsInCapital(regex))
      regex += "(:)";
    else if (llvm::StringRef("()^$|*+?.[]\\").contains(byte))
      regex.append({'\\', byte});
    else
      regex += text.substr(0, length);
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return regex;
}

static void appendPadding(std::string &regex) {
  if (!regex.ends_with(" *") && !regex.ends_with(".*"))
    regex += " *";
}

static void appendChoice(const SketchPart &choice, std::string &regex) {
  std::vector<std::string> branches;
  bool isOptional = false;
  for (const Sketch &branch : choice.branches) {
    branches.push_back(regexOf(branch));
    if (branches.back().empty()) {
      branches.pop_back();
      isOptional = true;
    }
  }
  if (branches.empty() || (isOptional && regex.ends_with(".*")))
    return;
  if (llvm::is_contained(branches, ".*"))
    regex += ".*";
  else
    regex += "(" + llvm::join(branches, "|") + (isOptional ? ")?" : ")");
}

std::string boundedRegex(const SketchPart &known, bool atStart, bool atEnd) {
  const std::string &regex = known.text;
  return (atStart && llvm::isAlnum(regex.front()) ? "[[:<:]]" : "") + regex +
         (atEnd && llvm::isAlnum(regex.back()) ? "[[:>:]]" : "");
}

std::string regexOf(llvm::ArrayRef<SketchPart> parts) {
  std::string regex;
  for (const SketchPart &part : parts) {
    switch (part.kind) {
    case Kind::Literal: {
      // A blank at either end may have merged with its neighbour's.
      llvm::StringRef text = part.text;
      if (text.ltrim().size() != text.size())
        appendPadding(regex);
      regex += regexOfText(text.trim());
      if (text.rtrim().size() != text.size())
        appendPadding(regex);
      break;
    }
    case Kind::Padding:
      appendPadding(regex);
      break;
    case Kind::Value:
      regex += part.text;
      break;
    case Kind::Anything:
      regex += regex.ends_with(".*") ? "" : ".*";
      break;
    case Kind::Choice:
      appendChoice(part, regex);
      break;
    case Kind::Known:
      regex += boundedRegex(part, true, true);
      break;
    }
  }
  return regex;
}

static void addLines(const RecordInfo &record, const std::string &route,
                     bool opens, std::vector<MemberLine> &lines) {
  if (!record.isBlock())
    lines.push_back({&record, route, opens});
  VersionSet skippedIn = record.versions & record.dialect->allVersions();
  for (const Member &member : record.members) {
    for (const TypeInfo *choice : member.choices())
      addLines(*choice->record, route + std::string(member.field->name) + ".",
               opens && (skippedIn & choice->record->versions) != 0, lines);
    skippedIn &= ~member.requiredIn;
  }
}

std::vector<MemberLine> linesOf(const RecordInfo &record) {
  std::vector<MemberLine> lines;
  addLines(record, "", true, lines);
  return lines;
}

} // namespace tracegen
