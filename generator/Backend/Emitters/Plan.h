// What one version of a dialect prints, in the terms that the emitters of all
// languages share. Versions are resolved, and Pairs are plain text and values.

#ifndef TRACEGEN_BACKEND_EMITTERS_PLAN_H
#define TRACEGEN_BACKEND_EMITTERS_PLAN_H

#include "Backend/Emitters/Emitters.h"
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
  /// Names the precision of its `%.*s`, in languages that need one.
  std::string precisionName = {};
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
  syntax::Argument argument = syntax::Argument::Plain;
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

/// A type, with only what the version has. A struct that is not a line is a
/// piece of one.
struct Shape {
  ValueKind kind = ValueKind::Struct;
  /// Empty for scalars.
  std::string name = {};
  std::string summary = {};

  std::deque<Member> members = {};
  /// A line's do not include its line end.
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

Plan makePlan(const model::Dialect &dialect, const Options &options,
              const Reserved &reserved);

/// Returns the struct that prints only `steps`, which use members of `whole`.
Shape slice(const Shape &whole, Steps steps);

/// What a call with arguments takes for one member.
struct Parameter {
  /// The structs that the member lies in, as in `function.`.
  std::string path;
  const Member *member = nullptr;
  /// The one conversion that prints it, but for flags and width; or else `%d`.
  Conversion conversion = {};
  /// It is unsigned and always cut to fewer bits, so it may be given a sign.
  bool isNarrow = false;
};

/// Returns them in the order of printf's arguments. A struct that is always
/// there gives its own members, and undeclared pairs are left out.
std::vector<Parameter> parametersOf(const Shape &shape);

/// These call `visit` with every step, nested ones too.
void forEachStep(const Steps &steps,
                 llvm::function_ref<void(const Step &)> visit);
void forEachStep(const Plan &plan,
                 llvm::function_ref<void(const Step &)> visit);

/// Whether there are no steps, or only empty groups.
bool printsNothing(const Steps &steps);

/// Reports literal text that is not UTF-8, which `language` needs.
bool verifyUtf8(const Plan &plan, std::string_view language,
                Diagnostics &diagnostics);

/// A struct's steps as a format of the grammar language.
std::string spellFormat(const Shape &shape);

} // namespace tracegen::emitter

#endif // TRACEGEN_BACKEND_EMITTERS_PLAN_H
