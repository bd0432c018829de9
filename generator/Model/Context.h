// What the parts of the model's builder share. Private to Model/.

#ifndef TRACEGEN_MODEL_CONTEXT_H
#define TRACEGEN_MODEL_CONTEXT_H

#include "Model/Model.h"
#include "Syntax/Format.h"

#include <fmt/core.h>

namespace tracegen::model {

/// Limits on what fragments and blocks may come to, once all are written out.
inline constexpr size_t maxRecordElements = 20'000;
inline constexpr size_t maxGrammarElements = 500'000;
inline constexpr unsigned maxNesting = 64;

/// How much a type is, once all that it uses is written out.
struct Extent {
  size_t elements = 0;
  unsigned depth = 0;
};

/// A def that a hole can name.
struct Part {
  const syntax::Def *def = nullptr;
  /// It has errors, which were reported: its uses are skipped in silence.
  bool broken = false;
  /// Of a Fragment or Pairs.
  syntax::Format format;
  VersionSet versions = everyVersion;
  /// A fragment whose one field is `_`.
  bool oneValue = false;
  /// Of a Token or Enum.
  TextRule rule;
  /// Of any other part.
  const Type *type = nullptr;
};

class Context {
public:
  Context(const syntax::Defs &defs, Dialect &dialect, Diagnostics &diagnostics)
      : defs(defs), dialect(dialect), diagnostics(diagnostics) {}

  template <typename... Args>
  void error(llvm::SMLoc loc, fmt::format_string<Args...> message,
             Args &&...args) {
    diagnostics.error(loc, fmt::format(message, std::forward<Args>(args)...));
  }

  /// Returns `version` and those after it; after an error, every version.
  VersionSet versionsSince(std::string_view version, llvm::SMLoc loc);
  /// Reads a def's `since` and `before`.
  VersionSet versionsOf(const syntax::Def &def);
  const std::string &oldestName(VersionSet versions) const {
    return dialect.versions[oldestVersion(versions)];
  }

  /// Returns the sound part of that name, or null after an error.
  Part *findPart(const syntax::Name &name);

  /// Moves a finished type into the dialect, unless it is past the limits.
  Type *addType(std::unique_ptr<Type> type, Extent extent);

  const syntax::Defs &defs;
  Dialect &dialect;
  Diagnostics &diagnostics;
  /// The def that `definePart` is checking, if any.
  const syntax::Def *partInProgress = nullptr;
  /// Those defined so far.
  std::map<const syntax::Def *, Part> parts;
  std::map<std::string, Part *, std::less<>> partsByName;
  std::map<const syntax::Def *, const Record *> records;
  /// Each def's Changes, in order.
  std::map<const syntax::Def *, std::vector<const syntax::Def *>> changes;
  std::map<const Type *, Extent> extents;
  /// Once it passes maxGrammarElements, nothing more is built.
  size_t totalElements = 0;
};

/// Returns an empty struct with the def's name, summary and place.
std::unique_ptr<Type> typeFor(const syntax::Def &def);

TextRule ruleOf(const syntax::TokenPattern &pattern);

std::vector<std::string> stringsOf(const syntax::Value &list);

/// Checks a Fragment, OneOf, List, Token, Enum or Pairs, and lets later holes
/// name it.
void definePart(const syntax::Def &def, Context &context);

/// Each returns null after an error.
Type *buildLineType(const syntax::Def &line, const syntax::Def *prefix,
                    Record &record, Context &context);
Type *buildBlockType(const syntax::Def &block, Record &record,
                     Context &context);

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_CONTEXT_H
