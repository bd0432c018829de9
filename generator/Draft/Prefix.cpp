// Finds what a logger puts before each line.

#include "Draft/Clusters.h"

#include <algorithm>
#include <map>

namespace tracegen::draft {

static constexpr size_t longestBracket = 12;
static constexpr size_t longestPrefix = 32;

/// A prefix grows by a token, or by a short bracket whatever it holds.
static size_t lengthOfStep(Run rest) {
  if (rest.front().is('['))
    for (size_t index = 1; index + 1 < rest.size() && index < longestBracket;
         ++index)
      if (rest[index].is(']'))
        return index + 2 < rest.size() || index == 2 || !rest.back().isGlued()
                   ? index + 1
                   : 1;
  return 1;
}

static uint64_t keyOfStep(Run rest) {
  return rest.front().key + (lengthOfStep(rest) > 1);
}

static bool canEndPrefix(const LexedShape &shape) {
  const Token &last = shape.prefix().back();
  Run body = shape.body();
  // A number alone is the first column of a table; after a `:` it ends a time.
  bool isTime = last.kind == Token::Kind::Date ||
                (last.isNumeric() && (&last)[-1].is(':') && last.isGlued());
  return (!body.front().isGlued() || last.is(']')) &&
         (isTime || last.isOneOf("]:|>-") || !last.role.empty());
}

void findPrefix(std::vector<LexedShape> &shapes) {
  auto linesOf = [](const std::vector<LexedShape *> &group) {
    uint64_t count = 0;
    for (const LexedShape *shape : group)
      count += shape->source->count;
    return count;
  };
  std::vector<LexedShape *> alike;
  alike.reserve(shapes.size());
  for (LexedShape &shape : shapes)
    alike.push_back(&shape);

  std::map<const LexedShape *, size_t> lengths;
  for (size_t steps = 0; steps < longestPrefix && !alike.empty(); ++steps) {
    std::map<uint64_t, std::vector<LexedShape *>> byStep;
    for (LexedShape *shape : alike)
      if (shape->body().size() > 1)
        byStep[keyOfStep(shape->body())].push_back(shape);
    std::vector<LexedShape *> most;
    for (const auto &entry : byStep)
      if (linesOf(entry.second) > linesOf(most))
        most = entry.second;
    // Once a prefix has begun, a line that leaves it is not explained by it.
    uint64_t percent = steps == 0 ? 50 : lengths.empty() ? 90 : 100;
    if (most.size() < 2 || linesOf(most) * 100 < linesOf(alike) * percent)
      break;
    alike = std::move(most);
    for (LexedShape *shape : alike)
      shape->prefixLength += lengthOfStep(shape->body());
    if (std::ranges::all_of(alike, [](const LexedShape *shape) {
          return canEndPrefix(*shape);
        }))
      for (const LexedShape *shape : alike)
        lengths[shape] = shape->prefixLength;
  }
  // A word or two after it is a table's last column, not a message.
  uint64_t all = 0, withMessage = 0;
  for (LexedShape &shape : shapes) {
    shape.prefixLength = lengths[&shape];
    uint64_t count = shape.prefixLength != 0 ? shape.source->count : 0;
    all += count;
    if (textOf(shape.body()).find(' ') != std::string_view::npos)
      withMessage += count;
  }
  if (4 * withMessage < all)
    for (LexedShape &shape : shapes)
      shape.prefixLength = 0;
}

} // namespace tracegen::draft
