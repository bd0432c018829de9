// Writes parts of the model the way a grammar does, for people to read.

#ifndef TRACEGEN_MODEL_SPELL_H
#define TRACEGEN_MODEL_SPELL_H

#include "Model/Model.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen::model {

/// Returns, for example, `-#`.
std::string spellFlags(const Conversion &conversion);

/// Returns, for example, `%-8.2f` or `%hhx`.
std::string spell(const Conversion &conversion,
                  syntax::Argument argument = syntax::Argument::Plain);

/// Returns the format with its splices written out. A list of pairs is shown as
/// `{key=value ...}`.
std::string spell(const Format &format, const Dialect &dialect);

/// Returns, for example, `rate=%.1f%%`. `list` is the Pairs that has the pair.
std::string spell(const Pair &pair, const Element &list);

/// Returns a block's `(seq ...)`.
std::string spellMembers(const Record &block);

/// Returns, for example, `[^0-9]`. A line break is not shown.
std::string spellClass(std::bitset<256> bytes);

/// Returns the rule, its spellings aside, as a Token's pattern.
std::string spellPattern(const TextRule &rule);
/// Spells each of its `never`.
std::vector<std::string> spellVetoes(const TextRule &rule);

/// Returns, for example, `3.1, 4.5 to 5.8, since 9.4`, or `all`.
std::string spellVersions(VersionSet versions, const Dialect &dialect);

/// Returns, for example, `list of float`. `nameOf` spells the names of defs.
std::string
spellType(const Type &type,
          llvm::function_ref<std::string(const Type &)> nameOf = nullptr);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_SPELL_H
