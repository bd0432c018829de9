// Spells a record's meaning for people.

#ifndef TRACEGEN_MODEL_SPELLMEANING_H
#define TRACEGEN_MODEL_SPELLMEANING_H

#include "tracegen/Meaning.h"

#include "llvm/ADT/STLFunctionalExtras.h"

#include <string>
#include <vector>

namespace tracegen::model {

struct MeaningItem {
  std::string_view label;
  /// Empty if the label says it all.
  std::string text;
};

using Speller = llvm::function_ref<std::string(const std::string &)>;

/// `code` spells a path or a piece of text, and `link` a record's name.
std::vector<MeaningItem> describeMeaning(const Meaning &meaning, Speller code,
                                         Speller link);

/// "ms", or "units of 0.01 s".
std::string unitOf(double scale, bool isTime);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_SPELLMEANING_H
