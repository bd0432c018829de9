// Chooses the printf conversion that prints a column of numbers back.

#ifndef TRACEGEN_DRAFT_CONVERSIONS_H
#define TRACEGEN_DRAFT_CONVERSIONS_H

#include <optional>
#include <string>
#include <vector>

namespace tracegen::draft {

struct NumberFormat {
  /// Text before the hole: the `0x` of a padded address.
  std::string prefix;
  /// Such as `%.3f`, with any option.
  std::string conversion;
};

/// Returns nothing if no field of 64 bits can hold them all.
std::optional<NumberFormat>
chooseConversion(const std::vector<std::string_view> &numbers);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_CONVERSIONS_H
