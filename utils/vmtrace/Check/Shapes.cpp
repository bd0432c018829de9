#include "Check/Shapes.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <map>
#include <utility>

namespace tracegen {

static constexpr size_t mostShapes = 10'000;
static constexpr size_t longestExample = 200;
/// A line's first words tell its kind; later ones tend to be names.
static constexpr unsigned wordsInShape = 4;

/// Keeps punctuation and words, but replaces each word that has a digit, or
/// whole number, by `#`.
static void computeShape(llvm::StringRef text, std::string &shape) {
  shape.clear();
  for (unsigned words = 0; !text.empty() && words < wordsInShape;) {
    llvm::StringRef word = text.take_while(
        [](char byte) { return llvm::isAlnum(byte) || byte == '_'; });
    if (word.empty()) {
      if (!llvm::isSpace(text.front()))
        shape += text.front();
    } else if (llvm::any_of(word, llvm::isDigit)) {
      shape += '#';
    } else {
      shape.append(word).push_back(' ');
      ++words;
    }
    text = text.drop_front(std::max<size_t>(word.size(), 1));
  }
}

static bool isCommoner(const Shapes::Group &a, const Shapes::Group &b) {
  return a.count != b.count ? a.count > b.count : a.firstLine < b.firstLine;
}

template <typename Map>
static std::vector<Shapes::Group> sortedByCount(const Map &groups) {
  std::vector<Shapes::Group> sorted;
  sorted.reserve(groups.size());
  for (const auto &entry : groups)
    sorted.push_back(entry.second);
  std::ranges::sort(sorted, isCommoner);
  return sorted;
}

void Shapes::add(std::string_view text, uint64_t line) {
  if (groups.size() == mostShapes)
    forgetRareShapes();
  text = text.substr(0, longestExample);
  computeShape(text, shape);
  Group &group = groups[shape];
  if (group.count++ == 0) {
    group.firstLine = line;
    group.example = text;
  }
}

void Shapes::forgetRareShapes() {
  Group middle = sortedByCount(groups)[mostShapes / 2];
  std::erase_if(groups, [&](const auto &entry) {
    return !isCommoner(entry.second, middle);
  });
}

/// Returns the shape up to where word number `word`, from 0, starts.
static llvm::StringRef stemOf(llvm::StringRef shape, unsigned word) {
  size_t end = 0;
  for (unsigned passed = 0; passed < word && end < shape.size(); ++passed)
    end = std::min(shape.find(' ', end), shape.size() - 1) + 1;
  return shape.take_front(shape.find_if(
      [](char byte) { return llvm::isAlpha(byte) || byte == '_'; }, end));
}

std::vector<Shapes::Group> Shapes::commonest() const {
  // Where very many different words follow one stem, they are names.
  constexpr size_t mostKinds = 24;
  std::map<llvm::StringRef, Group> merged(groups.begin(), groups.end());
  for (unsigned word = wordsInShape - 1; word >= 2; --word) {
    std::map<llvm::StringRef, size_t> kinds;
    for (const auto &entry : merged)
      ++kinds[stemOf(entry.first, word)];
    for (const auto &[shape, group] : std::exchange(merged, {})) {
      llvm::StringRef stem = stemOf(shape, word);
      Group &into = merged[kinds[stem] > mostKinds ? stem : shape];
      uint64_t count = into.count + group.count;
      if (into.count == 0 || group.firstLine < into.firstLine)
        into = group;
      into.count = count;
    }
  }
  return sortedByCount(merged);
}

} // namespace tracegen
