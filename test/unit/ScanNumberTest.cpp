#include "tracegen/detail/ScanNumber.h"
#include "tracegen/detail/NumberSyntax.h"
#include "tracegen/detail/ScanDigits.h"

#include "GuardedPage.h"
#include "NumberSamples.h"

#include <cstdlib>
#include <gtest/gtest.h>
#include <optional>

namespace tracegen::test {
namespace {

constexpr int rounds = 40000;

/// A value and the number of bytes that it was read from.
template <typename T>
using Scan = std::optional<std::pair<T, size_t>>;

template <typename T>
Scan<T> read(T value, size_t size) {
  return std::pair(value, size);
}

class ScanNumber : public testing::Test {
protected:
  template <typename T>
  Scan<T> canonical(Conversion conversion, std::string_view text) {
    return scan<T>(scanCanonical, conversion, text);
  }

  template <typename T>
  Scan<T> loose(Conversion conversion, std::string_view text) {
    return scan<T>(scanLoose, conversion, text);
  }

  Conversion anyStyle(std::string_view letters) {
    Conversion conversion = samples.conversion(letters);
    if (samples.below(4) == 0)
      conversion.style = PrintfStyle::Java;
    return conversion;
  }

  /// `text`, and sometimes more of the line.
  std::string inLine(const std::string &text) {
    return samples.below(2) == 0 ? text : text + "; 12345678 and so on";
  }

  /// What printf prints, each of the conversion's syntaxes takes whole.
  static void checkInSyntax(Conversion conversion, std::string text) {
    std::erase(text, ' ');
    using Spellings = NumberSyntax::Spellings;
    for (Spellings spellings :
         {Spellings::Printed, Spellings::Loose, Spellings::Outline}) {
      NumberSyntax syntax(conversion, spellings);
      ASSERT_TRUE(syntax.accepts(syntax.after(text)))
          << spell(conversion) << " of " << text;
    }
  }

  /// After a random edit, what is still accepted must print as itself.
  template <typename T>
  void checkEdited(Conversion conversion, std::string text) {
    constexpr std::string_view bytes = "0019 -+.,aAxe\xb9";
    text.replace(samples.below(text.size() + 1), samples.below(2),
                 samples.below(2), bytes[samples.below(bytes.size())]);
    text = inLine(text);
    Scan<T> result = canonical<T>(conversion, text);
    if (!result)
      return;
    auto [value, size] = *result;
    ASSERT_EQ(text.substr(0, size), written(conversion, value))
        << spell(conversion);
    checkInSyntax(conversion, text.substr(0, size));
    if (size > 0 && detail::isDigit(text[size - 1])) {
      ASSERT_FALSE(detail::isDigit(text[size])) << spell(conversion) << text;
    }
  }

  template <typename T>
  void checkInteger(Conversion conversion, T value) {
    std::string text = written(conversion, value);
    ASSERT_EQ(canonical<T>(conversion, inLine(text)), read(value, text.size()))
        << spell(conversion) << " of " << text;
    checkInSyntax(conversion, text);
    checkEdited<T>(conversion, text);
  }

  NumberSamples samples;
  GuardedPage page;

private:
  template <typename T>
  Scan<T> scan(const char *scanner(const char *, const char *, Conversion, T &),
               Conversion conversion, std::string_view text) {
    const char *start = page.placeLast(text);
    T value{};
    const char *stop = scanner(start, page.end(), conversion, value);
    if (stop == nullptr)
      return std::nullopt;
    return read(value, static_cast<size_t>(stop - start));
  }
};

TEST_F(ScanNumber, ReadsWrittenIntegers) {
  for (int round = 0; round < rounds && !HasFailure(); ++round) {
    checkInteger(anyStyle("d"), samples.signedInteger());
    checkInteger(anyStyle("uoxXp"), samples.integer());
  }
}

TEST_F(ScanNumber, ReadsWrittenFloatsAsStrtod) {
  for (int round = 0; round < 2 * rounds && !HasFailure(); ++round) {
    Conversion conversion = anyStyle("fffeg");
    std::string text = written(conversion, samples.real());
    checkInSyntax(conversion, text);
    double expected = std::strtod(text.c_str(), nullptr);
    Scan<double> result = canonical<double>(conversion, inLine(text));
    // Rounding can leave the range of a double, or land nearer to another.
    if (written(conversion, expected) != text)
      continue;
    ASSERT_TRUE(result) << spell(conversion) << " of " << text;
    ASSERT_EQ(std::bit_cast<uint64_t>(result->first),
              std::bit_cast<uint64_t>(expected))
        << text;
    ASSERT_EQ(result->second, text.size());
    checkEdited<double>(conversion, text);
  }
}

TEST_F(ScanNumber, ReadsOnlyTheDecimalsThatDigitsAsksFor) {
  constexpr Conversion millis = {.letter = 'f', .precision = 3, .digits = 2};
  for (int micros = 0; micros < rounds && !HasFailure(); ++micros) {
    std::string text = written(millis, micros / 1000.0);
    ASSERT_EQ(canonical<double>(millis, inLine(text)),
              read(std::strtod(text.c_str(), nullptr), text.size()));
    checkEdited<double>(millis, text);
  }
  for (const char *text : {"1", "12.5", "0.0", "0.5", "1.25", "012", "0.0015"})
    EXPECT_FALSE(canonical<double>(millis, text)) << text;
}

TEST_F(ScanNumber, CanonicalRefusesOtherSpellings) {
  for (const char *text : {"", "-", "-0", "+1", "01", " 1",
                           "9223372036854775808", "-9223372036854775809"})
    EXPECT_FALSE(canonical<int64_t>({'d'}, text)) << text;
  for (const char *text : {"18446744073709551616", "36893488147419103233"})
    EXPECT_FALSE(canonical<uint64_t>({'u'}, text)) << text;
  for (const char *text : {"0x0", "0x01", "0xA", "0x", "0x10000000000000001"})
    EXPECT_FALSE(canonical<uint64_t>({'p'}, text)) << text;
  for (const char *text : {"1", "1.", "1.2", "1.234", ".12", "01.23", "1,23",
                           "NaN", "9007199254740993.00"})
    EXPECT_FALSE(canonical<double>({'f', 0, 0, 2}, text)) << text;
}

TEST_F(ScanNumber, CanonicalTakesExactlyItsPadding) {
  EXPECT_EQ(canonical<int64_t>({'d', Conversion::Left, 4}, "12    5"),
            read<int64_t>(12, 4));
  EXPECT_EQ(canonical<int64_t>({'d', Conversion::Left, 4}, "12  5"),
            read<int64_t>(12, 4));
  EXPECT_FALSE(canonical<int64_t>({'d', Conversion::Left, 4}, "12 5"));
  EXPECT_FALSE(canonical<int64_t>({'d', 0, 4}, "   12"));
  EXPECT_FALSE(canonical<int64_t>({'d', 0, 4}, " 12"));
  EXPECT_EQ(canonical<uint64_t>({'x'}, "1fA"), read<uint64_t>(0x1f, 2));
}

TEST_F(ScanNumber, LooseIntegers) {
  EXPECT_EQ(loose<int64_t>({'d'}, "+007 "), read<int64_t>(7, 4));
  EXPECT_EQ(loose<int64_t>({'d'}, "-0009223372036854775808"),
            read<int64_t>(INT64_MIN, 23));
  for (const char *text : {"", "+", " 1", "+-1", "9223372036854775808"})
    EXPECT_FALSE(loose<int64_t>({'d'}, text)) << text;
  EXPECT_FALSE(loose<uint64_t>({'u'}, "-1"));
  EXPECT_FALSE(loose<uint64_t>({'u'}, "18446744073709551616"));
  EXPECT_EQ(loose<uint64_t>({'x'}, "00aBg"), read<uint64_t>(0xab, 4));
  EXPECT_FALSE(loose<uint64_t>({'x', Conversion::Alternate}, "add"));
}

TEST_F(ScanNumber, LoosePointers) {
  for (std::string_view text : {"(nil)", "0x0", "00000000"})
    EXPECT_EQ(loose<uint64_t>({'p'}, text), read<uint64_t>(0, text.size()));
  for (std::string_view text :
       {"40A636D0", "0000000040A636D0", "0x00000000000040a636d0"})
    EXPECT_EQ(loose<uint64_t>({'p'}, text),
              read<uint64_t>(0x40a636d0, text.size()));
  for (const char *text : {"0x", "face", "040A636D0", "0x10000000000000000"})
    EXPECT_FALSE(loose<uint64_t>({'p'}, text)) << text;
}

TEST_F(ScanNumber, LooseFloats) {
  constexpr Conversion tenths = {'f', 0, 0, 1};
  EXPECT_EQ(loose<double>(tenths, "+01.250s"), read(1.25, 7));
  EXPECT_EQ(loose<double>(tenths, "1e+007"), read(1e7, 6));
  EXPECT_EQ(loose<double>(tenths, "3 e"), read(3.0, 1));
  EXPECT_EQ(loose<double>(tenths, "3e+"), read(3.0, 1));
  EXPECT_EQ(loose<double>(tenths, "3."), read(3.0, 1));
  EXPECT_EQ(loose<double>(tenths, "-Infinity,"), read(-HUGE_VAL, 9));
  for (const char *text : {"", ".5", "-", "info", "nano", "1e999", "1e-999"})
    EXPECT_FALSE(loose<double>(tenths, text)) << text;
}

TEST_F(ScanNumber, DecimalComma) {
  EXPECT_EQ(loose<double>({'f', 0, 0, 1}, "1,5"), read(1.5, 3));
  EXPECT_EQ(loose<double>({'f', 0, 0, 1}, "1, 5"), read(1.0, 1));
  EXPECT_EQ(loose<double>({'f', 0, 0, 1}, "1,234"), read(1.0, 1));
  EXPECT_EQ(loose<double>({'f', 0, 0, 0}, "1,234"), read(1.0, 1));
  EXPECT_EQ(loose<double>({'f', 0, 0, 1}, "1,2345"), read(1.2345, 6));
  EXPECT_EQ(loose<double>({'e'}, "1,25e+02"), read(125.0, 8));
}

TEST_F(ScanNumber, LooseFloatsAsStrtod) {
  for (int round = 0; round < rounds; ++round) {
    Conversion conversion = samples.conversion("ffeg");
    conversion.flags &= Conversion::Plus;
    conversion.width = 0;
    double value = samples.real();
    std::string text = written(conversion, value);
    double expected = std::strtod(text.c_str(), nullptr);
    if (!std::isfinite(expected))
      continue;
    ASSERT_EQ(loose<double>({'f'}, inLine(text)), read(expected, text.size()))
        << text;
  }
}

} // namespace
} // namespace tracegen::test
