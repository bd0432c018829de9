#include "Values/LoosePairs.h"

#include "Values/PairSyntax.h"

namespace tracegen {

const char *LoosePairs::scanDeclared(const PairsInfo &pairs, const PairKey &key,
                                     const char *p, const char *end,
                                     VersionSet &versions, void *record) {
  // Best first: a form of these versions, spelt canonically.
  for (bool anyVersion : {false, true}) {
    for (auto scanValue :
         {scanPairValue<Mode::Canonical>, scanPairValue<Mode::Loose>}) {
      for (const PairForm &form : key.forms) {
        if (((form.versions & versions) == 0) != anyVersion ||
            at<bool>(record, form.presentOffset))
          continue;
        const char *after = scanValue(pairs, key, form, p, end, record);
        if (!after)
          continue;
        at<bool>(record, form.presentOffset) = true;
        if (!anyVersion)
          versions &= form.versions;
        values.push_back(
            between(p + form.before.size(), after - form.after.size()));
        return after;
      }
    }
  }
  return nullptr;
}

const char *LoosePairs::scanExtra(const PairsInfo &pairs, std::string_view name,
                                  const char *p, const char *end) {
  // JSON could not hold one key twice.
  if (extras.size() == maxExtraPairs ||
      std::any_of(extras.begin(), extras.end(),
                  [&](const ExtraPair &extra) { return extra.key == name; }))
    return nullptr;
  const char *start = p;
  if (p != end && *p == '"') {
    const char *closing = findAny(p + 1, end, '"', '\n');
    if (closing != end && *closing == '"')
      p = closing;
  }
  p = endOfBareText(pairs, p, end);
  values.push_back(between(start, p));
  extras.push_back(readExtraValue(values.back()));
  extras.back().key = name;
  return p;
}

const char *LoosePairs::scan(const PairsInfo &pairs, const char *p,
                             const char *end, VersionSet &versions,
                             void *record) {
  keys.clear();
  values.clear();
  extras.clear();
  const char *begin = p;
  const PairKey *key = nullptr;
  while (true) {
    const char *start = p;
    bool glued = key && key->precedesGlued && p != end && isLetter(*p);
    if (!keys.empty() && !glued &&
        !matchLoosely(pairs.separator, begin, start, end))
      break;
    std::string_view name;
    const char *value = scanKey(pairs, start, end, name);
    if (!value)
      break;
    keys.push_back(name);
    key = findKey(pairs, name);
    p = key ? scanDeclared(pairs, *key, value, end, versions, record) : nullptr;
    if (!p)
      p = scanExtra(pairs, name, value, end);
    if (!p)
      return nullptr;
  }
  return keys.size() > extras.size() ? p : nullptr;
}

} // namespace tracegen
