// What a record carries besides its fields: versions and layout.

#ifndef TRACEGEN_LAYOUT_H
#define TRACEGEN_LAYOUT_H

#include "tracegen/Values.h"

#include <bit>
#include <string_view>

namespace tracegen {

/// Bit `i` stands for the `i`th of a dialect's versions, oldest first.
using VersionSet = uint64_t;

inline constexpr VersionSet everyVersion = ~VersionSet(0);
inline constexpr unsigned maxVersions = 64;

constexpr VersionSet onlyVersion(unsigned index) {
  return VersionSet(1) << index;
}
/// All of a dialect that names `count` versions. With none it has one.
constexpr VersionSet allVersionsOf(size_t count) {
  return everyVersion >> (maxVersions - std::max<size_t>(count, 1));
}
/// The version of that name among a dialect's `names`, or none.
template <typename Names>
constexpr VersionSet versionNamed(const Names &names, std::string_view name) {
  for (unsigned index = 0; index < names.size(); ++index)
    if (names[index] == name)
      return onlyVersion(index);
  return 0;
}
constexpr unsigned oldestVersion(VersionSet versions) {
  return static_cast<unsigned>(std::countr_zero(versions));
}
constexpr unsigned newestVersion(VersionSet versions) {
  return static_cast<unsigned>(std::bit_width(versions)) - 1;
}

/// Text that the log has where the printer would write something else.
struct Respelling {
  /// Counts the line's words from 0. A word is a field's value, or a run of
  /// the format's own text with no blank in it. The line's end is the last.
  uint32_t word = 0;
  std::string_view text = {};
};

/// How a line differs from its canonical spelling.
struct Layout {
  /// What a wrapper, such as a container runtime, put before the line.
  std::string_view prefix = {};
  /// With any blanks and colour codes that stand before it.
  std::string_view end = "\n";
  /// The blanks before a word, in the order of the words.
  Span<Respelling> blanks = {};
  /// Other spellings of values, in the order of the words.
  Span<Respelling> spellings = {};
  /// The keys of a `Pairs` list, when they are not in the grammar's order.
  Span<std::string_view> order = {};
  /// No-break spaces, dashes and curly quotes that stand for plain characters.
  /// Here `word` counts the bytes of the plain line, from its prefix on.
  Span<Respelling> lookalikes = {};
};

/// The first member, `_meta`, of every line and block.
struct Meta {
  /// The versions that fit. The record prints as the oldest of them; if there
  /// are none, as its block does, or else as the newest version that has it.
  VersionSet versions = 0;
  /// Null for a block, and for a line that is spelt canonically.
  const Layout *layout = nullptr;
  /// A block that ended before a required part.
  bool incomplete = false;
  /// Within a block that was read: the outermost block's lines before it.
  uint32_t linesBefore = 0;
};

/// A pair whose key the grammar does not declare, or whose value it cannot
/// read.
struct ExtraPair {
  std::string_view key = {};
  Optional<double> number = {};
  /// The value, when it is not a number.
  std::string_view text = {};
};

} // namespace tracegen

#endif // TRACEGEN_LAYOUT_H
