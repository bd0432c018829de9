#include "Draft/Pattern.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <set>

namespace tracegen::draft {

using Kind = Token::Kind;

int weightOf(const Token &token) {
  switch (token.kind) {
  case Kind::Edge:
    return 0;
  case Kind::Mark:
  case Kind::Name:
  case Kind::Notes:
    return 1;
  case Kind::Word:
    return token.text.size() > 1 ? 4 : 2;
  case Kind::Number:
  case Kind::Hex:
  case Kind::Date:
  case Kind::Unit:
    return 2;
  case Kind::Carets:
  case Kind::Pairs:
    return 16;
  }
  return 0;
}

int weightOf(Run run) {
  int weight = 0;
  for (const Token &token : run)
    weight += weightOf(token);
  return weight;
}

bool isIdentifier(const Token &token) {
  std::string_view text = token.text;
  return token.kind == Kind::Name ||
         (token.kind == Kind::Word &&
          (text.find_first_of("_0123456789") != std::string_view::npos ||
           (std::ranges::any_of(text.substr(1),
                                [](char c) { return llvm::toLower(c) != c; }) &&
            std::ranges::any_of(
                text, [](char c) { return llvm::toUpper(c) != c; }))));
}

bool isVerb(const Token &token) {
  if (token.kind != Kind::Word || isIdentifier(token))
    return false;
  std::string word = llvm::StringRef(token.text).lower();
  return (word.size() > 5 && (word.ends_with("ed") || word.ends_with("ing"))) ||
         isAmong(word, "start begin end stop done finish abort open close "
                       "enter exit leave before after not cannot");
}

namespace {

using Match = std::pair<size_t, size_t>;
enum class Keep { Heaviest, AllOfFirst };

/// The `[` of `a [b]` is a better match for another such than for that of
/// `a[b]`.
int gainOf(const Token &a, const Token &b) {
  return 2 * weightOf(a) + 1 + 2 * (a.isGlued() == b.isGlued());
}

/// Finds the heaviest common subsequence. It favours unbroken runs, and then
/// early matches.
std::vector<Match> align(Run a, Run b, Keep keep) {
  constexpr int unbroken = 3;
  constexpr int impossible = -(1 << 28);
  // The best score of the suffixes, after a difference and after a match.
  size_t width = b.size() + 1;
  std::vector<int> scores(2 * (a.size() + 1) * width);
  int *afterGap = scores.data();
  int *afterMatch = afterGap + scores.size() / 2;
  int skipCost = keep == Keep::AllOfFirst ? impossible / 1024 : 0;
  afterMatch[a.size() * width + b.size()] = unbroken;
  for (size_t i = a.size(); i-- > 0;) {
    size_t cell = i * width + b.size();
    afterGap[cell] = afterMatch[cell] = afterGap[cell + width] + skipCost;

    uint64_t key = a[i].key;
    for (const Token *other = b.data() + b.size(); other-- != b.data();) {
      --cell;
      int skipped =
          std::max(afterGap[cell + 1], afterGap[cell + width] + skipCost);
      int matched = other->key == key
                        ? gainOf(a[i], *other) + afterMatch[cell + width + 1]
                        : impossible;
      afterGap[cell] = std::max(skipped, matched);
      afterMatch[cell] = std::max(skipped, matched + unbroken);
    }
  }

  std::vector<Match> matches;
  bool inRun = true;
  for (size_t i = 0, j = 0; i < a.size() && j < b.size();) {
    size_t cell = i * width + j;
    int best = inRun ? afterMatch[cell] - unbroken : afterGap[cell];
    inRun = a[i].key == b[j].key &&
            gainOf(a[i], b[j]) + afterMatch[cell + width + 1] == best;
    if (inRun)
      matches.emplace_back(i++, j++);
    else if (afterGap[cell + 1] >= afterGap[cell + width] + skipCost)
      ++j;
    else
      ++i;
  }
  return matches;
}

/// One pattern's part of a difference.
struct Side {
  Run lost;
  bool hadGap;
};

int costOf(Side a, Side b, const Token *before, bool opensLine) {
  constexpr int ofValue = 2;
  constexpr int mostOfText = 10;
  constexpr int ofKeyword = 12;
  constexpr int mostOfClause = 24;
  constexpr int ofAnotherRecord = 1000;
  auto either = [&](bool (*test)(const Token &)) {
    return std::ranges::any_of(a.lost, test) ||
           std::ranges::any_of(b.lost, test);
  };
  auto opensWithValue = [](Side side) {
    return !side.lost.empty() && isIdentifier(side.lost.front());
  };
  int weight = std::max(weightOf(a.lost), weightOf(b.lost));
  if (weight == 0)
    return 0;
  if (either([](const Token &token) { return token.role == recordRole; }))
    return ofAnotherRecord;
  if (weight == 1 &&
      either([](const Token &token) { return token.kind == Kind::Notes; }))
    return 1;
  int numbers = 3 * (hasNumber(a.lost) + hasNumber(b.lost));
  if ((a.hadGap && a.lost.empty()) || (b.hadGap && b.lost.empty()))
    return 1 + numbers + (opensLine && weight > ofKeyword ? ofKeyword : 0);
  // A clause with numbers may be optional, but seldom stands in for another.
  if (numbers != 0 && weight > mostOfText)
    return std::min(weight, mostOfClause) /
               (a.lost.empty() || b.lost.empty() ? 2 : 1) +
           (opensLine ? ofKeyword : 0);
  bool hasName =
      either([](const Token &token) { return token.kind == Kind::Name; });
  if (hasName && numbers == 0 && a.lost.size() == 1 && b.lost.size() == 1)
    return 1;
  if (opensWithValue(a) || opensWithValue(b) ||
      (before && before->isOneOf(":=([{<#@") && !opensLine))
    return std::min(weight, ofValue + weight / 8) + numbers +
           (!opensLine ? 0
            : hasName  ? ofValue
                       : ofKeyword / 2);
  bool isKeyword =
      either(isVerb) ||
      (opensLine && either([](const Token &token) { return token.isText(); }));
  return std::min(weight, mostOfText) + numbers + (isKeyword ? ofKeyword : 0);
}

/// Two different sentences share a short word by chance.
void dropChanceMatches(std::vector<Match> &matches, Run a) {
  auto isFar = [](Match from, Match to) {
    return from.first + 2 < to.first && from.second + 2 < to.second;
  };
  for (size_t index = matches.size() - 1; index-- > 1;)
    if (const Token &token = a[matches[index].first];
        token.kind == Kind::Word && token.text.size() <= 3 &&
        isFar(matches[index - 1], matches[index]) &&
        matches[index].first + 1 < matches[index + 1].first &&
        matches[index].second + 1 < matches[index + 1].second)
      matches.erase(matches.begin() + static_cast<ptrdiff_t>(index));
}

} // namespace

Merger merge(const Pattern &a, const Pattern &b) {
  std::vector<Match> matches = align(a.anchors, b.anchors, Keep::Heaviest);
  matches.emplace_back(a.anchors.size(), b.anchors.size());
  dropChanceMatches(matches, a.anchors);
  auto sideOf = [](const Pattern &pattern, size_t from, size_t to) {
    Side side{Run(pattern.anchors).subspan(from, to - from), false};
    for (size_t index = from; index <= to; ++index)
      side.hadGap |= pattern.hasGap[index];
    return side;
  };

  Merger merger;
  std::vector<Token> &anchors = merger.pattern.anchors;
  Match next;
  bool opensLine = true;
  for (auto [i, j] : matches) {
    Side ofA = sideOf(a, next.first, i);
    Side ofB = sideOf(b, next.second, j);
    merger.cost += costOf(ofA, ofB, anchors.empty() ? nullptr : &anchors.back(),
                          opensLine);
    merger.pattern.hasGap.push_back(ofA.hadGap || ofB.hadGap ||
                                    !ofA.lost.empty() || !ofB.lost.empty());
    if (i == a.anchors.size())
      break;
    anchors.push_back(a.anchors[i]);
    opensLine &= anchors.back().kind == Kind::Mark;
    next = {i + 1, j + 1};
  }
  merger.shared = weightOf(anchors);
  return merger;
}

Pattern commonPattern(const std::vector<Run> &runs) {
  Pattern pattern(runs.front());
  std::set<uint64_t> seen = {shapeOf(runs.front())};
  for (Run run : runs)
    if (seen.insert(shapeOf(run)).second)
      pattern = merge(pattern, Pattern(run)).pattern;
  return pattern;
}

std::vector<size_t> locate(const Pattern &pattern, Run run) {
  std::vector<size_t> places;
  for (Match match : align(pattern.anchors, run, Keep::AllOfFirst))
    places.push_back(match.second);
  return places;
}

int evidenceOf(const Pattern &pattern) {
  int evidence = 0;
  for (size_t index = 0; index < pattern.anchors.size(); ++index) {
    const Token &token = pattern.anchors[index];
    // What a line opens or ends with says more than what it holds somewhere.
    bool isAtEdge =
        (index == 0 && !pattern.hasGap[0]) ||
        (index + 2 == pattern.anchors.size() && !pattern.hasGap[index + 1]);
    if (token.kind == Kind::Word)
      evidence += token.text.size() > 3 ? 3 + 2 * isAtEdge : 1 + isAtEdge;
    else if (token.kind == Kind::Mark)
      evidence += token.isOneOf(",.'\"-") ? 0 : 1 + isAtEdge;
    else if (token.kind != Kind::Name && token.kind != Kind::Notes)
      evidence += weightOf(token) + 2 * isAtEdge;
  }
  return evidence;
}

} // namespace tracegen::draft
