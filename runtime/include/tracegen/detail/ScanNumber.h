// Reads the numbers that WriteNumber.h writes, and their other spellings.
//
// A scanner returns the end of what it read, or null, and then `value` is
// unspecified. It never reads from `end` on, and fails on overflow.

#ifndef TRACEGEN_DETAIL_SCANNUMBER_H
#define TRACEGEN_DETAIL_SCANNUMBER_H

#include "tracegen/Conversion.h"

namespace tracegen {

/// Reads exactly what `writeNumber` prints for `value`, padding included. Fails
/// if another digit of the number's base and letter case follows it.
const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          int64_t &value);
const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          uint64_t &value);
const char *scanCanonical(const char *p, const char *end, Conversion conversion,
                          double &value);

/// Reads any spelling of a value, with all its digits and no blanks: a `+`,
/// leading zeros, either letter case; for `%p` also `0x0`, and 8 or 16 digits
/// with no `0x`, as Windows prints it. A grouped number may lack its commas.
///
/// A float may have any number of decimals and an exponent, or be nan or inf as
/// a whole word in C's or Java's spelling. A point is part of it only between
/// two digits. So is a comma, unless it could stand between thousands: `1,234`
/// is 1 and some text under any `%f` but `%.3f`.
const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      int64_t &value);
const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      uint64_t &value);
const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      double &value);

} // namespace tracegen

#endif // TRACEGEN_DETAIL_SCANNUMBER_H
