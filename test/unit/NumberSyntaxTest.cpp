#include "tracegen/detail/NumberSyntax.h"
#include "tracegen/detail/ScanNumber.h"

#include "NumberSamples.h"

#include <gtest/gtest.h>

namespace tracegen::test {
namespace {

using Spellings = NumberSyntax::Spellings;

/// Returns the number that `text` starts with, or `none`.
std::string scanned(Conversion conversion, Spellings spellings,
                    std::string_view text) {
  const char *stop = NumberSyntax(conversion, spellings)
                         .scan(text.data(), text.data() + text.size());
  return stop ? std::string(text.data(), stop) : "none";
}

/// Walks the automaton at random, to a state in which a number can end.
std::string drawNumber(const NumberSyntax &syntax, NumberSamples &samples) {
  std::string text;
  NumberSyntax::State state;
  while (!syntax.accepts(state) || samples.below(4) != 0) {
    std::string bytes = syntax.bytesAfter(state);
    if (bytes.empty())
      break;
    text += bytes[samples.below(bytes.size())];
    state = syntax.next(state, text.back());
  }
  return text;
}

TEST(NumberSyntax, EachBreadthTakesTheNarrowerOnes) {
  NumberSamples samples;
  for (int round = 0; round < 2000; ++round) {
    Conversion conversion = samples.conversion("duoxXpfeg");
    NumberSyntax loose(conversion, Spellings::Loose);
    NumberSyntax outline(conversion, Spellings::Outline);
    std::string text = drawNumber({conversion, Spellings::Printed}, samples);
    ASSERT_TRUE(loose.accepts(loose.after(text))) << spell(conversion) << text;
    text = drawNumber(loose, samples);
    ASSERT_TRUE(outline.accepts(outline.after(text)))
        << spell(conversion) << text;
  }
}

/// A tuned scanner takes a number of the syntax just when it prints as itself.
template <typename T>
int checkTunedScanner(std::string_view letters) {
  NumberSamples samples;
  int taken = 0;
  for (int round = 0; round < 3000; ++round) {
    Conversion conversion = samples.conversion(letters);
    conversion.width = 0;
    conversion.flags &= ~Conversion::Space;
    std::string text = drawNumber({conversion, Spellings::Printed}, samples);
    const char *end = text.data() + text.size();
    T value{};
    T tuned{};
    if (text.empty())
      continue;
    bool isCanonical = scanLoose(text.data(), end, conversion, value) == end &&
                       written(conversion, value) == text;
    EXPECT_EQ(scanCanonical(text.data(), end, conversion, tuned) == end,
              isCanonical)
        << spell(conversion) << " on " << text;
    if (isCanonical) {
      EXPECT_EQ(std::bit_cast<uint64_t>(tuned), std::bit_cast<uint64_t>(value));
    }
    taken += isCanonical;
  }
  return taken;
}

TEST(NumberSyntax, TunedScannersAgree) {
  EXPECT_GT(checkTunedScanner<int64_t>("d"), 500);
  EXPECT_GT(checkTunedScanner<uint64_t>("uxXp"), 500);
  EXPECT_GT(checkTunedScanner<double>("f"), 500);
}

TEST(NumberSyntax, Thousands) {
  constexpr Conversion grouped = {'d', Conversion::Grouped};
  EXPECT_EQ(scanned(grouped, Spellings::Printed, "1,234,567,"), "1,234,567");
  EXPECT_EQ(scanned(grouped, Spellings::Printed, "1,234,56"), "1,234");
  EXPECT_EQ(scanned(grouped, Spellings::Printed, "1,2345"), "1");
  EXPECT_EQ(scanned(grouped, Spellings::Printed, "1234,567"), "1234");
  EXPECT_EQ(scanned(grouped, Spellings::Printed, "0,123"), "0");
  EXPECT_EQ(
      scanned({'f', Conversion::Grouped, 0, 1}, Spellings::Loose, "1,250"),
      "1,250");
  EXPECT_EQ(
      scanned({'f', Conversion::Grouped, 0, 3}, Spellings::Loose, "1,250"),
      "1");
}

TEST(NumberSyntax, KnowsWhatCanGoOn) {
  NumberSyntax tenths({'f', 0, 0, 1}, Spellings::Printed);
  for (const char *text : {"", "-", "1", "1.", "na"})
    EXPECT_TRUE(tenths.canGoOn(text)) << text;
  for (const char *text : {"1.2", "1.23", "nan", "x"})
    EXPECT_FALSE(tenths.canGoOn(text)) << text;
}

TEST(NumberSyntax, Alphabets) {
  EXPECT_EQ(NumberSyntax({'u'}, Spellings::Printed).alphabet(), "0123456789");
  EXPECT_EQ(NumberSyntax({'f'}, Spellings::Printed).alphabet(),
            "-.0123456789afin");
  EXPECT_EQ(NumberSyntax({'p'}, Spellings::Printed).alphabet(),
            "()0123456789abcdefilnx");
}

TEST(NumberSyntax, InsideNumber) {
  auto endsInside = [](std::string_view text) {
    return isInsideNumber(text.data(), &text.back());
  };
  for (const char *text : {"12", "1.2", "1,2", "1,2,3", "1e5", "1e+0", "0x1",
                           "0xa", "at 0x1a3", "0xffffffffffffffff"})
    EXPECT_TRUE(endsInside(text)) << text;
  for (const char *text :
       {"1", " 1", "a1", ".1", "1.", "1-2", "8x6", "1e", "2a"})
    EXPECT_FALSE(endsInside(text)) << text;
}

} // namespace
} // namespace tracegen::test
