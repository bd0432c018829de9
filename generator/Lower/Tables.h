// Lowers a model to the descriptors and steps that the runtime works with.

#ifndef TRACEGEN_LOWER_TABLES_H
#define TRACEGEN_LOWER_TABLES_H

#include "Model/Model.h"
#include "tracegen/Arena.h"
#include "tracegen/Steps.h"

#include <unordered_map>

namespace tracegen {

/// Where in the model a step comes from.
struct StepOrigin {
  /// Null for the End step.
  const model::Element *element = nullptr;
  /// The fields and alternatives that lead from the record to the element's own
  /// struct, and then the field or alternative that the step is about.
  struct Hop {
    const model::Field *field = nullptr;
    const model::Type *alternative = nullptr;
  };
  std::vector<Hop> route;
};

/// A dialect's tables. They point into the model, which must outlive them.
class Tables {
public:
  explicit Tables(const model::Dialect &dialect);
  Tables(const Tables &) = delete;
  Tables &operator=(const Tables &) = delete;

  /// Its records are in the order of the model's.
  const DialectInfo &dialect() const { return info; }

  const TypeInfo &infoOf(const model::Type &type) const;
  const FieldInfo &infoOf(const model::Field &field) const {
    return *fields.at(&field);
  }
  const model::Record &sourceOf(const RecordInfo &record) const {
    return source.records[&record - records.data()];
  }
  const StepOrigin &originOf(const Step &step) const {
    return origins.at(&step);
  }

private:
  void lowerType(const model::Type &type);
  void lowerRecord(const model::Record &record, RecordInfo &lowered);
  Span<std::string_view> lower(const std::vector<std::string> &strings);
  void markOpeners(const model::Record &block, VersionSet versions);

  const model::Dialect &source;
  Arena arena;
  DialectInfo info;
  std::vector<RecordInfo> records;
  std::unordered_map<const model::Type *, TypeInfo *> types;
  std::unordered_map<const model::Field *, const FieldInfo *> fields;
  std::unordered_map<const Step *, StepOrigin> origins;
};

} // namespace tracegen

#endif // TRACEGEN_LOWER_TABLES_H
