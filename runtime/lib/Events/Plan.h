// What the dialects' declarations come to, for each type of record.

#ifndef TRACEGEN_LIB_EVENTS_PLAN_H
#define TRACEGEN_LIB_EVENTS_PLAN_H

#include "tracegen/Record.h"

#include <unordered_map>

namespace tracegen {

struct TypePlan {
  /// A type whose events may lie inside this one's.
  struct Inner {
    const RecordInfo *type = nullptr;
    /// The grammar says that they do, so no times need show it.
    bool always = false;
  };

  std::vector<Inner> inner;
  bool mayBeInner = false;
  /// The types whose `endedBy`, and whose `addsTo`, name this one.
  std::vector<const RecordInfo *> starts;
  std::vector<const RecordInfo *> additions;
  /// Some record's `repeatsEarlier` names it.
  bool mayBeRepeated = false;
  /// The caller wants it even as a piece.
  bool isWanted = false;
  /// What a timestamp's last digit is worth, in seconds.
  double tick = 1e-3;
};

class Plan {
public:
  Plan(Span<const DialectInfo *> dialects, Span<const RecordInfo *> wanted);

  const TypePlan &operator[](const RecordInfo *type) const {
    return types.find(type)->second;
  }

private:
  void link(const RecordInfo &type);

  std::unordered_map<const RecordInfo *, TypePlan> types;
};

/// Finds a record that `from` names. The generator has checked that it exists.
const RecordInfo &recordNamed(std::string_view name, const RecordInfo &from);

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_PLAN_H
