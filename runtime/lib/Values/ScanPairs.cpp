#include "tracegen/detail/ScanPairs.h"

#include "Values/PairSyntax.h"

namespace tracegen {

/// Returns those of `versions` that print `key` somewhere after `previous`, and
/// with a separator before it.
static VersionSet versionsInOrder(const PairsInfo &pairs,
                                  const PairKey *previous, const PairKey &key,
                                  VersionSet versions) {
  VersionSet ordered = 0;
  for (unsigned version = 0; version < pairs.sequences.size(); ++version) {
    if ((versions & onlyVersion(version)) == 0)
      continue;
    bool passed = previous == nullptr;
    for (uint16_t index : pairs.sequences[version]) {
      const PairForm &form = pairs.forms[index];
      if (&pairs.keys[form.key] == &key) {
        if (passed && !(previous && form.glued))
          ordered |= onlyVersion(version);
        break;
      }
      passed |= &pairs.keys[form.key] == previous;
    }
  }
  return ordered;
}

const char *scanValueOf(const PairsInfo &pairs, const PairKey &key,
                        const char *p, const char *end, VersionSet &versions,
                        void *record) {
  for (const PairForm *form = key.forms.begin(); form != key.forms.end();
       ++form) {
    if ((form->versions & versions) == 0)
      continue;
    const char *after =
        scanPairValue<Mode::Canonical>(pairs, key, *form, p, end, record);
    if (!after)
      continue;
    at<bool>(record, form->presentOffset) = true;
    VersionSet fitting = form->versions;
    if ((versions & ~fitting) != 0) [[unlikely]] {
      // Two conversions can agree on a value, as `%g` and `%.0f` do on 12.
      alignas(8) char scratch[sizeof(std::string_view)];
      for (const PairForm *other = form + 1; other != key.forms.end();
           ++other) {
        PairForm unstored = *other;
        unstored.offset = 0;
        if ((other->versions & versions) != 0 && other->field == form->field &&
            other->before == form->before &&
            scanPairValue<Mode::Canonical>(pairs, key, unstored, p, end,
                                           scratch) == after)
          fitting |= other->versions;
      }
    }
    versions &= fitting;
    return after;
  }
  return nullptr;
}

const char *scanPairs(const PairsInfo &pairs, const char *p, const char *end,
                      VersionSet &versions, void *record,
                      const PairKey *previous) {
  if (previous && !endsPair(pairs, *previous, p, end))
    return nullptr;
  Span<PairLink> links = previous ? previous->next : pairs.first;
  while (true) {
    const PairKey *key = nullptr;
    for (const PairLink &link : links) {
      if ((link.versions & versions) != 0 && hasPrefix(p, end, link.text)) {
        key = &pairs.keys[link.key];
        versions &= link.versions;
        p += link.text.size();
        break;
      }
    }
    if (!key) {
      // The list ends here, or has left out some keys.
      const char *start = p;
      std::string_view name;
      if ((previous && !matchLoosely(pairs.separator, p, start, end)) ||
          !scanKey(pairs, start, end, name))
        break;
      key = findKey(pairs, name);
      std::string_view separator = previous ? pairs.separator : "";
      const char *assign = name.data() + name.size() + pairs.quote.size();
      if (!key || between(p, start) != separator ||
          !hasPrefix(assign, end, pairs.assign))
        return nullptr;
      versions = versionsInOrder(pairs, previous, *key, versions);
      p = assign + pairs.assign.size();
    }
    p = scanValueOf(pairs, *key, p, end, versions, record);
    if (!p)
      return nullptr;
    previous = key;
    links = key->next;
  }
  return previous ? p : nullptr;
}

void clearPairs(const PairsInfo &pairs, void *record) {
  for (const PairForm &form : pairs.forms)
    at<bool>(record, form.presentOffset) = false;
}

} // namespace tracegen
