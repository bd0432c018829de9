// A grammar that is being written, and its text.

#ifndef TRACEGEN_DRAFT_DEFINITIONS_H
#define TRACEGEN_DRAFT_DEFINITIONS_H

#include "Draft/Names.h"
#include "Grammar.h"

#include <map>

namespace tracegen::draft {

struct Definition {
  std::string name;
  /// Such as `Line<"…">`.
  std::string base;
  /// Each `let`'s name, and its value in TableGen.
  std::vector<std::pair<std::string, std::string>> lets = {};
  std::string comment = {};
  /// The warnings to silence.
  std::set<std::string> allowed = {};
};

/// Text as a format spells it, where a brace is doubled.
std::string asLiteral(std::string_view text);
/// A TableGen string.
std::string quoted(std::string_view text);
/// Whether a TableGen string can hold it and be read by a person.
bool isPrintable(std::string_view text);

/// Makes a dialect's name of a file's.
std::string dialectNameFor(std::string_view path);

/// A grammar to extend.
struct Base {
  /// As the draft's `include` spells it, and as it is found from here.
  std::string include;
  std::string path;
  std::vector<std::string> includeDirs;
  llvm::ArrayRef<llvm::MemoryBufferRef> shipped;
};

class Definitions {
public:
  /// Includes `grammar`, and keeps clear of its names. Returns whether it has a
  /// prefix.
  bool extend(const Base &grammar);

  /// Returns the name of a part, which is defined unless it already is.
  std::string addPart(const std::string &wantedName, const std::string &base,
                      decltype(Definition::lets) lets = {});

  /// Drops the parts that no record uses.
  void dropUnusedParts();

  std::string render() const;

  struct Compiled {
    std::string messages;
    llvm::raw_string_ostream stream{messages};
    Diagnostics diagnostics{stream};
    /// Null after errors.
    std::unique_ptr<Grammar> grammar;
  };
  std::unique_ptr<Compiled> compile() const;

  /// Checks the grammar as `trace-tblgen -check` does, and allows each warning
  /// where it is given. Returns the errors, if there are any.
  [[nodiscard]] std::string allowWarnings();

  Names names = Names::forDefs();
  std::string comment;
  std::vector<Definition> parts;
  Definition dialect;
  std::vector<Definition> records;

private:
  /// `firstLines` gets the line on which each definition starts.
  std::string render(const std::string &include,
                     std::map<size_t, std::string> &firstLines) const;

  Base base = {"Trace.td", "Trace.td"};
};

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_DEFINITIONS_H
