// A line's format as a flat program. The engine matches with it, the printer
// prints with it, and a generated parser is the same program, compiled.

#ifndef TRACEGEN_STEPS_H
#define TRACEGEN_STEPS_H

#include "tracegen/Record.h"
#include "tracegen/detail/NumberSyntax.h"

namespace tracegen {

/// Whether a line must be spelt as its VM spells it.
enum class Mode : bool { Canonical, Loose };

struct ByteSet {
  uint64_t words[4] = {};

  [[gnu::always_inline]] constexpr bool contains(char byte) const {
    auto index = static_cast<unsigned char>(byte);
    return ((words[index / 64] >> (index % 64)) & 1) != 0;
  }
  constexpr bool empty() const {
    return (words[0] | words[1] | words[2] | words[3]) == 0;
  }
};

/// The brackets and escapes within a string, which say where it may end.
struct TextNesting {
  /// Of `%s balanced`: each opening bracket and its closing one. It ends only
  /// where none is open.
  std::string_view brackets = {};
  /// Brackets between two of these are plain text.
  std::string_view quotes = {};
  /// Makes the next byte plain text. If it is the closer, it only doubles.
  char escape = 0;
  /// Of `%s escaped`: it ends before the first of these that is not escaped.
  char closer = 0;

  constexpr bool empty() const { return brackets.empty() && closer == 0; }
};

/// A spelling that a token never has: a run of bytes, and then `suffix`.
struct Veto {
  ByteSet first = {};
  ByteSet rest = {};
  uint32_t minLength = 0;
  uint32_t maxLength = 0;
  std::string_view suffix = {};

  constexpr bool matches(std::string_view text) const {
    size_t length = text.size() - suffix.size();
    if (text.size() < suffix.size() || length < minLength || length > maxLength)
      return false;
    for (size_t index = 0; index < length; ++index)
      if (!(index == 0 ? first : rest).contains(text[index]))
        return false;
    return text.ends_with(suffix);
  }
};

/// Text that opens an optional group after a string, if it is a known word or
/// leads to a number. The string swallows such a group when that needs a
/// repair.
struct Rival {
  std::string_view text = {};
  /// A decimal number comes straight after it.
  bool precedesDecimal = false;

  /// Whether `rest` starts with it.
  bool opens(std::string_view rest) const {
    if (!rest.starts_with(text))
      return false;
    size_t next = rest.find_first_not_of(" \t+-", text.size());
    return !precedesDecimal ||
           (next != rest.npos && rest[next] >= '0' && rest[next] <= '9');
  }

  bool operator==(const Rival &) const = default;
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
  /// A Java precision, which counts UTF-16 units.
  uint32_t maxUnits = UINT32_MAX;
  /// Its blanks are its value, so it may take those at the end of a line.
  bool takesTrailingBlanks = false;
  /// Whether the rest of the line matches depends only on where it ends.
  bool memoize = false;

  /// The bytes that can come next in a canonical line, and in a loose one.
  ByteSet follow = {};
  ByteSet looseFollow = {};
  bool canEndLine = false;
  /// Padding can come just before it, or just after it, and has the blanks.
  bool followsPadding = false;
  bool precedesPadding = false;
  /// Text that always comes next in a canonical line, if there is any.
  std::string_view needle = {};
  Span<Rival> rivals = {};

  /// An Enum's, for the Spellings step.
  Span<std::string_view> spellings = {};
  bool closed = false;

  TextNesting nesting = {};
  /// A token that would be one of these does not match: no shorter is tried.
  Span<Veto> vetoes = {};

  constexpr bool isVetoed(std::string_view text) const {
    for (const Veto &veto : vetoes)
      if (veto.matches(text))
        return true;
    return false;
  }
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
// the record could not also end, is weak: it is followed only if the line does
// not match alone.

/// A matcher tries the step after a fork first, and `target`, if not 0, next.
/// The printer goes whichever way the record says. The last column names the
/// member of Step that holds the step's own operands.
enum class Op : uint8_t {
  // clang-format off
  Literal,     ///< `text`
  LineBreak,   ///< A line end within the record                `lineBreak`
  Signed,      ///< A number at `offset`, by `conversion`
  Unsigned,    ///< Likewise
  Float,       ///< Likewise                                    `real`
  Boolean,     ///< `true` or `false`
  Spellings,   ///< A known word, then `target`; or else on     `rule`
  Text,        ///< A string at `offset`                        `rule`
  Indent,      ///< Blanks for the depth at `offset`            `indent`
  PadBegin,    ///< Opens a padded group                        `pad`
  PadEnd,      ///< Closes the group that `target` opened       `pad`
  Pairs,       ///< A list, with the extra pairs at `offset`    `pairs`
  Present,     ///< The field whose flag is at `offset` is there
  Flag,        ///< The bool at `offset` is true
  Optional,    ///< Fork: an optional group                     `optional`
  Progress,    ///< The group that `target` opened is not blank `progress`
  IfVersion,   ///< Fork: the next step is for some versions    `ifVersion`
  IfFlag,      ///< Fork on a flag of the block                 `ifFlag`
  Alternative, ///< Fork: what the OneOf at `offset` holds      `alternative`
  Jump,        ///< Go to `target`
  ListBegin,   ///< Fork: the list at `offset` has an element
  ListItem,    ///< Offsets now count from a new element        `listItem`
  ListMore,    ///< Ends an element. Fork: another follows
  End,         ///< The line ends
  // clang-format on
};

struct LineBreakOperands {
  /// See Note [Weak breaks].
  bool isWeak;
};

struct RealOperands {
  /// The format has commas between its numbers, so that a decimal comma shows
  /// only by the number of digits after it.
  bool amongCommas;
};

struct IndentOperands {
  uint32_t blanksPerLevel;
};

struct PadOperands {
  /// 0 if the width is the integer at the step's `offset`.
  uint32_t width;
  /// The blanks follow the text.
  bool left;
  PrintfStyle style;

  constexpr bool widthIsField() const { return width == 0; }
};

struct OptionalOperands {
  const Witness *firstWitness;
  uint32_t witnessCount;

  constexpr Span<Witness> witnesses() const {
    return {firstWitness, witnessCount};
  }
};

struct ProgressOperands {
  /// The group is nothing but blanks, so it needs only to take some.
  bool onlyBlanks;
};

struct IfVersionOperands {
  VersionSet versions;
  /// Its two sides are NumberSpellings.
  bool respellsNumber;
};

struct IfFlagOperands {
  FlagSet flag;
};

struct AlternativeOperands {
  /// Those that have this alternative.
  VersionSet versions;
  /// Its place among the OneOf's.
  uint32_t index;
};

struct ListItemOperands {
  uint32_t elementSize;
};

struct Step {
  Op op = Op::End;
  /// Its blanks are never loose, as an indent follows.
  bool exact = false;
  bool varies = false;
  uint32_t offset = 0;
  uint32_t target = 0;
  Conversion conversion = {};
  /// A literal's bytes, or a field's path.
  std::string_view text = {};
  /// Only the member that `op` names may be used.
  union {
    const TextRule *rule = nullptr;
    const PairsInfo *pairs;
    LineBreakOperands lineBreak;
    RealOperands real;
    IndentOperands indent;
    PadOperands pad;
    OptionalOperands optional;
    ProgressOperands progress;
    IfVersionOperands ifVersion;
    IfFlagOperands ifFlag;
    AlternativeOperands alternative;
    ListItemOperands listItem;
  };

  constexpr bool isNumber() const {
    return op == Op::Signed || op == Op::Unsigned || op == Op::Float;
  }
};

/// Whether a Float step can match the `1` of `1,5`, though that is 1.5.
constexpr bool mayLoseDecimals(const Step &step) {
  return !hasFixedDecimals(step.conversion) && !step.real.amongCommas;
}

/// Whether the struct at `base` has the group that an Optional step opens.
inline bool hasWitness(const Step &step, const void *base, unsigned version) {
  for (const Witness &witness : step.optional.witnesses())
    if ((witness.versions & onlyVersion(version)) != 0 &&
        (witness.isList ? !at<AnyList>(base, witness.offset).empty()
                        : at<bool>(base, witness.offset)))
      return true;
  return false;
}

/// One side of an IfVersion that respells a number. Both sides are a number in
/// the same field, perhaps after a literal, and a line that fits both does not
/// narrow the versions.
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
