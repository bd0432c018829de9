// A line's format as a tree, from which regular expressions are made.

#ifndef VMTRACE_RECORDS_SKETCH_H
#define VMTRACE_RECORDS_SKETCH_H

#include "tracegen/Descriptor.h"
#include "tracegen/detail/NumberSyntax.h"

#include "llvm/ADT/ArrayRef.h"

#include <string>
#include <vector>

namespace tracegen {

struct SketchPart;
using Sketch = std::vector<SketchPart>;

struct SketchPart {
  enum class Kind : uint8_t {
    Literal,
    /// Any number of blanks.
    Padding,
    /// A number, a token or a list.
    Value,
    Anything,
    /// One of `branches`, which may be empty.
    Choice,
    /// A field whose value is known. Its one branch is an example.
    Known,
  };
  Kind kind = Kind::Literal;
  /// A Literal's bytes; the regular expression of a Value or a Known.
  std::string text = {};
  /// The field that it spells, if it spells one.
  std::string_view path = {};
  std::vector<Sketch> branches = {};

  /// Whether it is a choice between literals, none of them blank.
  bool isKeyword() const;
};

/// Returns the format as far as its first line break, once for each way that
/// `versions` spell it.
std::vector<Sketch> sketchesOf(const RecordInfo &line, VersionSet versions);

/// These are POSIX regular expressions for text whose blanks were collapsed.
/// They can stand in a FileCheck directive of a lit test.
std::string regexOfText(std::string_view text);
std::string regexOf(llvm::ArrayRef<SketchPart> parts);
/// Of a Known, with a word's boundary at the ends that are asked for.
std::string boundedRegex(const SketchPart &known, bool atStart, bool atEnd);

/// The bytes that a number can have, unless it is a word such as `nan`.
std::string bytesOfNumbers(Conversion conversion,
                           NumberSyntax::Spellings spellings);

/// Makes each run of blanks and tabs one blank, as FileCheck does.
void appendCollapsed(std::string_view text, std::string &out);

/// A line of a record, and the members that lead to it, as in `begin.`.
struct MemberLine {
  const RecordInfo *line;
  std::string route;
  /// Whether the record can begin with it.
  bool opens;
};

std::vector<MemberLine> linesOf(const RecordInfo &record);

/// A field's path as users write it, given as a step or a word has it.
inline std::string_view plainPath(std::string_view path) {
  return path.substr(0, path.size() - (path.ends_with("._") ? 2 : 0));
}

} // namespace tracegen

#endif // VMTRACE_RECORDS_SKETCH_H
