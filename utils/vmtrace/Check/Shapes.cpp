#include "Check/Shapes.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>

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
    llvm::StringRef word = text.take_while(llvm::isAlnum);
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
  Group middle = commonest()[mostShapes / 2];
  std::erase_if(groups, [&](const auto &entry) {
    return !isCommoner(entry.second, middle);
  });
}

std::vector<Shapes::Group> Shapes::commonest() const {
  std::vector<Group> sorted;
  sorted.reserve(groups.size());
  for (const auto &entry : groups)
    sorted.push_back(entry.second);
  std::ranges::sort(sorted, isCommoner);
  return sorted;
}

} // namespace tracegen
