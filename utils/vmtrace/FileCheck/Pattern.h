// A line of a log, as the parts that a rerun keeps and those that it changes.

#ifndef VMTRACE_FILECHECK_PATTERN_H
#define VMTRACE_FILECHECK_PATTERN_H

#include "tracegen/Descriptor.h"

#include <string>
#include <vector>

namespace tracegen {

/// What a pattern accepts. Each accepts all that those before it do.
enum class Breadth : uint8_t {
  Unsigned,
  Signed,
  Decimal,
  /// With a plus sign, an exponent or a comma.
  Scientific,
  Word,
  Anything,
};

/// What is known of an address besides its digits. See Note [Same address].
struct Identity {
  /// The last name in its field's path. Empty if it is never to be a variable.
  std::string_view role = {};
  std::string_view path = {};
  /// The name of what it belongs to, if there is one.
  std::string owner = {};
  /// Whether that name is from its own fragment, not the record's subject.
  bool hasOwnName = false;
  Conversion conversion = {};
  /// Its value in each run.
  std::vector<uint64_t> values = {};
};

struct Piece {
  enum class Kind : uint8_t {
    /// Text with no blank in it.
    Literal,
    Blank,
    /// Blanks that a wider value would leave no room for.
    Padding,
    /// A number that stays literal unless the runs disagree.
    Number,
    Varying,
    /// Hexadecimal digits, without their `0x`.
    Address,
  };
  Kind kind = Kind::Literal;
  /// Of a Literal and of a Number.
  std::string text = {};
  /// Of a Number and of a Varying.
  Breadth breadth = Breadth::Unsigned;
  /// Of an Address.
  bool upperCase = false;
  Identity identity = {};
};

/// How a line stands to the one before it.
enum class Relation : uint8_t { Later, NextLine, SameLine };

struct LinePattern {
  const RecordInfo *record = nullptr;
  std::vector<Piece> pieces;
  /// FileCheck ignores it; it is kept for the reader.
  size_t indent = 0;
  Relation relation = Relation::Later;
  /// Whether it is the first line of a record that was asked for.
  bool opensRecord = false;
  /// Whether it begins with a value, which a longer one could end with.
  bool opensWithValue = false;
  /// Whether it reaches the end of the line.
  bool endsLine = true;
  /// Whether a line that is not checked, and begins alike, may come before it.
  bool followsLookalike = false;
};

/// The lines of one run, or those that several share.
using Run = std::vector<LinePattern>;

} // namespace tracegen

#endif // VMTRACE_FILECHECK_PATTERN_H
