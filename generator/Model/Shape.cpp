#include "Model/Shape.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace tracegen::model {

using Kind = Element::Kind;

/// Returns the formats, one of which stands for the element in a line. There
/// are none for an element that has text of its own.
static llvm::SmallVector<const Format *> branchesOf(const Element &element) {
  llvm::SmallVector<const Format *> branches;
  switch (element.kind) {
  case Kind::Literal:
  case Kind::LineBreak:
  case Kind::Number:
  case Kind::Boolean:
  case Kind::Text:
  case Kind::Indent:
  case Kind::Pairs:
    break;
  case Kind::Nested:
    return {&element.type->format};
  case Kind::OneOf:
    for (const Type *alternative : element.type->alternatives)
      branches.push_back(&alternative->format);
    break;
  case Kind::List: {
    static const Format noElements;
    branches.push_back(&element.type->format);
    if (!element.type->nonEmpty)
      branches.push_back(&noElements);
    break;
  }
  case Kind::Optional:
  case Kind::IfVersion:
  case Kind::IfFlag:
    return {&element.body, &element.otherwise};
  case Kind::Pad:
    return {&element.body};
  }
  return branches;
}

void walk(const Format &format,
          llvm::function_ref<void(const Element &)> visit) {
  for (const Element &element : format) {
    visit(element);
    for (const Format *branch : branchesOf(element))
      walk(*branch, visit);
  }
}

void walkOwn(const Format &format,
             llvm::function_ref<void(const Element &)> visit) {
  for (const Element &element : format) {
    visit(element);
    walkOwn(element.body, visit);
    walkOwn(element.otherwise, visit);
  }
}

static bool canBeEmpty(const Element &element) {
  if (element.kind == Kind::Text)
    return (!element.rule.closed && element.rule.minLength == 0) ||
           llvm::is_contained(element.rule.spellings, "");
  return element.kind == Kind::Indent ||
         llvm::any_of(branchesOf(element),
                      [](const Format *branch) { return canBeEmpty(*branch); });
}

bool canBeEmpty(const Format &format) {
  return llvm::all_of(
      format, [](const Element &element) { return canBeEmpty(element); });
}

bool canBeBlank(const Format &format) {
  return llvm::all_of(format, [](const Element &element) {
    if (element.kind == Kind::Literal)
      return llvm::StringRef(element.text).trim(" \t").empty();
    return canBeEmpty(element) ||
           llvm::any_of(branchesOf(element), [](const Format *branch) {
             return canBeBlank(*branch);
           });
  });
}

bool opensWithText(const Format &format) {
  for (const Element &element : format) {
    const TextRule &rule = element.rule;
    if (element.kind == Kind::Text && !rule.closed && rule.rest[' '] &&
        rule.first.count() > 128 && rule.maxLength > 1)
      return true;
    for (const Format *branch : branchesOf(element))
      if (opensWithText(*branch))
        return true;
    if (!canBeEmpty(element))
      break;
  }
  return false;
}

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

bool dependsOnVersion(const Type &type, VersionSet versions) {
  auto splits = [&](VersionSet subset) {
    return (versions & subset) != 0 && (versions & ~subset) != 0;
  };
  bool depends = false;
  walk(type.format, [&](const Element &element) {
    depends |= element.kind == Kind::IfVersion && splits(element.versions);
    for (const Pair &pair : element.pairs)
      depends |= splits(pair.versions);
    if (element.kind == Kind::OneOf)
      for (const Type *alternative : element.type->alternatives)
        depends |= splits(alternative->versions);
  });
  if (type.record)
    for (const Member &member : type.record->members)
      for (const Record *choice : member.choices)
        depends = depends || splits(choice->type->versions) ||
                  dependsOnVersion(*choice->type, versions);
  return depends;
}

} // namespace tracegen::model
