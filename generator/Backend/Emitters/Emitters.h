// The back ends that write a dialect's printer alone, for a VM to include.

#ifndef TRACEGEN_BACKEND_EMITTERS_EMITTERS_H
#define TRACEGEN_BACKEND_EMITTERS_EMITTERS_H

#include "Model/Model.h"
#include "Syntax/Diagnostics.h"

namespace tracegen::emitter {

struct Options {
  /// Indexes the dialect's versions.
  unsigned version = 0;
  std::string javaPackage;
  /// Lines lack the dialect's prefix, which the VM's logger prints.
  bool omitsPrefix = false;
};

void emitCppEmitter(const model::Dialect &dialect, const Options &options,
                    Diagnostics &diagnostics, llvm::raw_ostream &stream);

void emitCEmitter(const model::Dialect &dialect, const Options &options,
                  Diagnostics &diagnostics, llvm::raw_ostream &stream);

/// These two report the text that their languages' strings cannot hold.
void emitJavaEmitter(const model::Dialect &dialect, const Options &options,
                     Diagnostics &diagnostics, llvm::raw_ostream &stream);
void emitRustEmitter(const model::Dialect &dialect, const Options &options,
                     Diagnostics &diagnostics, llvm::raw_ostream &stream);

} // namespace tracegen::emitter

#endif // TRACEGEN_BACKEND_EMITTERS_EMITTERS_H
