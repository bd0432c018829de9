#include "Synth/Sites.h"

namespace tracegen {
namespace {
class SiteFinder {
public:
  explicit SiteFinder(const DialectInfo &dialect) {
    for (const RecordInfo &record : dialect.records)
      if (!record.inBlockOnly)
        collect(record, ~record.opensBlockIn);
  }

  std::vector<Site> sites;

private:
  void collect(const RecordInfo &record, VersionSet versions) {
    versions &= record.versions;
    if (versions == 0)
      return;
    if (!record.isBlock())
      return sites.push_back({route, &record, versions});
    for (uint32_t member = 0; member < record.members.size(); ++member) {
      route.push_back({&record, member});
      for (const TypeInfo *choice : record.members[member].choices())
        collect(*choice->record, versions);
      route.pop_back();
    }
  }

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
    size_t count = member.requiredIn != 0 || leadsToSite;
    while (count < (member.repeats() ? mostElements : 1) && wantsMore())
      ++count;
    llvm::SmallVector<const RecordInfo *> choices;
    for (const TypeInfo *choice : member.choices())
      if ((choice->record->versions & onlyVersion(version)) != 0)
        choices.push_back(choice->record);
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
