#include "Synth/Sites.h"

#include "llvm/ADT/STLExtras.h"

#include <map>

namespace tracegen {

static bool repeats(const Member &member) {
  return member.field->type->kind == ValueKind::List;
}

static llvm::SmallVector<const RecordInfo *> choicesOf(const Member &member) {
  const TypeInfo *type = member.field->type;
  if (repeats(member))
    type = type->element;
  if (type->kind != ValueKind::OneOf)
    return {type->record};
  llvm::SmallVector<const RecordInfo *> choices;
  for (const TypeInfo *alternative : type->alternatives)
    choices.push_back(alternative->record);
  return choices;
}

static void flatten(Value value, PlacedLine place,
                    std::vector<PlacedLine> &lines) {
  place.info = value.type->record;
  place.data = value.data;
  place.incomplete |= place.meta().incomplete;
  const RecordInfo &info = *place.info;
  if (!info.isBlock())
    return lines.push_back(std::move(place));
  place.route.push_back({&info});
  for (const Member &member : info.members) {
    Seat &seat = place.route.back();
    Value held = value.field(*member.field);
    size_t count = !held ? 0 : repeats(member) ? held.listSize() : 1;
    for (seat.element = 0; seat.element < count; ++seat.element)
      flatten(
          (repeats(member) ? held.listElement(seat.element) : held).chosen(),
          place, lines);
    ++seat.member;
  }
}

void flatten(const Record &record, std::vector<PlacedLine> &lines) {
  if (record.info->isBlock())
    flatten(record.value(), {}, lines);
  else
    lines.push_back({{}, record.info, record.data});
}

bool sameValue(Value left, Value right) {
  if (!left || !right)
    return !left && !right;
  left = left.chosen();
  right = right.chosen();
  if (left.type != right.type)
    return false;
  switch (left.type->kind) {
  case ValueKind::Bool:
    return left.get<bool>() == right.get<bool>();
  case ValueKind::Signed:
  case ValueKind::Unsigned:
  case ValueKind::Hex:
  case ValueKind::Float:
    return std::memcmp(left.data, right.data, left.type->size) == 0;
  case ValueKind::String:
    return left.get<std::string_view>() == right.get<std::string_view>();
  case ValueKind::Struct:
  case ValueKind::OneOf:
    return llvm::all_of(left.type->fields, [&](const FieldInfo &field) {
      return sameValue(left.field(field), right.field(field));
    });
  case ValueKind::List:
    if (left.listSize() != right.listSize())
      return false;
    for (size_t index = 0; index < left.listSize(); ++index)
      if (!sameValue(left.listElement(index), right.listElement(index)))
        return false;
    return true;
  case ValueKind::Extras:
    break;
  }
  return std::ranges::equal(
      left.get<Span<ExtraPair>>(), right.get<Span<ExtraPair>>(),
      [](const ExtraPair &one, const ExtraPair &other) {
        return one.key == other.key && one.text == other.text &&
               one.number.present == other.number.present &&
               one.number.valueOr(0) == other.number.valueOr(0);
      });
}

bool operator==(const PlacedLine &left, const PlacedLine &right) {
  return left.info == right.info && left.route == right.route &&
         sameValue(left.value(), right.value());
}

namespace {
class SiteFinder {
public:
  explicit SiteFinder(const DialectInfo &dialect) {
    for (const RecordInfo &record : dialect.records)
      if (!record.inBlockOnly)
        markOpeners(record, record.versions);
    for (const RecordInfo &record : dialect.records)
      if (!record.inBlockOnly)
        collect(record, ~opensBlock[&record]);
  }

  std::vector<Site> sites;

private:
  void markOpeners(const RecordInfo &block, VersionSet versions) {
    for (const Member &member : block.members) {
      for (const RecordInfo *choice : choicesOf(member)) {
        opensBlock[choice] |= versions;
        markOpeners(*choice, versions & choice->versions);
      }
      if (member.required)
        break;
    }
  }

  void collect(const RecordInfo &record, VersionSet versions) {
    versions &= record.versions;
    if (versions == 0)
      return;
    if (!record.isBlock())
      return sites.push_back({route, &record, versions});
    for (uint32_t member = 0; member < record.members.size(); ++member) {
      route.push_back({&record, member});
      for (const RecordInfo *choice : choicesOf(record.members[member]))
        collect(*choice, versions);
      route.pop_back();
    }
  }

  std::map<const RecordInfo *, VersionSet> opensBlock;
  Route route;
};

class Outliner {
public:
  Outliner(const Site &site, unsigned version, unsigned density, Random &random)
      : site(site), version(version), density(density), random(random) {}

  Outline run() {
    add(recordAt(0), /*leadsToSite=*/true);
    return std::move(outline);
  }

private:
  const RecordInfo &recordAt(size_t depth) const {
    return depth < site.route.size() ? *site.route[depth].block : *site.line;
  }

  bool wantsMore() {
    constexpr size_t longEnough = 24;
    return outline.lines.size() < longEnough && random.chance(density);
  }

  void add(const RecordInfo &record, bool leadsToSite) {
    if (!record.isBlock()) {
      if (leadsToSite)
        outline.focus = outline.lines.size();
      return outline.lines.push_back({route, &record});
    }
    size_t depth = route.size();
    for (uint32_t member = 0; member < record.members.size(); ++member) {
      route.push_back({&record, member});
      addMember(record.members[member],
                leadsToSite && site.route[depth].member == member);
      route.pop_back();
    }
  }

  void addMember(const Member &member, bool leadsToSite) {
    constexpr size_t mostElements = 5;
    size_t count = member.required || leadsToSite;
    while (count < (repeats(member) ? mostElements : 1) && wantsMore())
      ++count;
    auto choices = choicesOf(member);
    llvm::erase_if(choices, [&](const RecordInfo *choice) {
      return (choice->versions & onlyVersion(version)) == 0;
    });
    for (size_t element = 0; element < count && !choices.empty(); ++element) {
      bool isFocus = leadsToSite && element + 1 == count;
      size_t before = outline.lines.size();
      add(isFocus ? recordAt(route.size()) : *random.pick(choices), isFocus);
      route.back().element += outline.lines.size() != before;
    }
  }

  const Site &site;
  unsigned version;
  unsigned density;
  Random &random;
  Route route;
  Outline outline;
};
} // namespace

std::vector<Site> sitesOf(const DialectInfo &dialect) {
  return SiteFinder(dialect).sites;
}

Outline outlineAround(const Site &site, unsigned version, unsigned density,
                      Random &random) {
  return Outliner(site, version, density, random).run();
}

} // namespace tracegen
