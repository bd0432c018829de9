// Guesses which of a record's fields are its subject, its times and its sizes.

#ifndef TRACEGEN_DRAFT_MEANING_H
#define TRACEGEN_DRAFT_MEANING_H

#include "Draft/Definitions.h"

namespace tracegen::draft {

struct Field {
  enum class Kind { Number, String, Date, Other };

  std::string name;
  Kind kind = Kind::Other;
  /// A number's unit, and the field that holds it if it is not always the same.
  std::string unit = {};
  std::string unitField = {};
  /// It stands where a logger puts the time: first, or after an `@`.
  bool isStamp = false;
  /// An arrow follows it, as in `24M->3M`.
  bool precedesArrow = false;
  /// A string that had more than one value.
  bool differs = true;
};

/// Returns the measure of the time at which a line was written, or nothing.
std::string timestampOf(const std::vector<Field> &fields);

/// Adds the `let`s that say what the fields mean.
void addMeaning(const std::vector<Field> &fields, Definition &record);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_MEANING_H
