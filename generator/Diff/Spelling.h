// A type's format in one version, as text that can be compared.

#ifndef TRACEGEN_DIFF_SPELLING_H
#define TRACEGEN_DIFF_SPELLING_H

#include "Model/Model.h"

#include <map>

namespace tracegen::diff {

struct Spelling {
  std::string format;
  /// What `format` does not show of a field: its pair, its rule or its list.
  std::map<std::string, std::string> fields;
  /// The fields that pairs fill, in the order printed.
  std::vector<std::string> pairOrder;
};

Spelling spellingIn(const model::Type &type, VersionSet version,
                    const model::Dialect &dialect);

} // namespace tracegen::diff

#endif // TRACEGEN_DIFF_SPELLING_H
