// What one version of a dialect prints, in the terms that the C++, C and Java
// emitters share. Versions are resolved, and Pairs are plain text and values.

#ifndef TRACEGEN_BACKEND_EMITTERPLAN_H
#define TRACEGEN_BACKEND_EMITTERPLAN_H

#include "Model/Spell.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"

namespace tracegen::emitter {

/// The identifiers of one scope.
class Names {
public:
  /// `reserved` holds words separated by blanks.
  explicit Names(llvm::StringRef reserved);

  /// Returns `name` as an identifier, with as many `_` as make it new.
  std::string claim(std::string_view name);
  void reserve(std::string_view name);

private:
  llvm::StringSet<> taken;
};

struct Shape;

/// A value that the VM supplies.
struct Member {
  std::string name;
  const Shape *shape = nullptr;
  /// Giving it a value turns an optional group on. A member that is only
  /// printed under a flag, or in an `{else}`, is not optional.
  bool optional = false;
  /// Names the bool that says so, in languages that need one.
  std::string presenceName = {};
  /// It is a loop's variable, and no struct has it.
  bool isItem = false;
};

struct Step;
using Steps = std::vector<Step>;

struct Step {
  enum class Kind {
    Literal, ///< `text`
    Number,  ///< `member`, by `conversion`
    Boolean, ///< `member`
    Text,    ///< `member`, cut to the conversion's precision
    Indent,  ///< `member` times `width` blanks
    Part,    ///< `member`, a struct or a OneOf, by its shape's steps
    List,    ///< `body` for each `item` of `member`, with `text` between
    IfTrue,  ///< `body` if `member` is true, else `otherwise`
    IfGiven, ///< `body` if one of `witnesses` is present, true or not empty
    Pad,     ///< `body`, padded to `width` or to `member`
  };

  Kind kind = Kind::Literal;
  llvm::SMLoc loc = {};
  std::string text = {};
  const Member *member = nullptr;
  const Member *item = nullptr;
  std::vector<const Member *> witnesses = {};
  Conversion conversion = {};
  int width = 0;
  bool left = false;
  Steps body = {};
  Steps otherwise = {};
};

/// A column that is a percentage of another's sum.
struct Share {
  const Member *column = nullptr;
  const Member *of = nullptr;
  bool running = false;
};

/// A type, with only what the version has.
struct Shape {
  ValueKind kind = ValueKind::Struct;
  /// Empty for scalars.
  std::string name = {};
  std::string summary = {};

  std::deque<Member> members = {};
  /// A line's end with its `\n`.
  Steps steps = {};
  bool isLine = false;
  std::vector<Share> shares = {};

  std::vector<const Shape *> alternatives = {};
  const Shape *element = nullptr;
};

struct Plan {
  const model::Dialect *dialect = nullptr;
  /// Empty if the dialect has no versions.
  std::string version;
  /// Each comes after the shapes that it uses.
  std::deque<Shape> shapes;
  std::deque<Member> items;
};

/// The words, separated by blanks, that a language needs for itself.
struct Reserved {
  std::string everywhere = {};
  std::string forTypes = {};
};

Plan makePlan(const model::Dialect &dialect, unsigned version,
              const Reserved &reserved);

/// Calls `visit` with every step of the plan, nested ones too.
void forEachStep(const Plan &plan,
                 llvm::function_ref<void(const Step &)> visit);

/// Whether the steps print only ASCII, whatever the values.
bool isAlwaysAscii(const Steps &steps);

/// A struct's steps as a format of the grammar language, with no line end.
std::string spellFormat(const Shape &shape);

} // namespace tracegen::emitter

#endif // TRACEGEN_BACKEND_EMITTERPLAN_H
