// Names fields and records after the words around them.

#ifndef TRACEGEN_DRAFT_NAMES_H
#define TRACEGEN_DRAFT_NAMES_H

#include "Draft/Tokens.h"

#include <set>
#include <string>

namespace tracegen::draft {

/// `IL size` and `ilSize` give `il_size`. It is empty if `text` has no letter.
std::string snakeCase(std::string_view text);
/// The first few words of `text`: `IlSize`.
std::string camelCase(std::string_view text);

/// The names of one scope.
class Names {
public:
  static Names forFields();
  static Names forDefs();

  /// Returns `wanted`, numbered if it is taken.
  std::string claim(const std::string &wanted);

private:
  std::set<std::string> taken;
  std::string_view reserved;
  std::string_view suffix;
};

/// Names the field that holds `value`, from its label, its unit or its looks.
std::string nameOf(Run value);
/// The same, from only what all the values have in common.
std::string nameOf(const std::vector<Run> &values);

/// Returns the name of the column of `heading` that `value` stands in, if its
/// line is a row of that table.
std::string columnOf(const Token &value, std::string_view heading);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_NAMES_H
