#include "Model/Landmarks.h"

#include "Model/Shape.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace tracegen::model {

using Kind = Element::Kind;

namespace {
class LandmarkFinder {
public:
  using Continuation = llvm::function_ref<bool(const std::string &)>;

  /// Whether `before` and then `format` always make a landmark. `after` says so
  /// of what follows the format.
  bool find(const std::string &before, llvm::ArrayRef<Element> format,
            Continuation after) {
    if (take(before))
      return true;
    if (budget == 0)
      return false;
    --budget;
    if (format.empty())
      return after(before);
    const Element &first = format.front();
    // Padding or another element may come between these and what follows.
    bool endsHere = first.kind == Kind::Pad || first.kind == Kind::List;
    auto rest = [&](const std::string &text) {
      return !endsHere && find(text, format.drop_front(), after);
    };
    if (first.kind == Kind::Literal)
      return rest(before + first.text);
    if (first.kind == Kind::Text && first.rule.closed)
      return llvm::all_of(first.rule.spellings, [&](const std::string &word) {
        return rest(before + word);
      });
    auto branches = branchesOf(first);
    return !branches.empty() && (first.kind != Kind::Pad || first.left) &&
           llvm::all_of(branches, [&](const Format *branch) {
             return find(before, *branch, rest);
           });
  }

  std::set<std::string> landmarks;

private:
  bool take(const std::string &text) {
    size_t end = 0;
    for (int count = 0; count < 4; ++count, ++end) {
      end = text.find_first_not_of(" \t", end);
      if (end == std::string::npos || (count == 0 && end != 0))
        return false;
    }
    landmarks.insert(text.substr(0, end));
    return true;
  }

  /// Optional groups multiply the openings; a real format has few.
  unsigned budget = 1000;
};
} // namespace

std::vector<std::string> landmarksOf(const Format &format) {
  LandmarkFinder finder;
  if (!finder.find("", format, [](const std::string &) { return false; }))
    return {};
  return {finder.landmarks.begin(), finder.landmarks.end()};
}

static bool spansLines(const Element &element) {
  bool spans = element.kind == Kind::LineBreak;
  for (const Format *branch : branchesOf(element))
    walk(*branch,
         [&](const Element &inner) { spans |= inner.kind == Kind::LineBreak; });
  return spans;
}

using Keywords = std::vector<std::string>;

static size_t worthOf(const Keywords &keywords) {
  constexpr size_t most = 6;
  if (keywords.empty() || keywords.size() > most)
    return 0;
  size_t shortest = SIZE_MAX;
  for (const std::string &keyword : keywords)
    shortest = std::min(shortest, keyword.size());
  return shortest == 0 ? 0 : shortest * most + (most - keywords.size());
}

/// Of two words of one length, the one with punctuation is the rarer in prose.
static std::string rarestWord(llvm::StringRef text) {
  llvm::SmallVector<llvm::StringRef> words{""};
  llvm::SplitString(text, words, " \t");
  auto rarity = [](llvm::StringRef word) {
    return std::pair(word.size(), !llvm::all_of(word, llvm::isAlpha));
  };
  return std::max_element(words.begin(), words.end(),
                          [&](llvm::StringRef a, llvm::StringRef b) {
                            return rarity(a) < rarity(b);
                          })
      ->str();
}

static Keywords keywordsOf(const Element &element, const Keywords &taken) {
  std::set<std::string> keywords;
  if (element.kind == Kind::Literal)
    keywords.insert(rarestWord(element.text));
  if (element.kind == Kind::Text && element.rule.closed)
    for (const std::string &spelling : element.rule.spellings)
      keywords.insert(rarestWord(spelling));
  for (const Format *branch : branchesOf(element)) {
    Keywords inner = keywordsOf(*branch, taken);
    if (inner.empty())
      return {};
    keywords.insert(inner.begin(), inner.end());
  }
  return {keywords.begin(), keywords.end()};
}

Keywords keywordsOf(const Format &format, const Keywords &taken) {
  Keywords best;
  for (const Element &element : format) {
    if (Keywords keywords = keywordsOf(element, taken);
        worthOf(keywords) > worthOf(best) && keywords != taken)
      best = std::move(keywords);
    if (spansLines(element))
      break;
  }
  return best;
}

} // namespace tracegen::model
