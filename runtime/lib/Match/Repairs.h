// Note [The least repair wins]
// A reading of a line costs what had to be repaired to get it. Each repair is
// graver than all the milder ones together, so a set of them compares as an
// integer, and the least wins. A tie goes to what is tried first, and a reading
// that costs nothing ends the search. docs/matching.md has an example of each.

#ifndef TRACEGEN_LIB_MATCH_REPAIRS_H
#define TRACEGEN_LIB_MATCH_REPAIRS_H

namespace tracegen {

using Repairs = unsigned;

/// Mildest first. Skipping other output before a record is graver than any.
namespace repair {
enum : Repairs {
  None = 0,
  /// Blanks after the line are dropped.
  TrailingBlanks = 1,
  /// A wrapper's prefix, or a Markdown indent, is removed.
  Prefix = 2,
  /// Runs of blanks have other lengths.
  Blanks = 4,
  /// A number has another spelling.
  Numbers = 8,
  /// A number has more or fewer decimals.
  Decimals = 16,
  /// A prefix is read as part of a string, or of a line whose block has one.
  SwallowedPrefix = 32,
  /// Without the prefix, the line has no word for one of its strings.
  MissingWord = 64,
  /// More than all these.
  Limit = 128,
};
} // namespace repair

/// The sets of repairs from `least` up to, but without, `limit`.
struct RepairRange {
  Repairs least;
  Repairs limit;

  constexpr bool contains(Repairs repairs) const {
    return repairs >= least && repairs < limit;
  }
};

/// How much may be done to a record's own text.
inline constexpr RepairRange exactly = {repair::None, repair::TrailingBlanks};
inline constexpr RepairRange trimmed = {repair::TrailingBlanks, repair::Prefix};
inline constexpr RepairRange canonically = {repair::None, repair::Prefix};
inline constexpr RepairRange loosely = {repair::Blanks, repair::Limit};

} // namespace tracegen

#endif // TRACEGEN_LIB_MATCH_REPAIRS_H
