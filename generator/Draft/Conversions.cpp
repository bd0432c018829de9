#include "Draft/Conversions.h"

#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <fmt/core.h>

namespace tracegen::draft {
namespace {

using Numbers = std::vector<std::string_view>;

bool anyHas(const Numbers &numbers, std::string_view bytes) {
  return std::ranges::any_of(numbers, [&](std::string_view number) {
    return number.find_first_of(bytes) != std::string_view::npos;
  });
}

/// The flag and width that give the leading zeros, if any number has them.
std::string zeroPadding(const Numbers &numbers) {
  for (std::string_view number : numbers)
    if (number.size() > 1 && number[0] == '0' && number[1] != '.')
      return fmt::format("0{}", number.size());
  return "";
}

std::optional<NumberFormat> chooseHex(Numbers numbers) {
  bool hasPrefix = numbers.front().starts_with("0x");
  for (std::string_view &number : numbers) {
    number.remove_prefix(hasPrefix ? 2 : 0);
    if (number.size() > 16 || !std::ranges::all_of(number, llvm::isHexDigit))
      return std::nullopt;
  }
  std::string padding = zeroPadding(numbers);
  bool isUpper = anyHas(numbers, "ABCDEF");
  if (hasPrefix && padding.empty() && !isUpper)
    return NumberFormat{"", "%p"};
  return NumberFormat{hasPrefix ? "0x" : "",
                      "%" + padding + (isUpper ? "X" : "x")};
}

size_t decimalsOf(std::string_view number) {
  size_t point = number.find('.');
  return point == std::string_view::npos
             ? 0
             : std::min(number.find('e'), number.size()) - point - 1;
}

size_t significantDigitsOf(std::string_view number) {
  number.remove_prefix(
      std::min(number.find_first_of("123456789"), number.size()));
  return std::ranges::count_if(number, llvm::isDigit);
}

std::string chooseFraction(const Numbers &numbers) {
  constexpr size_t mostDecimals = 100;
  auto [fewest, most] = std::ranges::minmax(numbers, {}, decimalsOf);
  size_t decimals = std::min(decimalsOf(most), mostDecimals);
  if (std::ranges::all_of(numbers, [](std::string_view number) {
        return number.find('e') != std::string_view::npos;
      }))
    return fmt::format(".{}e", decimals);
  if (decimalsOf(fewest) == decimals)
    return fmt::format("{}.{}f", zeroPadding(numbers), decimals);

  size_t digits = 0;
  bool keepsZeros = false;
  for (std::string_view number : numbers) {
    if (decimalsOf(number) != 0) {
      digits = std::max(digits, significantDigitsOf(number));
      keepsZeros |= number.ends_with('0');
    }
  }
  bool showsDigits = std::ranges::all_of(numbers, [&](std::string_view number) {
    size_t shown = significantDigitsOf(number);
    return shown == 0 || shown >= digits || decimalsOf(number) == decimals;
  });
  if (showsDigits && digits > 0 && digits <= 4)
    return fmt::format(".{}f digits {}", std::max<size_t>(decimals, 3), digits);
  if (!keepsZeros && !anyHas(numbers, ","))
    return digits <= 6 ? "g" : ".15g";
  // More decimals than a format has are read, and kept as layout.
  return fmt::format(".{}f", decimalsOf(fewest));
}

} // namespace

std::optional<NumberFormat> chooseConversion(const Numbers &numbers) {
  if (std::ranges::any_of(numbers, [](std::string_view number) {
        return number.find_first_of("abcdefxABCDEF") != number.npos &&
               number.find('.') == number.npos;
      }))
    return chooseHex(numbers);

  std::string flags = anyHas(numbers, ",") ? "%," : "%";
  if (std::ranges::any_of(numbers, [](auto text) { return text[0] == '+'; }))
    flags += '+';
  if (anyHas(numbers, "."))
    return NumberFormat{"", flags + chooseFraction(numbers)};

  bool fitsSigned = true;
  bool fitsUnsigned = flags.back() != '+';
  for (std::string_view number : numbers) {
    std::string plain(number);
    std::erase_if(plain, [](char c) { return c == ',' || c == '+'; });
    int64_t asSigned = 0;
    uint64_t asUnsigned = 0;
    fitsSigned &= llvm::to_integer(plain, asSigned, 10);
    fitsUnsigned &= llvm::to_integer(plain, asUnsigned, 10);
  }
  if (!fitsSigned && !fitsUnsigned)
    return std::nullopt;
  if (!anyHas(numbers, ","))
    flags += zeroPadding(numbers);
  return NumberFormat{"", flags + (fitsSigned ? "d" : "u")};
}

} // namespace tracegen::draft
