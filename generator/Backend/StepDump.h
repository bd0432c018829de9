// Shows the steps that each line is lowered to.

#ifndef TRACEGEN_BACKEND_STEPDUMP_H
#define TRACEGEN_BACKEND_STEPDUMP_H

#include "Grammar.h"

#include "llvm/Support/raw_ostream.h"

namespace tracegen {

void dumpSteps(const Grammar &grammar, llvm::raw_ostream &os);

} // namespace tracegen

#endif // TRACEGEN_BACKEND_STEPDUMP_H
