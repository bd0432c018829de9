// A record's steps, prepared for the BlankMatcher: literals are split at their
// blanks, and each fork knows the word that its first way opens with.

#ifndef TRACEGEN_LIB_MATCH_BLANKPROGRAM_H
#define TRACEGEN_LIB_MATCH_BLANKPROGRAM_H

#include "tracegen/Steps.h"
#include "tracegen/detail/Word.h"

#include <vector>

namespace tracegen {

/// Up to eight bytes that must come next. The default is none.
struct Head {
  Head() = default;
  explicit Head(std::string_view text);

  /// Eight bytes can be read at `p`.
  bool isAt(const char *p) const {
    return (detail::loadWord(p) & mask) == bytes;
  }

  uint64_t bytes = 0;
  uint64_t mask = 0;
};

struct Instruction {
  /// Those without a comment do what the Op of that name does.
  enum class Kind : uint8_t {
    /// `blanksBefore` blanks, and then `text`, whose words have one blank
    /// between them; and then `blanksAfter`. If the line has other blanks
    /// between them, `other` takes them a word at a time.
    Words,
    /// `blanksBefore` blanks.
    Blanks,
    /// A number by `conversion`, which is the step's without its padding. The
    /// first three are the commonest: `%d`, `%p` and `%.3f` with any precision.
    Decimal,
    Pointer,
    Fixed,
    Signed,
    Unsigned,
    Float,
    Boolean,
    Spellings,
    /// A string of one byte or more, none of which could follow it.
    Token,
    Text,
    Pad,
    Pairs,
    /// A step that only leaves a capture.
    Capture,
    /// Goes on, and to `other` if that fails.
    Fork,
    Progress,
    IfVersion,
    IfFlag,
    Alternative,
    Jump,
    ListItem,
    LineBreak,
    End,
    Fail,
    /// For what only the engine can do.
    AskEngine,
  };

  Kind kind = Kind::AskEngine;
  uint32_t blanksBefore = 0;
  uint32_t blanksAfter = 0;
  uint32_t wordCount = 0;
  const Step *step = nullptr;
  /// Where the step's `target` begins, if it has one.
  const Instruction *other = nullptr;
  /// The start of `text`; or, for a fork, of the first word on its first way.
  Head head = {};
  std::string_view text = {};
  Conversion conversion = {};
};

/// It starts at its first instruction. A copy would point into the original.
std::vector<Instruction> compileForBlanks(Span<Step> steps);

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_BLANKPROGRAM_H
