// The names of steps and of their operands, for code that treats all alike.

#ifndef TRACEGEN_LOWER_OPERANDS_H
#define TRACEGEN_LOWER_OPERANDS_H

#include "tracegen/Steps.h"

#include <string>
#include <vector>

namespace tracegen {

std::string_view nameOf(Op op);

struct StepOperand {
  std::string_view name;
  /// As C++ spells it.
  std::string value;

  bool operator==(const StepOperand &) const = default;
};

struct StepOperands {
  /// The member of Step that holds them.
  std::string_view member = {};
  std::vector<StepOperand> values = {};

  bool operator==(const StepOperands &) const = default;
};

/// Returns none for a step whose operand is a table: a rule, pairs or
/// witnesses.
StepOperands operandsOf(const Step &step);

} // namespace tracegen

#endif // TRACEGEN_LOWER_OPERANDS_H
