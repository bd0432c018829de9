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

#include <algorithm>
#include <tuple>

namespace tracegen {

namespace {
struct Place {
  Address *address;
  const RecordInfo *record;

  auto key() const {
    return std::tuple(address->role, address->upperCase, address->value);
  }

  bool isRepeatedBy(const Place &later) const {
    if (later.key() != key() ||
        (later.address->owner != 0 && later.address->owner != address->owner))
      return false;
    return later.address->hasOwnName || later.record != record ||
           later.address->path != address->path;
  }
};
} // namespace

/// Returns the variables without their names.
static std::deque<Variable> findRepeats(Run &run) {
  std::vector<Place> places;
  for (LinePattern &line : run.lines)
    for (Address &address : line.addresses)
      if (address.value != 0)
        places.push_back({&address, line.record});
  std::ranges::stable_sort(places, {}, &Place::key);

  std::deque<Variable> variables(1);
  const Place *first = nullptr;
  for (const Place &place : places) {
    if (!first || !first->isRepeatedBy(place)) {
      first = &place;
      continue;
    }
    if (!first->address->defines) {
      first->address->defines = true;
      first->address->variable = variables.size();
      variables.emplace_back();
    }
    place.address->variable = first->address->variable;
    variables.back().dropsZeros |=
        !(place.address->conversion == first->address->conversion);
  }
  return variables;
}

/// `getX` and `shared` give GETX_SHARED. Since no count of other things is in
/// it, a name survives a change elsewhere in the log.
static std::string nameFor(const Address &address,
                           const Dictionary &dictionary) {
  constexpr size_t longestOwner = 24;
  std::string words(dictionary[address.owner].substr(0, longestOwner));
  words.append(" ").append(dictionary[address.role]);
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
  return name == "CHECK" || name == "UNEXPECTED" || endsInLitKeyword(name)
             ? name + "_ADDRESS"
             : name;
}

std::deque<Variable> assignVariables(Run &run, const Dictionary &dictionary) {
  std::deque<Variable> variables = findRepeats(run);
  // Each name that is taken, and how many others have wanted it.
  llvm::StringMap<unsigned> taken;
  for (const LinePattern &line : run.lines) {
    for (const Address &address : line.addresses) {
      if (!address.defines)
        continue;
      std::string stem = nameFor(address, dictionary), name = stem;
      while (!taken.try_emplace(name).second)
        name = stem + "_" + std::to_string(++taken[stem] + 1);
      variables[address.variable].name = name;
    }
  }
  return variables;
}

} // namespace tracegen
