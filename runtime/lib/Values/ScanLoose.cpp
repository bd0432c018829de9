// Reads any spelling of a number.

#include "tracegen/detail/ScanNumber.h"

#include "Support/Blanks.h"
#include "Values/NumberValue.h"
#include "tracegen/detail/NumberSyntax.h"

namespace tracegen {

template <typename T>
static const char *scan(const char *p, const char *end, Conversion conversion,
                        T &value) {
  const char *stop =
      NumberSyntax(conversion, NumberSyntax::Spellings::Loose).scan(p, end);
  return stop && convertNumber(between(p, stop), conversion, value) ? stop
                                                                    : nullptr;
}

const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      int64_t &value) {
  return scan(p, end, conversion, value);
}

const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      uint64_t &value) {
  return scan(p, end, conversion, value);
}

const char *scanLoose(const char *p, const char *end, Conversion conversion,
                      double &value) {
  return scan(p, end, conversion, value);
}

} // namespace tracegen
