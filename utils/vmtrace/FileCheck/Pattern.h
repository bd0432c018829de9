// A line of a log, as the parts that a rerun keeps and those that it changes.
// Whole runs are held in memory, so these are small.

#ifndef VMTRACE_FILECHECK_PATTERN_H
#define VMTRACE_FILECHECK_PATTERN_H

#include "tracegen/Descriptor.h"

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Allocator.h"

#include <deque>
#include <vector>

namespace tracegen {

/// Holds each text once, and gives it a number. The empty one is 0.
class Dictionary {
public:
  Dictionary() { add(""); }

  uint32_t add(std::string_view text) {
    auto [entry, isNew] = numbers.try_emplace(text, texts.size());
    if (isNew)
      texts.push_back(&*entry);
    return entry->second;
  }
  std::string_view operator[](uint32_t number) const {
    return texts[number]->getKey();
  }
  size_t size() const { return texts.size(); }

private:
  llvm::StringMap<uint32_t, llvm::BumpPtrAllocator> numbers;
  std::vector<const llvm::StringMapEntry<uint32_t> *> texts;
};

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

enum class Spacing : uint8_t {
  None,
  Blank,
  /// Blanks that a wider value would leave no room for.
  Padding,
};

struct Piece {
  enum class Kind : uint8_t {
    /// Text with no blank in it.
    Literal,
    /// A number that stays literal unless the runs disagree.
    Number,
    Varying,
    /// Hexadecimal digits, without their `0x`.
    Address,
  };

  explicit Piece(Kind kind, uint32_t text = 0,
                 Breadth breadth = Breadth::Unsigned)
      : kind(kind), before(Spacing::None), breadth(breadth), text(text) {}

  Kind kind : 2;
  Spacing before : 2;
  /// Of a Number and of a Varying.
  Breadth breadth : 3;
  /// Of a Literal and of a Number, in the Dictionary.
  uint32_t text : 25;
};

/// What is known of an address besides its digits. See Note [Same address].
/// Its texts are in the Dictionary.
struct Address {
  /// Equal for those that are equal in every run. 0 is never a variable.
  uint64_t value = 0;
  Conversion conversion = {};
  uint32_t path = 0;
  /// The last name in that path.
  uint32_t role = 0;
  /// The name of what it belongs to, if there is one.
  uint32_t owner = 0;
  /// Whether that name is from its own fragment, not the record's subject.
  bool hasOwnName = false;
  bool upperCase = false;
  /// Whether it is the first place of its variable.
  bool defines = false;
  /// Counts the variables from 1.
  uint32_t variable = 0;
};

/// How a line stands to the one before it.
enum class Relation : uint8_t { Later, NextLine, SameLine };

/// Where on its line a pattern begins. Each allows all that those before it do.
enum class Start : uint8_t { Line, Indented, Word, Anywhere };

/// What no check matches, between two that follow each other.
struct Gap {
  uint32_t lineEnds = 0;
  /// Whether it holds more than blanks, such as a wrapper's prefix.
  bool hasText = false;

  void widen(Gap other) {
    lineEnds = std::max(lineEnds, other.lineEnds);
    hasText |= other.hasText;
  }
};

struct LinePattern {
  const RecordInfo *record = nullptr;
  /// The type of the record that was asked for: this line's, or a block's.
  const RecordInfo *chosen = nullptr;
  std::vector<Piece> pieces = {};
  /// One for each Address among the pieces.
  std::vector<Address> addresses = {};
  /// Of its line in the first run, from 1.
  uint64_t number = 0;
  Gap gap = {};
  /// FileCheck ignores it; it is kept for the reader.
  uint32_t indent = 0;
  Relation relation = Relation::Later;
  Start start = Start::Line;
  /// Whether it is the first line of a record that was asked for.
  bool opensRecord = false;
  bool endsInPadding = false;
  /// Whether it reaches the end of the line.
  bool endsLine = true;
  /// Whether a line that is not checked, and begins alike, may come before it.
  bool followsLookalike = false;
};

enum class Order : bool { Same, Any };

/// The lines of one run, or those that several share.
struct Run {
  std::deque<LinePattern> lines;
  /// What follows the last of them.
  Gap end;
  /// Among all the log's lines, checked or not.
  size_t emptyLines = 0;
  bool endsInLineEnd = true;
  /// Whether a chosen line that is not blank has nothing that can be checked.
  bool skipsLines = false;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_PATTERN_H
