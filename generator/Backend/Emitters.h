// The back ends that write a dialect's printer alone, for a VM to include.

#ifndef TRACEGEN_BACKEND_EMITTERS_H
#define TRACEGEN_BACKEND_EMITTERS_H

#include "Model/Model.h"
#include "Syntax/Diagnostics.h"

namespace tracegen::emitter {

struct Options {
  /// Indexes the dialect's versions.
  unsigned version = 0;
  std::string javaPackage;
};

void emitCppEmitter(const model::Dialect &dialect, const Options &options,
                    Diagnostics &diagnostics, llvm::raw_ostream &stream);

/// Reports the conversions of a Java dialect that C would print otherwise.
void emitCEmitter(const model::Dialect &dialect, const Options &options,
                  Diagnostics &diagnostics, llvm::raw_ostream &stream);

/// Reports the text that a Java string cannot hold.
void emitJavaEmitter(const model::Dialect &dialect, const Options &options,
                     Diagnostics &diagnostics, llvm::raw_ostream &stream);

} // namespace tracegen::emitter

#endif // TRACEGEN_BACKEND_EMITTERS_H
