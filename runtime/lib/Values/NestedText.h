// Steps over the brackets and the escapes within a string.

#ifndef TRACEGEN_LIB_VALUES_NESTEDTEXT_H
#define TRACEGEN_LIB_VALUES_NESTEDTEXT_H

#include "tracegen/Steps.h"

namespace tracegen {

/// Returns the first `closer` that is not escaped, or `end` if there is none.
/// Returns null if the last byte is an escape.
const char *findCloser(const char *p, const char *end, char closer,
                       char escape);

/// Passes one plain byte, or one group in brackets or quotes. Returns null if
/// there is none, as at a closing bracket or a group that is never closed.
const char *passBalanced(const TextNesting &nesting, const char *p,
                         const char *end);

/// Whether a string of this nesting can be all of `text`.
bool isWellNested(const TextNesting &nesting, std::string_view text);

} // namespace tracegen

#endif // TRACEGEN_LIB_VALUES_NESTEDTEXT_H
