// The value of a number that NumberSyntax has accepted.

#ifndef TRACEGEN_LIB_VALUES_NUMBERVALUE_H
#define TRACEGEN_LIB_VALUES_NUMBERVALUE_H

#include "tracegen/Conversion.h"

namespace tracegen {

/// Each returns false if the value is out of its type's range.
bool convertNumber(std::string_view text, Conversion conversion,
                   int64_t &value);
bool convertNumber(std::string_view text, Conversion conversion,
                   uint64_t &value);
bool convertNumber(std::string_view text, Conversion conversion, double &value);

/// Whether the text has as many decimals as the conversion would print.
bool hasItsDecimals(std::string_view number, Conversion conversion);

} // namespace tracegen

#endif // TRACEGEN_LIB_VALUES_NUMBERVALUE_H
