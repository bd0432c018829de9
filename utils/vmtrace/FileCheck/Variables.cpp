// Note [Same address]
// Two equal numbers need not be one thing: a stack pointer can equal a frame
// pointer, and an allocator hands out a freed address again. A check that
// relied on either would fail on some rerun. So an address repeats an earlier
// one only if
//  - they are equal in every run, and not null;
//  - their fields have the same name;
//  - it belongs to something of the same name, or to nothing that is named; and
//  - it is not the defining field of the defining record again, as a second
//    `alloc 0x10` is, unless the address has its own name beside it.

#include "FileCheck/Variables.h"

#include "FileCheck/Directive.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <map>

namespace tracegen {

namespace {
/// The places where one thing's address appears.
struct Thing {
  const RecordInfo *definedIn = nullptr;
  std::string_view owner;
  std::vector<const Piece *> places = {};

  bool isRepeatedBy(const Identity &address, const RecordInfo *record) const {
    if (!address.owner.empty() && address.owner != owner)
      return false;
    return address.hasOwnName || record != definedIn ||
           address.path != places.front()->identity.path;
  }
};
} // namespace

/// In the order of their first places.
static std::deque<Thing> findThings(const Run &run) {
  std::deque<Thing> things;
  std::map<std::tuple<std::string_view, bool, std::vector<uint64_t>>, Thing *>
      latest;
  for (const LinePattern &line : run) {
    for (const Piece &piece : line.pieces) {
      const Identity &address = piece.identity;
      if (address.role.empty() || llvm::is_contained(address.values, 0u))
        continue;
      Thing *&thing = latest[{address.role, piece.upperCase, address.values}];
      if (!thing || !thing->isRepeatedBy(address, line.record))
        thing = &things.emplace_back(Thing{line.record, address.owner});
      thing->places.push_back(&piece);
    }
  }
  return things;
}

/// `getX` and `shared` give GETX_SHARED. Since no count of other things is in
/// it, a name survives a change elsewhere in the log.
static std::string nameFor(const Thing &thing) {
  constexpr size_t longestOwner = 24;
  std::string words(thing.owner.substr(0, longestOwner));
  words.append(" ").append(thing.places.front()->identity.role);
  std::string name;
  for (char byte : words) {
    if (name.empty() ? llvm::isAlpha(byte) : llvm::isAlnum(byte))
      name += llvm::toUpper(byte);
    else if (!name.empty() && name.back() != '_')
      name += '_';
  }
  if (name.empty())
    return "ADDRESS";
  // A colon follows the name where it is defined.
  return name == "CHECK" || endsInLitKeyword(name) ? name + "_ADDRESS" : name;
}

Variables::Variables(const Run &run) {
  llvm::StringSet<> taken;
  llvm::StringMap<unsigned> counts;
  for (const Thing &thing : findThings(run)) {
    if (thing.places.size() == 1)
      continue;
    std::string stem = nameFor(thing);
    Variable &variable =
        variables.emplace_back(Variable{stem, thing.places.front()});
    while (!taken.insert(variable.name).second)
      variable.name = stem + "_" + std::to_string(++counts[stem] + 1);
    for (const Piece *place : thing.places) {
      byPlace[place] = &variable;
      variable.dropsZeros |= !(place->identity.conversion ==
                               variable.definition->identity.conversion);
    }
  }
}

const Variable *Variables::find(const Piece &address) const {
  auto found = byPlace.find(&address);
  return found == byPlace.end() ? nullptr : found->second;
}

} // namespace tracegen
