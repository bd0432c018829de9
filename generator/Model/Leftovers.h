// Finds what is left of a printf string that was pasted into a format.

#ifndef TRACEGEN_MODEL_LEFTOVERS_H
#define TRACEGEN_MODEL_LEFTOVERS_H

#include "Syntax/Format.h"

namespace tracegen::model {

/// Warns of a conversion outside a hole, and of `%%`.
void warnOfLeftovers(const syntax::Format &format, PrintfStyle style,
                     Diagnostics &diagnostics);

/// Warns of a `\n` that ends a line's only line.
void warnOfFinalBreak(const syntax::String &format, Diagnostics &diagnostics);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_LEFTOVERS_H
