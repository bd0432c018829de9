// Compares ScanShortNumber.h, as the including file builds it, with
// scanCanonical.

#ifndef TRACEGEN_TEST_SCANSHORTNUMBERCHECKS_H
#define TRACEGEN_TEST_SCANSHORTNUMBERCHECKS_H

#include "tracegen/Descriptor.h"
#include "tracegen/detail/ScanShortNumber.h"

#include "GuardedPage.h"
#include "NumberSamples.h"

#include <gtest/gtest.h>

namespace tracegen::test {

/// Returns whether the text is a number.
template <typename T>
static bool checkShortNumber(Conversion conversion, const std::string &text,
                             const GuardedPage &page) {
  const char *p = page.placeLast(text + '\n' + std::string(lineSlack - 1, '1'));
  const char *end = p + text.size();
  T found{};
  T expected{};
  const char *stop = scanCanonical(p, end, conversion, expected);
  EXPECT_EQ(
      static_cast<const void *>(scanShortNumber(p, end, conversion, found)),
      stop)
      << spell(conversion) << " on '" << text << "'";
  if (stop) {
    EXPECT_EQ(std::bit_cast<uint64_t>(found), std::bit_cast<uint64_t>(expected))
        << spell(conversion) << " on '" << text << "'";
  }
  return stop != nullptr;
}

static void checkRandomShortNumbers() {
  constexpr int rounds = 200000;
  NumberSamples samples;
  GuardedPage page;
  int numbers = 0;
  auto check = [&](std::string_view letters, auto value) {
    Conversion conversion;
    do
      conversion = samples.conversion(letters);
    while (!short_number::covers(conversion));
    constexpr std::string_view bytes = "0019  -+.,aAfxe(n\xb9";
    std::string text = written(conversion, value);
    for (uint64_t edits = samples.below(3); edits > 0; --edits)
      text.replace(samples.below(text.size() + 1), samples.below(2),
                   samples.below(2), bytes[samples.below(bytes.size())]);
    numbers += checkShortNumber<decltype(value)>(conversion, text, page);
  };
  for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
    check("d", samples.signedInteger());
    check("uxp", samples.integer());
    check("f", samples.real());
  }
  EXPECT_GT(numbers, rounds);
}

} // namespace tracegen::test

#endif // TRACEGEN_TEST_SCANSHORTNUMBERCHECKS_H
