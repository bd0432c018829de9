#include "Draft/Sample.h"

#include <algorithm>

namespace tracegen::draft {

static constexpr size_t maxShapes = 2000;
static constexpr size_t maxLinesOfShape = 48;
static constexpr size_t maxBytesOfShape = 8192;
static constexpr uint64_t headingReach = 2;

/// The finaliser of SplitMix64: the sample is even, and the same in each run.
static uint64_t scramble(uint64_t value) {
  value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  value = (value ^ (value >> 27)) * 0x94d049bb133111eb;
  return value ^ (value >> 31);
}

static bool isBinary(std::string_view line) {
  auto controls = std::ranges::count_if(line, [](unsigned char byte) {
    return byte < '\b' || (byte > '\r' && byte < ' ' && byte != '\x1b');
  });
  return controls * 32 > std::ssize(line);
}

void Sample::add(std::string_view line) {
  line = line.substr(0, maxLineBytes);
  if (line.find_first_not_of(" \t\r") == std::string_view::npos)
    return;
  ++lines;
  if (isBinary(line)) {
    ++binaryLines;
    return;
  }
  if (byHash.size() == maxShapes)
    forgetRareShapes();
  tokenize(line, tokens);
  Shape &shape = byHash[shapeOf(tokens)];
  if (++shape.count == 1) {
    shape.firstLine = lines;
    if (lines - headingLine <= headingReach)
      shape.heading = heading;
  }
  keep(shape, line);
  if (!hasNumber(tokens) &&
      std::ranges::count_if(tokens, &Token::isText) >= 2) {
    heading = line;
    headingLine = lines;
  }
}

/// Reservoir sampling, except that the first line stays.
void Sample::keep(Shape &shape, std::string_view line) const {
  size_t room = std::min(maxLinesOfShape, maxBytesOfShape / line.size());
  if (shape.lines.size() < room)
    shape.lines.emplace_back(line);
  else if (uint64_t slot = scramble(lines) % shape.count;
           slot != 0 && slot < room)
    shape.lines[slot] = line;
}

void Sample::forgetRareShapes() {
  auto rankOf = [](const auto &entry) {
    return std::pair(entry.second.count, scramble(entry.first));
  };
  std::vector<std::pair<uint64_t, uint64_t>> ranks;
  ranks.reserve(byHash.size());
  for (const auto &entry : byHash)
    ranks.push_back(rankOf(entry));
  auto middle = ranks.begin() + maxShapes / 2;
  std::ranges::nth_element(ranks, middle);
  std::erase_if(byHash,
                [&](const auto &entry) { return rankOf(entry) < *middle; });
}

std::vector<const Sample::Shape *> Sample::shapes() const {
  std::vector<const Shape *> sorted;
  sorted.reserve(byHash.size());
  for (const auto &entry : byHash)
    sorted.push_back(&entry.second);
  std::ranges::sort(sorted, {}, &Shape::firstLine);
  return sorted;
}

} // namespace tracegen::draft
