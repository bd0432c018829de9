#include "Events/Plan.h"

#include <cmath>

namespace tracegen {

const RecordInfo &recordNamed(std::string_view name, const RecordInfo &from) {
  return *std::ranges::find(from.dialect->records, name, &RecordInfo::name);
}

/// The decimals that the format gives the number at `path`.
static int decimalsAt(const TypeInfo &type, std::string_view path) {
  int decimals = type.element ? decimalsAt(*type.element, path) : 0;
  for (const TypeInfo *alternative : type.alternatives)
    decimals = std::max(decimals, decimalsAt(*alternative, path));
  for (const FieldInfo &field : type.fields) {
    if (path == field.name)
      return std::max<int>(field.decimals, 0);
    if (path.starts_with(field.name) && path[field.name.size()] == '.')
      return decimalsAt(*field.type, path.substr(field.name.size() + 1));
  }
  return decimals;
}

Plan::Plan(Span<const DialectInfo *> dialects,
           Span<const RecordInfo *> wanted) {
  for (const DialectInfo *dialect : dialects)
    for (const RecordInfo &type : dialect->records)
      link(type);
  for (const RecordInfo *type : wanted)
    types[type].isWanted = true;
}

const TypePlan &Plan::complete(const RecordInfo &type) const {
  TypePlan &plan = types[&type];
  if (plan.meaning)
    return plan;
  plan.meaning = std::make_unique<MeaningReader>(type);
  for (const Measure &measure : type.meaning.timestamp)
    if (measure.kind == Measure::Kind::Scaled)
      plan.tick =
          std::max(plan.tick,
                   measure.scale /
                       std::pow(10, decimalsAt(*type.type, measure.paths[0])));
  return plan;
}

void Plan::link(const RecordInfo &type) {
  const Meaning &meaning = type.meaning;
  for (std::string_view name : meaning.endedBy)
    types[&recordNamed(name, type)].starts.push_back(&type);
  for (std::string_view name : meaning.addsTo)
    types[&recordNamed(name, type)].additions.push_back(&type);
  for (std::string_view name : meaning.repeatsEarlier)
    types[&recordNamed(name, type)].mayBeRepeated = true;

  if (!meaning.stopsProgram && meaning.nestsIn.empty())
    return;
  types[&type].mayBeInner = true;
  for (const RecordInfo &other : type.dialect->records) {
    bool isNamed = std::ranges::count(meaning.nestsIn, other.name) != 0;
    // A program cannot stand still twice over, whatever the grammar says.
    bool bothStop = meaning.stopsProgram && other.meaning.stopsProgram &&
                    std::ranges::count(other.meaning.nestsIn, type.name) == 0;
    if (isNamed || bothStop)
      types[&other].inner.push_back({&type, isNamed && &other != &type});
  }
}

} // namespace tracegen
