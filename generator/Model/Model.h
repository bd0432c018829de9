// A checked grammar. Analyses and back ends see this, and never syntax.

#ifndef TRACEGEN_MODEL_MODEL_H
#define TRACEGEN_MODEL_MODEL_H

#include "Syntax/Argument.h"
#include "Syntax/TextShape.h"
#include "tracegen/Arena.h"
#include "tracegen/Descriptor.h"

#include "llvm/Support/SMLoc.h"

#include <bitset>
#include <deque>
#include <string>
#include <vector>

namespace tracegen::model {

struct Record;
struct Type;

struct Field {
  std::string name;
  llvm::SMLoc loc;
  const Type *type = nullptr;
  /// Some line lacks it. Flags, lists and extras are false or empty instead.
  bool optional = false;
  /// The versions in which some line has it.
  VersionSet versions = 0;
  /// The most decimals that a format gives it, or -1.
  int decimals = -1;
};

/// Which text a string field takes.
struct TextRule {
  std::bitset<256> first = ~std::bitset<256>();
  std::bitset<256> rest = ~std::bitset<256>();
  uint32_t minLength = 0;
  uint32_t maxLength = UINT32_MAX;
  bool longest = false;
  /// An Enum's spellings, tried in order before the rule above.
  std::vector<std::string> spellings;
  /// Only `spellings` match.
  bool closed = false;
  syntax::Nesting nesting;
  std::vector<syntax::Veto> vetoes;
};

/// One key of a Pairs, as some versions spell it.
struct Pair {
  std::string key;
  llvm::SMLoc loc;
  const Field *field = nullptr;
  VersionSet versions = 0;
  std::string before;
  Conversion conversion;
  std::string after;
  /// No separator precedes it.
  bool glued = false;
  syntax::Argument argument = syntax::Argument::Plain;
};

/// A field whose presence, in `versions`, shows that an optional group is
/// there.
struct Witness {
  const Field *field = nullptr;
  VersionSet versions = 0;
};

struct Element;
using Format = std::vector<Element>;

/// One piece of a format. Splices and one-value fragments are already inlined,
/// so `field` belongs to the type that holds the format.
struct Element {
  enum class Kind {
    Literal,   ///< `text`
    LineBreak, ///< A `\n`
    Number,    ///< `field`, by `conversion`
    Boolean,   ///< `field`, as `true` or `false`
    Text,     ///< `field`, by `rule`; the conversion's width is a Pad around it
    Indent,   ///< `field` times `width` blanks
    Nested,   ///< `field`, a struct, by `type->format`
    OneOf,    ///< `field`, by the format of one of `type->alternatives`
    List,     ///< `field`; each element by `type->format`
    Pairs,    ///< `pairs`, and `field` for the extra ones
    Optional, ///< `body` if flag `field` or a witness is set, else `otherwise`
    IfVersion, ///< `body` in `versions`, else `otherwise`
    IfFlag,    ///< `body` if the block's `flag` is set, else `otherwise`
    Pad,       ///< `body`, padded to `width` or to integer `field`
  };

  Kind kind = Kind::Literal;
  llvm::SMLoc loc;
  /// A literal's bytes, or the name of a string's Token or Enum.
  std::string text;
  const Field *field = nullptr;
  const Type *type = nullptr;
  Conversion conversion;
  syntax::Argument argument = syntax::Argument::Plain;
  TextRule rule;
  int width = 0;
  /// The padding follows the text.
  bool left = false;
  VersionSet versions = 0;
  /// The body is a Change's text, which is tried before the older one.
  bool isChange = false;
  /// Indexes Dialect::flags.
  unsigned flag = 0;
  std::vector<Witness> witnesses;
  Format body;
  Format otherwise;

  /// In the order printed. A key occurs at most once in each version.
  std::vector<Pair> pairs;
  std::string separator;
  std::string assign;
  std::string quote;
};

struct Type {
  ValueKind kind = ValueKind::Struct;
  /// The def's name. Empty for scalars, and for the lists and OneOfs of blocks.
  std::string name;
  std::string summary;
  llvm::SMLoc loc;
  /// The versions that have it; it matters for alternatives and records.
  VersionSet versions = everyVersion;

  /// A struct's. A List def has one, `item`, which its format uses.
  std::deque<Field> fields;
  Format format;
  /// Paths of fields that change from run to run. `*` is every number.
  std::vector<std::string> varies;
  /// Set when the struct is a line or a block.
  const Record *record = nullptr;

  std::vector<const Type *> alternatives;

  const Type *element = nullptr;
  std::string separator;
  bool nonEmpty = false;

  const Field *findField(std::string_view fieldName) const;
};

/// Returns the one type of a kind that has no parts.
const Type *scalarType(ValueKind kind);

/// Lists of one type are the same, however their defs spell them.
inline bool sameType(const Type *a, const Type *b) {
  return a == b ||
         (a->element && b->element && sameType(a->element, b->element));
}

/// A derived column. Its field is optional, though the format always has it.
struct Share {
  const Field *column = nullptr;
  const Field *of = nullptr;
  bool running = false;
  VersionSet versions = 0;
};

/// A member's bool field that `{if}` groups test as Dialect::flags[flag].
struct FlagBinding {
  const Field *field = nullptr;
  unsigned flag = 0;
};

/// One part of a block. As a block can end early, its field is optional unless
/// it is a list or a first part that every version requires.
struct Member {
  const Field *field = nullptr;
  bool required = false;
  bool repeated = false;
  /// What may stand here, in the order tried.
  std::vector<const Record *> choices;
  std::vector<FlagBinding> flags;

  /// A version that has none of the choices does without it.
  VersionSet requiredIn() const { return required ? field->versions : 0; }
};

struct Example {
  std::string text;
  /// One for each byte, and one for the end.
  std::vector<llvm::SMLoc> locs;
  /// A Change's example is read as one of its versions.
  VersionSet versions = everyVersion;
};

/// A line or a block. Its name, summary, versions, fields and format are its
/// type's.
struct Record {
  const Type *type = nullptr;
  std::vector<Example> examples;
  bool inBlockOnly = false;
  Meaning meaning;

  std::vector<Member> members;

  /// The dialect's prefix, if the line's format starts with it.
  const Type *prefix = nullptr;
  bool mayStandAlone = false;
  bool followsDirectly = false;
  bool loose = true;
  bool midLine = false;
  bool midWord = false;
  std::vector<std::string> startsWith;
  std::vector<Share> shares;

  const std::string &name() const { return type->name; }
  bool isBlock() const { return !members.empty(); }
};

/// A `member.flag` that some `{if}` tests.
struct Flag {
  std::string path;
  llvm::SMLoc loc;
};

struct Dialect {
  std::string name;
  std::string summary;
  llvm::SMLoc loc;
  /// The names of the dialects that it extends.
  std::vector<std::string> bases;
  /// Oldest first. Empty when there is one, unnamed, version.
  std::vector<std::string> versions;
  PrintfStyle style = PrintfStyle::C;
  /// Its records are all Wrappers; otherwise none is.
  bool isWrappers = false;
  /// Each comes after the types that it uses.
  std::deque<Type> types;
  /// In definition order.
  std::deque<Record> records;
  std::vector<Flag> flags;
  /// The grammar's files, the main one first.
  std::vector<std::string> files;
  /// Holds what the records' meanings point to.
  Arena arena;

  VersionSet allVersions() const { return allVersionsOf(versions.size()); }

  /// Those of `types` that the records are made of, in their order.
  std::vector<const Type *> usedTypes() const;
};

} // namespace tracegen::model

#endif // TRACEGEN_MODEL_MODEL_H
