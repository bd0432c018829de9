// Compares the best searches of this machine with the portable ones.

#include "Dispatch/Sieve.h"

#include "GuardedPage.h"

#include <gtest/gtest.h>
#include <random>

namespace tracegen::test {
namespace {

class WideSearch : public testing::Test {
protected:
  /// Makes a line with just its slack, in long runs of a few bytes.
  void makeLine() {
    std::string text(random() % 200, anyByte());
    size_t rarity = 1 + random() % 60;
    for (char &byte : text)
      if (random() % rarity == 0)
        byte = anyByte();
    p = page.placeLast(text + '\n' + std::string(lineSlack - 1, anyByte()));
    end = p + text.size();
  }

  char anyByte() { return "\0ab\r\x7f\x80\xe1\xff"[random() % 8]; }

  template <typename Function, typename... Args>
  void expectSame(Function search, Args... args) {
    EXPECT_EQ(withBestSearch(true, search, args..., p, end) - p,
              withBestSearch(false, search, args..., p, end) - p);
  }

  std::mt19937 random{1};
  GuardedPage page;
  const char *p = nullptr;
  const char *end = nullptr;
};

TEST_F(WideSearch, FindsTheSameBytes) {
  for (int round = 0; round < 20000 && !HasFailure(); ++round) {
    makeLine();
    ByteSet set;
    for (uint64_t &word : set.words)
      word = uint64_t{random()} << 32 | random();
    expectSame([]<typename S>(S, auto... args) { return S::find(args...); },
               set);
    expectSame([]<typename S>(S, auto... args) { return S::skip(args...); },
               set);
    expectSame([]<typename S>(S, auto... args) { return S::findLast(args...); },
               set);
    end = page.end();
    expectSame([]<typename S>(S, auto... args) {
      return S::findEndOfPlainText(args...);
    });
  }
}

TEST_F(WideSearch, ASieveMissesNoWord) {
  size_t skipped = 0;
  for (int round = 0; round < 5000 && !HasFailure(); ++round) {
    makeLine();
    std::vector<std::string> words(1 + random() % (round % 2 ? 4 : 120));
    for (std::string &word : words)
      for (size_t size = 3 + random() % 3 - (round % 7 == 0 ? 2 : 0); size > 0;
           --size)
        word += anyByte();
    Sieve sieve({words.begin(), words.end()});
    const char *found = sieve.next(p, end, /*hasSlack=*/true);
    EXPECT_EQ(found - p, sieve.next(p, end, /*hasSlack=*/false) - p);
    for (const std::string &word : words)
      EXPECT_GE(std::string_view(p, end - p).find(word), size_t(found - p));
    skipped += found - p;
  }
  EXPECT_GT(skipped, 100000U);
}

} // namespace
} // namespace tracegen::test
