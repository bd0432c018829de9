// A line's format as a flat program. The engine matches with it, the printer
// prints with it, and a generated parser is the same program, compiled.

#ifndef TRACEGEN_STEPS_H
#define TRACEGEN_STEPS_H

#include "tracegen/Record.h"

namespace tracegen {

/// Whether a line must be spelt as its VM spells it.
enum class Mode : bool { Canonical, Loose };

struct ByteSet {
  uint64_t words[4] = {};

  constexpr bool contains(char byte) const {
    auto index = static_cast<unsigned char>(byte);
    return ((words[index / 64] >> (index % 64)) & 1) != 0;
  }
  constexpr bool empty() const {
    return (words[0] | words[1] | words[2] | words[3]) == 0;
  }
};

/// Which text a string field takes, and where it can end.
struct TextRule {
  ByteSet first = {};
  ByteSet rest = {};
  /// Both sets hold every byte.
  bool anyByte = false;
  bool longest = false;
  uint32_t minLength = 0;
  uint32_t maxLength = UINT32_MAX;

  /// The bytes that can come next in a canonical line, and in a loose one.
  ByteSet follow = {};
  ByteSet looseFollow = {};
  bool canEndLine = false;
  /// Padding can come just before it, or just after it, and has the blanks.
  bool followsPadding = false;
  bool precedesPadding = false;
  /// Text that always comes next in a canonical line, if there is any.
  std::string_view needle = {};

  /// An Enum's, for the Spellings step.
  Span<std::string_view> spellings = {};
  bool closed = false;
};

/// Shows that an optional group is there: a true bool, or a list with elements.
struct Witness {
  uint32_t offset = 0;
  bool isList = false;
  VersionSet versions = everyVersion;
};

/// How some versions spell a key's value.
struct PairForm {
  /// Indexes PairsInfo::keys.
  uint16_t key = 0;
  /// Counts the list's fields; renamed keys can share one.
  uint16_t field = 0;
  uint32_t offset = 0;
  uint32_t presentOffset = 0;
  VersionSet versions = 0;
  Conversion conversion = {};
  std::string_view path = {};
  std::string_view before = {};
  std::string_view after = {};
  /// No separator precedes its key.
  bool glued = false;
  bool varies = false;
};

/// A key that some version prints straight after another.
struct PairLink {
  /// The separator, the key and the assignment.
  std::string_view text = {};
  uint16_t key = 0;
  /// All the versions that have the two keys in this order.
  VersionSet versions = 0;
};

struct PairKey {
  std::string_view name = {};
  Span<PairForm> forms = {};
  Span<PairLink> next = {};
  /// Another key can follow it with no separator.
  bool precedesGlued = false;
};

/// `scanPairs` for one list, compiled. The line must have slack.
using PairsScanner = const char *(*)(const char *p, const char *end,
                                     VersionSet &versions, void *record);

struct PairsInfo {
  /// Sorted by name.
  Span<PairKey> keys = {};
  Span<PairForm> forms = {};
  /// For each version, the forms that it prints, in order.
  Span<Span<uint16_t>> sequences = {};
  Span<PairLink> first = {};
  std::string_view separator = {};
  std::string_view assign = {};
  std::string_view quote = {};
  /// The bytes that end a value.
  ByteSet stops = {};
  /// Neither the separator nor what follows the list opens with a blank, so a
  /// string may go on past one.
  bool textHasBlanks = false;
  /// The bytes of the record, from its start, that hold the list's fields.
  uint32_t extent = 0;
  PairsScanner scanner = nullptr;
};

// Note [Weak breaks]
// Of two ways to match, the one with more lines wins. But a `%s` gets to the
// end of every line that it backtracks in, so a break straight after one, where
// the record could not also end, is weak (its `amount` is 1): it is followed
// only if the line does not match alone.

/// A matcher tries the step after a fork first, and `target`, if not 0, next.
/// The printer goes whichever way the record says.
enum class Op : uint8_t {
  Literal,     ///< `text`
  LineBreak,   ///< A line end within the record; see Note [Weak breaks]
  Signed,      ///< A number at `offset`, by `conversion`
  Unsigned,    ///< Likewise
  Float,       ///< Likewise
  Boolean,     ///< `true` or `false`
  Spellings,   ///< One of `rule`'s, then `target`; or else the next step
  Text,        ///< A string at `offset`, by `rule`
  Indent,      ///< The integer at `offset` times `amount` blanks
  PadBegin,    ///< Opens a group `amount` wide; 0: the integer at `offset`
  PadEnd,      ///< Closes the group that `target` opened
  Pairs,       ///< `pairs`, with the extra ones at `offset`
  Present,     ///< The optional field whose flag is at `offset` is needed
  Flag,        ///< The bool at `offset` is true
  Optional,    ///< Fork on the `amount` `witnesses`
  Progress,    ///< The group that `target` opened must not be blank
  IfVersion,   ///< Fork: the next step is for the versions in `mask`
  IfFlag,      ///< Fork on the block's flag `mask`
  Alternative, ///< Fork: the OneOf at `offset` holds number `amount`
  Jump,        ///< Go to `target`
  ListBegin,   ///< Fork: a list at `offset`; to `target`, if any, when empty
  ListItem,    ///< Offsets now count from a new element of `amount` bytes
  ListMore,    ///< Ends an element. Fork: another follows
  End,         ///< The line ends
};

struct Step {
  Op op = Op::End;
  /// Its blanks are never loose, as an indent follows.
  bool exact = false;
  bool varies = false;
  /// A pad's blanks follow its text.
  bool left = false;
  /// Whether the rest of the line matches depends only on where a Text ends.
  bool memoize = false;
  uint32_t offset = 0;
  uint32_t target = 0;
  uint32_t amount = 0;
  Conversion conversion = {};
  uint64_t mask = 0;
  /// A literal's bytes, or a field's path.
  std::string_view text = {};
  union {
    const TextRule *rule = nullptr;
    const PairsInfo *pairs;
    const Witness *witnesses;
  };
};

/// Whether the struct at `base` has the group that an Optional step opens.
inline bool hasWitness(const Step &step, const void *base, unsigned version) {
  for (const Witness &witness : Span<Witness>(step.witnesses, step.amount))
    if ((witness.versions & onlyVersion(version)) != 0 &&
        (witness.isList ? !at<AnyList>(base, witness.offset).empty()
                        : at<bool>(base, witness.offset)))
      return true;
  return false;
}

/// One side of an IfVersion whose `amount` is not 0. Both sides are then a
/// number in the same field, perhaps after a literal, and a line that fits both
/// does not narrow the versions.
struct NumberSpelling {
  std::string_view literal;
  const Step *number;

  explicit constexpr NumberSpelling(const Step *side) : number(side) {
    if (number->op == Op::Literal)
      literal = number++->text;
    number += number->op == Op::Present;
  }
};

} // namespace tracegen

#endif // TRACEGEN_STEPS_H
