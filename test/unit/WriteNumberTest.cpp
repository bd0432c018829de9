#include "tracegen/WriteNumber.h"

#include "GuardedPage.h"
#include "NumberSamples.h"

#include <cstdio>
#include <gtest/gtest.h>

namespace tracegen::test {
namespace {

constexpr int rounds = 100000;

template <typename T>
std::string printed(const std::string &format, T value) {
  char text[detail::anyNumberLength];
  int size = std::snprintf(text, sizeof text, format.c_str(), value);
  return {text, static_cast<size_t>(size)};
}

class WriteNumber : public testing::Test {
protected:
  /// Writes into exactly the room that the writer asks for.
  template <typename T>
  std::string write(Conversion conversion, T value) {
    char *out = page.end() - maxNumberLength(conversion);
    return {out, writeNumber(out, conversion, value)};
  }

  std::string java(Conversion conversion, double value) {
    conversion.style = PrintfStyle::Java;
    return write(conversion, value);
  }

  NumberSamples samples;
  GuardedPage page;
};

TEST_F(WriteNumber, SignedAsSnprintf) {
  for (int round = 0; round < rounds; ++round) {
    Conversion conversion = samples.conversion("d");
    int64_t value = samples.signedInteger();
    ASSERT_EQ(write(conversion, value), printed(spell(conversion, "j"), value))
        << spell(conversion);
  }
}

TEST_F(WriteNumber, UnsignedAsSnprintf) {
  for (int round = 0; round < rounds; ++round) {
    Conversion conversion = samples.conversion("uoxX");
    uint64_t value = samples.integer();
    ASSERT_EQ(write(conversion, value), printed(spell(conversion, "j"), value))
        << spell(conversion);
  }
}

#ifdef __GLIBC__
TEST_F(WriteNumber, PointersAsGlibc) {
  for (int round = 0; round < rounds; ++round) {
    Conversion conversion = samples.conversion("p");
    auto value = static_cast<uintptr_t>(samples.integer());
    ASSERT_EQ(write(conversion, uint64_t{value}),
              printed(spell(conversion), std::bit_cast<void *>(value)))
        << spell(conversion);
  }
}
#endif

TEST_F(WriteNumber, FloatsAsSnprintf) {
  for (int round = 0; round < 3 * rounds; ++round) {
    Conversion conversion = samples.conversion("fffeg");
    double value = samples.real();
    std::string expected = printed(spell(conversion), value);
    // glibc drops the zeros of a `%#g` that rounds up into an exponent, which
    // the C standard has it keep.
    if (conversion.letter == 'g' && conversion.has(Conversion::Alternate) &&
        expected.find("1.e+") != std::string::npos)
      continue;
    ASSERT_EQ(write(conversion, value), expected)
        << spell(conversion) << " of " << printed("%a", value);
  }
}

TEST_F(WriteNumber, JavaRoundsItsShortestDigitsHalfUp) {
  EXPECT_EQ(java({'f', 0, 0, 2}, 0.125), "0.13");
  EXPECT_EQ(java({'f', 0, 0, 2}, 1.005), "1.01");
  EXPECT_EQ(java({'f', 0, 0, 2}, 0.005), "0.01");
  EXPECT_EQ(java({'f', 0, 0, 0}, 99.5), "100");
  EXPECT_EQ(java({'f', 0, 0, 1}, -0.0), "-0.0");
  EXPECT_EQ(java({'f', 0, 0, 20}, 0.1), "0.10000000000000000000");
  EXPECT_EQ(java({'e', 0, 0, 1}, 9.95), "1.0e+01");
  EXPECT_EQ(java({'e', 0, 0, 2}, 5e-324), "4.90e-324");
}

TEST_F(WriteNumber, JavaSpellings) {
  EXPECT_EQ(java({'g'}, 1.5), "1.50000");
  EXPECT_EQ(java({'g'}, 0), "0.00000");
  EXPECT_EQ(java({'g'}, 999999.5), "1.00000e+06");
  EXPECT_EQ(java({'f', Conversion::Plus, 5}, -NAN), "  NaN");
  EXPECT_EQ(java({'f', Conversion::Zero, 10}, -INFINITY), " -Infinity");
  EXPECT_EQ(write({'x', Conversion::Alternate, 0, -1, PrintfStyle::Java},
                  uint64_t{0}),
            "0x0");
}

TEST(StringWidth, CountsBytesOrUtf16Units) {
  EXPECT_EQ(displayWidth("aé€😀", PrintfStyle::C), 10U);
  EXPECT_EQ(displayWidth("aé€😀", PrintfStyle::Java), 5U);
  EXPECT_EQ(displayWidth("\x80z\xe2", PrintfStyle::Java), 2U);
}

TEST(StringWidth, TruncatesToPrecision) {
  auto cut = [](int16_t precision, PrintfStyle style) {
    return truncateToPrecision("é😀z", {'s', 0, 0, precision, style});
  };
  EXPECT_EQ(cut(-1, PrintfStyle::C), "é😀z");
  EXPECT_EQ(cut(1, PrintfStyle::C), "\xc3");
  EXPECT_EQ(cut(50, PrintfStyle::C), "é😀z");
  EXPECT_EQ(cut(0, PrintfStyle::Java), "");
  EXPECT_EQ(cut(2, PrintfStyle::Java), "é");
  EXPECT_EQ(cut(3, PrintfStyle::Java), "é😀");
}

} // namespace
} // namespace tracegen::test
