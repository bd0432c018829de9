// What the dialects' declarations come to, for each type of record.

#ifndef TRACEGEN_LIB_EVENTS_PLAN_H
#define TRACEGEN_LIB_EVENTS_PLAN_H

#include "Events/Measures.h"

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
  /// Made when the plan is first asked for.
  std::unique_ptr<MeaningReader> meaning;
};

class Plan {
public:
  Plan(Span<const DialectInfo *> dialects, Span<const RecordInfo *> wanted);

  const TypePlan &operator[](const RecordInfo *type) const {
    Recent &entry = recent[reinterpret_cast<uintptr_t>(type) /
                           sizeof(RecordInfo) % std::size(recent)];
    if (entry.type != type) [[unlikely]]
      entry = {type, &complete(*type)};
    return *entry.plan;
  }

private:
  struct Recent {
    const RecordInfo *type = nullptr;
    const TypePlan *plan = nullptr;
  };

  void link(const RecordInfo &type);
  const TypePlan &complete(const RecordInfo &type) const;

  mutable Recent recent[256];
  mutable std::unordered_map<const RecordInfo *, TypePlan> types;
};

/// Finds a record that `from` names. The generator has checked that it exists.
const RecordInfo &recordNamed(std::string_view name, const RecordInfo &from);

} // namespace tracegen

#endif // TRACEGEN_LIB_EVENTS_PLAN_H
