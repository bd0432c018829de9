// Drafts a grammar from the printf calls in a VM's source, and checks a grammar
// against them. See docs/importing.md.

#ifndef TRACEGEN_DRAFT_SOURCE_IMPORT_H
#define TRACEGEN_DRAFT_SOURCE_IMPORT_H

#include "Draft/Definitions.h"
#include "Draft/Source/Calls.h"

namespace tracegen::draft {

struct ImportOptions {
  /// A header among them gives only its macros, unless all are headers.
  std::vector<llvm::MemoryBufferRef> sources;
  /// The VM's own, besides the standard ones.
  std::vector<Callee> callees;
  std::vector<std::string> includeDirs;
  /// What follows each `-D`.
  std::vector<std::string> defines;
  /// The format of what the VM's logger puts before each line.
  std::string prefix;
};

struct SourcePlace {
  std::string file;
  unsigned line = 0;
};

struct Imported {
  Definitions definitions;
  /// Where each record's line is printed, by the record's name.
  std::map<std::string, std::vector<SourcePlace>> places;
};

/// A record's summary is this, and then its places.
inline constexpr std::string_view printedBy = "Printed by ";

/// Lists on `messages` each call that it leaves out.
Imported importSources(const ImportOptions &options,
                       llvm::raw_ostream &messages);

/// Reports each call and record that have drifted apart, and returns how many.
/// `diagnostics` holds the text of `grammar`.
unsigned checkSources(const ImportOptions &options, const Grammar &grammar,
                      Diagnostics &diagnostics, llvm::raw_ostream &messages);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_IMPORT_H
