// Flattens a line's format into steps. Private to Lower/.

#ifndef TRACEGEN_LOWER_STEPS_H
#define TRACEGEN_LOWER_STEPS_H

#include "Lower/Tables.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen {

struct LoweredSteps {
  std::vector<Step> steps;
  std::vector<StepOrigin> origins;
};

/// `tables` must already have the line's types.
LoweredSteps lowerSteps(const model::Type &line, const model::Dialect &dialect,
                        const Tables &tables, Arena &arena);

/// Where a field lies in its record or list element, and what it is called.
struct FieldPlace {
  uint32_t offset = 0;
  uint32_t presentOffset = 0;
  std::string_view path;
  bool varies = false;
};

/// Builds the tables of a Pairs element for the versions in `reach`, but for
/// the bytes that end a value.
PairsInfo lowerPairs(const model::Element &element, VersionSet reach,
                     const model::Dialect &dialect,
                     llvm::function_ref<FieldPlace(const model::Field &)> place,
                     Arena &arena);

} // namespace tracegen

#endif // TRACEGEN_LOWER_STEPS_H
