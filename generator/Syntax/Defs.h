// What a TableGen file comes to: defs whose fields all have their values.

#ifndef TRACEGEN_SYNTAX_DEFS_H
#define TRACEGEN_SYNTAX_DEFS_H

#include "llvm/Support/SMLoc.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tracegen::syntax {

/// A string that knows where each of its bytes was written, through escapes,
/// adjacent strings, `#` and template arguments.
struct String {
  std::string text;
  /// One for each byte, and a last one for the end of the string.
  std::vector<llvm::SMLoc> locs;

  llvm::SMLoc locAt(size_t index) const { return locs[index]; }
};

struct Def;

struct Value {
  enum class Kind { Unset, Int, String, List, Dag, Def };
  Kind kind = Kind::Unset;
  llvm::SMLoc loc;
  /// A bit is an Int.
  int64_t integer = 0;
  String string;
  /// A list's elements, or a dag's arguments.
  std::vector<Value> items;
  /// The def, or a dag's operator.
  const Def *def = nullptr;
  /// The `$name` of a dag's argument, without the `$`.
  std::string label;

  bool isSet() const { return kind != Kind::Unset; }
};

struct Def {
  /// Empty for a class that is instantiated in a value, as in `Millis<[…]>`.
  std::string name;
  llvm::SMLoc loc;
  /// Every class that it derives from, directly or not.
  std::vector<std::string> classes;
  /// Each value is unset, or of the type that its field declares.
  std::map<std::string, Value, std::less<>> fields;

  bool isA(std::string_view className) const {
    return std::find(classes.begin(), classes.end(), className) !=
           classes.end();
  }

  /// Returns an unset value for a field that the def lacks.
  const Value &operator[](std::string_view field) const {
    static const Value unset;
    auto found = fields.find(field);
    return found == fields.end() ? unset : found->second;
  }
};

struct Defs {
  /// In definition order, the anonymous ones included.
  std::vector<std::unique_ptr<Def>> all;
  /// The files that were read from disk, the main one first.
  std::vector<std::string> files;
};

} // namespace tracegen::syntax

#endif // TRACEGEN_SYNTAX_DEFS_H
