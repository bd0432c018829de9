// Lowers a Pairs element to a graph of which key can follow which.

#include "Lower/Steps.h"

#include "llvm/ADT/STLExtras.h"

#include <map>

namespace tracegen {
namespace {

class PairsBuilder {
public:
  PairsBuilder(const model::Element &element, VersionSet reach, Arena &arena)
      : element(element), reach(reach), arena(arena) {
    for (const model::Pair &pair : element.pairs)
      byKey[pair.key].push_back(&pair);
  }

  /// Merges the pairs that spell a key alike into one form.
  void addForms(llvm::function_ref<FieldPlace(const model::Field &)> placeOf) {
    std::map<const model::Field *, uint16_t> fieldNumbers;
    for (const auto &[name, pairs] : byKey) {
      size_t first = forms.size();
      for (const model::Pair *pair : pairs) {
        FieldPlace place = placeOf(*pair->field);
        auto same = std::find_if(forms.begin() + static_cast<ptrdiff_t>(first),
                                 forms.end(), [&](const PairForm &form) {
                                   return form.offset == place.offset &&
                                          form.conversion == pair->conversion &&
                                          form.before == pair->before &&
                                          form.after == pair->after &&
                                          form.glued == pair->glued;
                                 });
        formOf[pair] = same - forms.begin();
        if (same != forms.end()) {
          same->versions |= pair->versions;
          continue;
        }
        uint16_t field = fieldNumbers.emplace(pair->field, fieldNumbers.size())
                             .first->second;
        forms.push_back({static_cast<uint16_t>(keys.size()), field,
                         place.offset, place.presentOffset, pair->versions,
                         pair->conversion, place.path, pair->before,
                         pair->after, pair->glued, place.varies});
      }
      keys.push_back({name, {nullptr, forms.size() - first}});
    }
  }

  void addSequences(size_t versionCount) {
    sequences.resize(versionCount);
    ranks.resize(versionCount, std::vector<size_t>(keys.size(), absent));
    for (unsigned version = 0; version < versionCount; ++version) {
      for (const model::Pair &pair : element.pairs) {
        if ((pair.versions & onlyVersion(version)) == 0)
          continue;
        ranks[version][forms[formOf[&pair]].key] = sequences[version].size();
        sequences[version].push_back(formOf[&pair]);
      }
    }
  }

  PairsInfo finish() {
    PairsInfo info{.forms = arena.copy(forms),
                   .first = linksFrom(absent),
                   .separator = element.separator,
                   .assign = element.assign,
                   .quote = element.quote};
    const PairForm *nextForm = info.forms.data();
    for (size_t index = 0; index < keys.size(); ++index) {
      PairKey &key = keys[index];
      key.forms = {nextForm, key.forms.size()};
      nextForm += key.forms.size();
      key.next = linksFrom(index);
    }
    info.keys = arena.copy(keys);
    std::vector<Span<uint16_t>> stored;
    stored.reserve(sequences.size());
    for (const std::vector<uint16_t> &sequence : sequences)
      stored.push_back(arena.copy(sequence));
    info.sequences = arena.copy(stored);
    for (const PairForm &form : forms)
      info.extent = std::max(info.extent, form.presentOffset + 1);
    return info;
  }

private:
  static constexpr size_t absent = SIZE_MAX;

  /// Returns the versions that have `to` after `from`, glued or not.
  VersionSet versionsInOrder(size_t from, size_t to, bool glued) const {
    VersionSet versions = 0;
    for (unsigned version = 0; version < ranks.size(); ++version) {
      size_t rank = ranks[version][to];
      if (rank != absent &&
          (from == absent || (ranks[version][from] < rank &&
                              forms[sequences[version][rank]].glued == glued)))
        versions |= onlyVersion(version);
    }
    return versions;
  }

  /// Links a key, or the list's start, to what some version prints next.
  Span<PairLink> linksFrom(size_t from) {
    std::vector<PairLink> links;
    for (size_t version = sequences.size(); version-- > 0;) {
      size_t rank = from == absent ? 0 : ranks[version][from] + 1;
      if ((reach & onlyVersion(version)) == 0 ||
          (from != absent && rank == 0) || rank == sequences[version].size())
        continue;
      const PairForm &form = forms[sequences[version][rank]];
      bool glued = from != absent && form.glued;
      if (glued)
        keys[from].precedesGlued = true;
      std::string text = (from == absent || glued ? "" : element.separator) +
                         element.quote + std::string(keys[form.key].name) +
                         element.quote + element.assign;
      if (llvm::none_of(
              links, [&](const PairLink &link) { return link.text == text; }))
        links.push_back({arena.copy(text), form.key,
                         versionsInOrder(from, form.key, glued)});
    }
    return arena.copy(links);
  }

  const model::Element &element;
  VersionSet reach;
  Arena &arena;
  std::map<std::string_view, std::vector<const model::Pair *>> byKey;
  std::map<const model::Pair *, uint16_t> formOf;
  std::vector<PairKey> keys;
  std::vector<PairForm> forms;
  /// By version: its forms in order, and each key's place among them.
  std::vector<std::vector<uint16_t>> sequences;
  std::vector<std::vector<size_t>> ranks;
};

} // namespace

PairsInfo lowerPairs(const model::Element &element, VersionSet reach,
                     const model::Dialect &dialect,
                     llvm::function_ref<FieldPlace(const model::Field &)> place,
                     Arena &arena) {
  PairsBuilder builder(element, reach, arena);
  builder.addForms(place);
  builder.addSequences(newestVersion(dialect.allVersions()) + 1);
  return builder.finish();
}

} // namespace tracegen
