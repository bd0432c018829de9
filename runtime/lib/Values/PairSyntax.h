// The pieces of a `key=value` list, shared by its readers and its printer.

#ifndef TRACEGEN_LIB_VALUES_PAIRSYNTAX_H
#define TRACEGEN_LIB_VALUES_PAIRSYNTAX_H

#include "Support/Blanks.h"
#include "tracegen/Record.h"
#include "tracegen/Steps.h"
#include "tracegen/detail/ScanShortNumber.h"

namespace tracegen {

/// Reads a key, its quotes and its assignment. Returns where the value starts.
const char *scanKey(const PairsInfo &pairs, const char *p, const char *end,
                    std::string_view &name);

/// Returns null for an undeclared key.
const PairKey *findKey(const PairsInfo &pairs, std::string_view name);

/// Returns where text with no quotes around it ends.
const char *endOfBareText(const PairsInfo &pairs, const char *p,
                          const char *end);

/// Returns where a string value that starts at `p` ends.
const char *endOfPairText(const PairsInfo &pairs, const PairForm &form,
                          const char *p, const char *end);

/// Reads the whole of `spelling` as an undeclared key's value.
ExtraPair readExtraValue(std::string_view spelling);

template <Mode M, typename T>
TRACEGEN_FOLD const char *scanNumber(const char *p, const char *end,
                                     Conversion conversion, T &value) {
  if constexpr (M == Mode::Loose)
    return scanLoose(p, end, conversion, value);
  // The rest of the line is slack enough, if it is long.
  return static_cast<size_t>(end - p) >= lineSlack
             ? scanShortNumber(p, end, conversion, value)
             : scanCanonical(p, end, conversion, value);
}

inline bool endsPair(const PairsInfo &pairs, const PairKey &key, const char *p,
                     const char *end) {
  return p == end || pairs.stops.contains(*p) ||
         (key.precedesGlued && isLetter(*p));
}

/// Reads a value with the text around it into `record`, without marking it
/// present. Returns null unless the pair ends there.
template <Mode M>
[[gnu::always_inline]] inline const char *
scanPairValue(const PairsInfo &pairs, const PairKey &key, const PairForm &form,
              const char *p, const char *end, void *record) {
  if (!form.before.empty()) {
    if (!hasPrefix(p, end, form.before))
      return nullptr;
    p += form.before.size();
  }
  Conversion conversion = form.conversion;
  switch (conversion.kind()) {
  case ValueKind::Float:
    p = scanNumber<M>(p, end, conversion, at<double>(record, form.offset));
    break;
  case ValueKind::Signed:
    p = scanNumber<M>(p, end, conversion, at<int64_t>(record, form.offset));
    break;
  case ValueKind::Bool:
    p = scanBoolean(p, end, at<bool>(record, form.offset));
    break;
  case ValueKind::String: {
    const char *start = p;
    p = endOfPairText(pairs, form, p, end);
    if (p)
      at<std::string_view>(record, form.offset) = between(start, p);
    break;
  }
  default:
    p = scanNumber<M>(p, end, conversion, at<uint64_t>(record, form.offset));
  }
  if (!p)
    return nullptr;
  if (!form.after.empty()) {
    if (!hasPrefix(p, end, form.after))
      return nullptr;
    p += form.after.size();
  }
  return endsPair(pairs, key, p, end) ? p : nullptr;
}

} // namespace tracegen

#endif // TRACEGEN_LIB_VALUES_PAIRSYNTAX_H
