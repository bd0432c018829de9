// What `--where` tests and `--by` groups by: an event's key, or a field's path.

#ifndef VMTRACE_EVENTS_OPERAND_H
#define VMTRACE_EVENTS_OPERAND_H

#include "Events/Keys.h"

#include "llvm/ADT/STLFunctionalExtras.h"

namespace tracegen {

class Operand {
public:
  /// Returns nothing after reporting that `name` is no key, and no path of one
  /// of `types` that leads to a value without parts.
  static std::optional<Operand>
  resolve(std::string name, llvm::ArrayRef<const RecordInfo *> types);

  const std::string &name() const { return spelling; }
  bool isAlwaysNumber() const { return onlyNumbers; }

  /// Whether the event has a value that `holds` is true of. A path through a
  /// list has one for each element.
  bool any(const LoggedEvent &logged,
           llvm::function_ref<bool(Value)> holds) const;

private:
  std::string spelling;
  const EventKey *key = nullptr;
  bool onlyNumbers = true;
};

} // namespace tracegen

#endif // VMTRACE_EVENTS_OPERAND_H
