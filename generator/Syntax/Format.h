// Reads format strings: a VM's printf string with its holes named.

#ifndef TRACEGEN_SYNTAX_FORMAT_H
#define TRACEGEN_SYNTAX_FORMAT_H

#include "Syntax/Argument.h"
#include "Syntax/Defs.h"
#include "Syntax/Diagnostics.h"
#include "tracegen/Conversion.h"

#include <bitset>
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
    Typed,     ///< `{name:target}`
    Splice,    ///< `{target}`
    Indent,    ///< `{name:indent number}`
    Optional,  ///< `{opt}` or `{opt name}`, body, `{else}` otherwise, `{end}`
    If,        ///< `{if target}`, where the target is `member.flag`; likewise
    Since,     ///< `{since target}`; likewise
    Before,    ///< `{before target}`; likewise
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

/// A Token's pattern: `[class]` and a count, or `[first][class]` and a count.
struct TokenPattern {
  std::bitset<256> first;
  std::bitset<256> rest;
  /// Of the whole token, in bytes.
  uint32_t minLength = 1;
  uint32_t maxLength = UINT32_MAX;
};

/// Each of these returns nothing after it has reported an error.
std::optional<Format> parseFormat(const String &, Diagnostics &);
/// The result holds only Pair, Since and Before nodes.
std::optional<Format> parsePairs(const String &, Diagnostics &);
std::optional<TokenPattern> parseTokenPattern(const String &, Diagnostics &);

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_FORMAT_H
