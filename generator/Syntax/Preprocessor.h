// Follows a grammar's includes and `#ifdef`s.

#ifndef TRACEGEN_SYNTAX_PREPROCESSOR_H
#define TRACEGEN_SYNTAX_PREPROCESSOR_H

#include "Syntax/Ast.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/SourceMgr.h"

#include <deque>
#include <optional>
#include <set>

namespace tracegen::syntax {

class Preprocessor {
public:
  Preprocessor(llvm::SourceMgr &sources,
               llvm::ArrayRef<std::string> includeDirs,
               llvm::ArrayRef<llvm::MemoryBufferRef> shipped)
      : sources(sources), includeDirs(includeDirs), shipped(shipped) {}

  /// Returns the statements of `file`, with those of each included file under
  /// its Include node. They are valid while this object is. Throws FatalError.
  std::vector<Ast> readMain(const llvm::MemoryBuffer &file);

  /// The files that were read from disk, the main one first.
  const std::vector<std::string> &files() const { return paths; }

private:
  /// The statements of each included file, by where its name is written.
  using Included = std::map<const char *, std::vector<Ast>>;

  /// A file on the disk, or else one of `shipped`.
  struct Place {
    std::string path;
    const llvm::MemoryBufferRef *shipped = nullptr;
  };

  std::vector<Ast> read(llvm::StringRef text, const Place &place,
                        llvm::SMLoc includeLoc);
  /// Blanks out of `copy` whatever the parser should not see of `text`.
  Included applyDirectives(std::string_view text, const Place &place,
                           std::string &copy);
  std::vector<Ast> include(const Directive &name, const Place &includer);
  Place findInclude(const Directive &name, const Place &includer) const;
  std::optional<Place> findIn(llvm::StringRef folder, llvm::StringRef name,
                              bool isShipped) const;

  llvm::SourceMgr &sources;
  llvm::ArrayRef<std::string> includeDirs;
  llvm::ArrayRef<llvm::MemoryBufferRef> shipped;
  std::vector<std::string> paths;
  std::set<std::string_view> macros;
  /// The text that the trees refer to.
  std::deque<std::string> copies;
  size_t totalBytes = 0;
  /// Each include that is being read, as the real paths of both files.
  std::vector<std::pair<std::string, std::string>> openIncludes;
};

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_PREPROCESSOR_H
