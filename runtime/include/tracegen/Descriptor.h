// Describes a dialect's records, so that tools can work on any of them.
// Generated code holds descriptors as constants; `--grammar` builds them in
// memory.

#ifndef TRACEGEN_DESCRIPTOR_H
#define TRACEGEN_DESCRIPTOR_H

#include "tracegen/Conversion.h"
#include "tracegen/Layout.h"
#include "tracegen/Meaning.h"

#include <string_view>

/// Generated code checks this, so that it never runs on other tables' shapes.
#define TRACEGEN_TABLES_VERSION 2

namespace tracegen {

class Arena;
class Buffer;
class JsonOutput;
struct DialectInfo;
struct DispatchTable;
struct RecordInfo;
struct Step;
struct TypeInfo;

struct FieldInfo {
  std::string_view name = {};
  const TypeInfo *type = nullptr;
  uint32_t offset = 0;
  /// Stored as Optional<T>. Flags, lists and extras never are.
  bool optional = false;
  /// The decimals that the format gives a float (or a list's floats), or -1.
  int8_t decimals = -1;
  /// The versions in which some line has it.
  VersionSet versions = everyVersion;
};

/// Writes a struct's fields as JSON, each with a comma after it.
using GeneratedJsonWriter = char *(*)(char *out, const void *data,
                                      JsonOutput &json);

struct TypeInfo {
  ValueKind kind = ValueKind::Struct;
  uint32_t size = 0;
  /// The def's name, for a struct.
  std::string_view name = {};
  Span<FieldInfo> fields = {};
  /// Each is a struct.
  Span<const TypeInfo *> alternatives = {};
  const TypeInfo *element = nullptr;
  /// Set when the struct is a line or a block.
  const RecordInfo *record = nullptr;
  GeneratedJsonWriter jsonWriter = nullptr;
};

inline constexpr TypeInfo boolType{ValueKind::Bool, sizeof(bool)};
inline constexpr TypeInfo signedType{ValueKind::Signed, sizeof(int64_t)};
inline constexpr TypeInfo unsignedType{ValueKind::Unsigned, sizeof(uint64_t)};
inline constexpr TypeInfo hexType{ValueKind::Hex, sizeof(uint64_t)};
inline constexpr TypeInfo floatType{ValueKind::Float, sizeof(double)};
inline constexpr TypeInfo stringType{ValueKind::String,
                                     sizeof(std::string_view)};
inline constexpr TypeInfo extrasType{ValueKind::Extras,
                                     sizeof(Span<ExtraPair>)};

/// A column that is a percentage of another column's sum over a table's rows.
struct Share {
  /// An optional float, computed when it is absent.
  const FieldInfo *column = nullptr;
  const FieldInfo *of = nullptr;
  bool running = false;
  VersionSet versions = everyVersion;
};

/// Bit `i` is the `i`th flag that the dialect's `{if}` groups test.
using FlagSet = uint64_t;

/// A flag of a block's member that later lines test with `{if}`.
struct FlagBinding {
  /// Of the bool, within the member's line.
  uint32_t offset = 0;
  FlagSet bit = 0;
};

/// One part of a block. Its field is a record, a OneOf of records, or a list
/// of either.
struct Member {
  const FieldInfo *field = nullptr;
  /// The versions in which the block is incomplete without it.
  VersionSet requiredIn = 0;
  Span<FlagBinding> flags = {};

  bool repeats() const { return field->type->kind == ValueKind::List; }

  /// The types of the records that can stand here.
  Span<const TypeInfo *> choices() const {
    const TypeInfo *const &held =
        repeats() ? field->type->element : field->type;
    if (held->kind == ValueKind::OneOf)
      return held->alternatives;
    return {&held, 1};
  }
};

/// What a generated parser says of a line.
enum class Verdict : uint8_t { Mismatch, Match, AskEngine };

/// What a parser learns of a line besides its fields.
struct MatchState {
  /// On entry the versions to try; after a match, those that fit.
  VersionSet versions = everyVersion;
  FlagSet flags = 0;
  /// How many blanks at the line's end no string may take.
  uint32_t trailingBlanks = 0;
  /// A string went on past one of its rivals; see TextRule.
  bool passedRival = false;
  /// Spans the strings that are long enough to hide another record.
  const char *longTextBegin = nullptr;
  const char *longTextEnd = nullptr;
  /// For a generated parser: where to put the elements of lists, and whether
  /// lines start with a wrapper's prefix.
  Arena *arena = nullptr;
  bool isWrapped = false;
};

// Note [Slack]
// Most lines lie in the middle of a buffer. Such a line "has slack": the byte
// at its end is one of `lineStops`, and `lineSlack` bytes can be read from
// there. Code that is promised this needs no bounds checks, as no number and no
// usual literal takes a stop, and it loads whole vectors. The last lines of a
// caller's buffer have no slack, and are left to code that does check.
inline constexpr size_t lineSlack = 64;
inline constexpr std::string_view lineStops = "\n\r\x1b";

/// Matches the canonical spelling of one record, into `data`. The line must
/// have slack.
using GeneratedParser = Verdict (*)(const char *begin, const char *end,
                                    MatchState &state, void *data);

/// Appends the canonical spelling of one line, without its end. If it returns
/// false it may have appended a part, and the steps must say what is wrong.
using GeneratedPrinter = bool (*)(const void *data, VersionSet version,
                                  FlagSet flags, Buffer &out);

/// A line or a block.
struct RecordInfo {
  std::string_view name = {};
  std::string_view summary = {};
  /// Null for Text.
  const DialectInfo *dialect = nullptr;
  const TypeInfo *type = nullptr;
  /// The versions that have this record.
  VersionSet versions = everyVersion;
  /// Whether some part of it is spelt differently in some version.
  bool versioned = false;
  bool inBlockOnly = false;
  Meaning meaning = {};

  /// A block's parts, in order.
  Span<Member> members = {};

  /// A line's format. Empty for a block and for Text.
  Span<Step> steps = {};
  GeneratedParser parser = nullptr;
  GeneratedPrinter printer = nullptr;
  /// The versions in which some block can begin with it, be it line or block.
  VersionSet opensBlockIn = 0;
  /// A block that has only this, as its first member, lacks nothing.
  bool mayStandAlone = false;
  /// It does not take up a block after other output.
  bool followsDirectly = false;
  bool loose = true;
  bool midLine = false;
  /// It may even start straight after a letter, though it opens with one.
  bool midWord = false;
  /// If there are any, one of these is where it starts in mid-line.
  Span<std::string_view> startsWith = {};
  /// Whether it can begin with `%s`, and so with anything.
  bool opensWithText = false;
  /// Every spelling of the line contains one of these, if there are any.
  Span<std::string_view> keywords = {};
  /// And one of these.
  Span<std::string_view> otherKeywords = {};
  Span<Share> shares = {};

  bool isBlock() const { return !members.empty(); }
};

struct DialectInfo {
  std::string_view name = {};
  std::string_view summary = {};
  /// Oldest first. Empty when the dialect has one, unnamed, version.
  Span<std::string_view> versions = {};
  PrintfStyle style = PrintfStyle::C;
  /// In definition order.
  Span<RecordInfo> records = {};
  /// A grammar that is loaded has none.
  Span<DispatchTable> dispatch = {};

  VersionSet allVersions() const { return allVersionsOf(versions.size()); }
};

} // namespace tracegen

#endif // TRACEGEN_DESCRIPTOR_H
