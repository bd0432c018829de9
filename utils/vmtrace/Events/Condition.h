// One `--where`.

#ifndef VMTRACE_EVENTS_CONDITION_H
#define VMTRACE_EVENTS_CONDITION_H

#include "Events/Operand.h"

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Regex.h"

namespace tracegen {

class Condition {
public:
  enum class Operator {
    NotEqual,
    AtMost,
    AtLeast,
    Equal,
    Less,
    Greater,
    Matches
  };

  /// Reads `duration_ms > 50`. Returns nothing after reporting an error.
  static std::optional<Condition>
  parse(llvm::StringRef text, llvm::ArrayRef<const RecordInfo *> types);

  /// An event that lacks the left side meets only `!=`.
  bool holds(const LoggedEvent &logged) const;

  Operand left;
  Operator op = Operator::Equal;
  std::string right;

private:
  bool holdsOf(Value value, Operator test) const;

  /// Wide enough for a 64-bit address.
  std::optional<long double> number;
  llvm::Regex pattern;
};

} // namespace tracegen

#endif // VMTRACE_EVENTS_CONDITION_H
