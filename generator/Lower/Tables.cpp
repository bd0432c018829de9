#include "Lower/Tables.h"

#include "Lower/Steps.h"
#include "Model/Landmarks.h"
#include "Model/Shape.h"
#include "tracegen/Record.h"

#include "llvm/Support/MathExtras.h"

namespace tracegen {

/// Every generated struct is aligned so, and every field but a bool.
static constexpr uint32_t wordSize = 8;

Tables::Tables(const model::Dialect &dialect)
    : source(dialect), records(dialect.records.size()) {
  info = {dialect.name, dialect.summary, lower(dialect.versions), dialect.style,
          records};
  for (const model::Type &type : dialect.types)
    lowerType(type);
  for (size_t index = 0; index < records.size(); ++index)
    lowerRecord(dialect.records[index], records[index]);
  for (const model::Record &record : dialect.records)
    if (!record.inBlockOnly)
      markOpeners(record, everyVersion);
}

const TypeInfo &Tables::infoOf(const model::Type &type) const {
  for (const TypeInfo *scalar :
       {&boolType, &signedType, &unsignedType, &hexType, &floatType,
        &stringType, &extrasType})
    if (scalar->kind == type.kind)
      return *scalar;
  return *types.at(&type);
}

/// Lays the type out as a C++ compiler does. See Note [Fixed layouts].
void Tables::lowerType(const model::Type &type) {
  TypeInfo lowered{.kind = type.kind, .name = type.name};
  uint64_t size = type.record ? sizeof(Meta) : 0;
  std::vector<FieldInfo> members;
  for (const model::Field &field : type.fields) {
    const TypeInfo &fieldType = infoOf(*field.type);
    uint32_t alignment = fieldType.kind == ValueKind::Bool ? 1 : wordSize;
    size = llvm::alignTo(size, alignment);
    members.push_back({field.name, &fieldType, static_cast<uint32_t>(size),
                       field.optional, static_cast<int8_t>(field.decimals),
                       field.versions});
    size += llvm::alignTo(fieldType.size + field.optional, alignment);
  }
  Span<FieldInfo> stored = arena.copy(members);
  for (size_t index = 0; index < stored.size(); ++index)
    fields[&type.fields[index]] = &stored[index];

  if (type.kind == ValueKind::List) {
    lowered.element = &infoOf(*type.element);
    size = sizeof(AnyList);
  } else {
    lowered.fields = stored;
  }
  std::vector<const TypeInfo *> alternatives;
  for (const model::Type *alternative : type.alternatives) {
    alternatives.push_back(&infoOf(*alternative));
    size =
        std::max<uint64_t>(size, alternativeOffset + alternatives.back()->size);
  }
  lowered.alternatives = arena.copy(alternatives);
  lowered.size = llvm::alignTo(std::max<uint64_t>(size, 1), wordSize);
  types[&type] = arena.make(lowered);
}

Span<std::string_view> Tables::lower(const std::vector<std::string> &strings) {
  std::vector<std::string_view> views;
  views.reserve(strings.size());
  for (const std::string &string : strings)
    views.push_back(arena.copy(string));
  return arena.copy(views);
}

void Tables::lowerRecord(const model::Record &record, RecordInfo &lowered) {
  const model::Type &type = *record.type;
  types.at(&type)->record = &lowered;
  lowered = {.name = type.name,
             .summary = type.summary,
             .dialect = &info,
             .type = &infoOf(type),
             .versions = type.versions,
             .versioned = model::dependsOnVersion(type, type.versions),
             .inBlockOnly = record.inBlockOnly,
             .meaning = record.meaning};

  std::vector<Member> members;
  for (const model::Member &member : record.members) {
    std::vector<FlagBinding> flags;
    for (const model::FlagBinding &binding : member.flags)
      flags.push_back(
          {infoOf(*binding.field).offset, FlagSet(1) << binding.flag});
    members.push_back(
        {&infoOf(*member.field), member.requiredIn(), arena.copy(flags)});
  }
  lowered.members = arena.copy(members);
  if (record.isBlock())
    return;

  LoweredSteps steps = lowerSteps(type, source, *this, arena);
  lowered.steps = arena.copy(steps.steps);
  for (size_t index = 0; index < steps.steps.size(); ++index)
    origins[&lowered.steps[index]] = std::move(steps.origins[index]);
  lowered.mayStandAlone = record.mayStandAlone;
  lowered.followsDirectly = record.followsDirectly;
  lowered.loose = record.loose;
  lowered.midLine = record.midLine;
  lowered.midWord = record.midWord;
  if (record.midLine)
    lowered.startsWith = lower(record.startsWith);
  lowered.opensWithText = model::opensWithText(type.format);
  std::vector<std::string> keywords = model::keywordsOf(type.format);
  lowered.keywords = lower(keywords);
  lowered.otherKeywords = lower(model::keywordsOf(type.format, keywords));

  std::vector<Share> shares;
  for (const model::Share &share : record.shares) {
    shares.push_back({&infoOf(*share.column), &infoOf(*share.of), share.running,
                      share.versions});
    lowered.versioned |= (type.versions & ~share.versions) != 0;
  }
  lowered.shares = arena.copy(shares);
}

void Tables::markOpeners(const model::Record &block, VersionSet versions) {
  versions &= block.type->versions;
  for (const model::Member &member : block.members) {
    if (versions == 0)
      break;
    for (const model::Record *choice : member.choices) {
      records[infoOf(*choice->type).record - records.data()].opensBlockIn |=
          versions;
      markOpeners(*choice, versions);
    }
    versions &= ~member.requiredIn();
  }
}

} // namespace tracegen
