// Compares Search.h, as the including file builds it, with std::string_view.

#ifndef TRACEGEN_TEST_SEARCHCHECKS_H
#define TRACEGEN_TEST_SEARCHCHECKS_H

#include "tracegen/detail/Search.h"

#include "GuardedPage.h"

#include <gtest/gtest.h>
#include <random>
#include <string>

namespace tracegen::test {

static void checkSearches(std::string_view text, const std::string &needle) {
  const char *p = text.data();
  const char *end = p + text.size();
  auto expect = [&](const char *found, size_t index) {
    EXPECT_EQ(static_cast<size_t>(found - p), std::min(index, text.size()))
        << "'" << needle << "' in '" << text << "'";
  };
  expect(findText(p, end, needle), text.find(needle));
  EXPECT_EQ(hasPrefix(p, end, needle), text.starts_with(needle));
  if (needle.size() < 2)
    return;
  expect(findByte(p, end, needle[0]), text.find(needle[0]));
  expect(skipByte(p, end, needle[0]), text.find_first_not_of(needle[0]));
  expect(findAny(p, end, needle[0], needle[1]),
         text.find_first_of(needle.substr(0, 2)));
}

static void checkRandomSearches() {
  std::mt19937 random(1);
  auto randomText = [&](size_t longest) {
    constexpr std::string_view bytes("\0ab\x80\xe1", 5);
    std::string text(random() % longest, bytes[random() % 3]);
    size_t rarity = 1 + random() % 40;
    for (char &byte : text)
      if (random() % rarity == 0)
        byte = bytes[random() % bytes.size()];
    return text;
  };
  GuardedPage page;
  for (int round = 0; round < 30000 && !testing::Test::HasFailure(); ++round) {
    std::string text = randomText(70);
    std::string needle = randomText(24);
    checkSearches({page.placeLast(text), text.size()}, needle);
    text.copy(page.begin(), text.size());
    checkSearches({page.begin(), text.size()}, needle);
  }
}

} // namespace tracegen::test

#endif // TRACEGEN_TEST_SEARCHCHECKS_H
