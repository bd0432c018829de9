// Reads format strings: a VM's printf string with its holes named.

#ifndef TRACEGEN_SYNTAX_FORMAT_H
#define TRACEGEN_SYNTAX_FORMAT_H

#include "Syntax/Argument.h"
#include "Syntax/Defs.h"
#include "Syntax/Diagnostics.h"
#include "Syntax/TextShape.h"
#include "tracegen/Conversion.h"

#include <optional>

namespace tracegen::syntax {

struct Name {
  std::string text;
  llvm::SMLoc loc;
};

struct FormatNode;
using Format = std::vector<FormatNode>;

struct FormatNode {
  enum class Kind {
    Literal,   ///< `text`, with `{{`, `}}` and `{byte XX}` resolved
    Converted, ///< `{name:%conversion}`, `{name:%s longest}`
    Token,     ///< `{name:pattern}`
    Typed,     ///< `{name:target}`
    Splice,    ///< `{target}`
    Indent,    ///< `{name:indent number}`
    Optional,  ///< `{opt}` or `{opt name}`, body, `{else}` otherwise, `{end}`
    If,        ///< `{if target}`, where the target is `member.flag`; likewise
    Since,     ///< `{since target}`; likewise
    Before,    ///< `{before target}`; likewise
    Changed,   ///< Made for a Change: its body in `versions`, else otherwise
    Pad,       ///< `{pad number}` or `{pad name}`, `left` after a `-`; body
    Pair,      ///< In `Pairs` only: `text=before%conversion after`
  };

  Kind kind = Kind::Literal;
  llvm::SMLoc loc;
  /// A literal's bytes, or a pair's key.
  std::string text;
  /// The field. A pair's is its key unless it is written `key={name:%d}`.
  Name name;
  Name target;
  /// Its style is left for the model to set.
  Conversion conversion;
  Argument argument = Argument::Plain;
  bool longest = false;
  Nesting nesting;
  TokenPattern pattern;
  uint64_t versions = 0;
  bool left = false;
  int number = 0;
  Format body;
  Format otherwise;

  /// A pair's text around its value, such as quotes or a `%`.
  std::string before;
  std::string after;
  /// The pair follows the one before it with no separator.
  bool glued = false;
};

/// Each of these returns nothing after it has reported an error.
std::optional<Format> parseFormat(const String &, Diagnostics &);
/// The result holds only Pair, Since and Before nodes.
std::optional<Format> parsePairs(const String &, Diagnostics &);
std::optional<TokenPattern> parseTokenPattern(const String &, Diagnostics &);
std::optional<Veto> parseVeto(const String &, Diagnostics &);

/// Throws FatalError.
TokenPattern readTokenPattern(const String &pattern);

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_FORMAT_H
