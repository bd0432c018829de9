#include "Model/MemberNames.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace tracegen::model {
namespace {

using syntax::Def;
using syntax::Value;

/// Turns `GCTableRow` into `gc_table_row`.
std::string snakeCase(llvm::StringRef name) {
  auto isUpper = [](char c) { return c != llvm::toLower(c); };
  auto isLower = [](char c) { return c != llvm::toUpper(c); };
  name = name.ltrim('_');
  std::string text;
  for (size_t index = 0; index < name.size(); ++index) {
    if (index != 0 && isUpper(name[index]) && name[index - 1] != '_' &&
        (!isUpper(name[index - 1]) ||
         (index + 1 < name.size() && isLower(name[index + 1]))))
      text += '_';
    text += llvm::toLower(name[index]);
  }
  return text;
}

/// Takes `stem`, or else the first of `stem2`, `stem3`... that is free.
class Names {
public:
  explicit Names(std::string separator) : separator(std::move(separator)) {}

  void reserve(const std::string &name) { taken.insert(name); }

  std::string take(const std::string &stem) {
    std::string name = stem;
    for (unsigned &count = counts[stem]; !taken.insert(name).second;)
      name = stem + separator + std::to_string(++count + 1);
    return name;
  }

private:
  std::string separator;
  std::set<std::string> taken;
  std::map<std::string, unsigned> counts;
};

/// Lists the records that can stand in a member.
void collectChoices(const Value &member, std::vector<const Def *> &choices) {
  if (member.kind == Value::Kind::Def && member.def->isA("Record"))
    choices.push_back(member.def);
  for (const Value &item : member.items)
    collectChoices(item, choices);
}

std::string kindOf(const Def &record) {
  return record.isA("Block") ? "Block" : "Line";
}

/// Whether a block can do without the member, in some version.
bool mayBeAbsent(const Value &member, llvm::ArrayRef<const Def *> choices) {
  if (member.kind == Value::Kind::Dag &&
      (member.def->name == "opt" || member.def->name == "many"))
    return true;
  return llvm::all_of(choices, [](const Def *choice) {
    return !(*choice)["since"].string.text.empty() ||
           !(*choice)["before"].string.text.empty();
  });
}

class MemberNamer {
public:
  explicit MemberNamer(syntax::Defs &defs) {
    for (const std::unique_ptr<Def> &def : defs.all) {
      defNames.reserve(def->name);
      if (def->name.empty())
        inPlace[def.get()] = def.get();
    }
  }

  void nameMembersOf(Def &block) {
    std::vector<Value> &members = block.fields["members"].items;
    Names labels("_");
    for (const Value &member : members)
      labels.reserve(member.label);
    bool canOpen = true;
    for (Value &member : members) {
      std::vector<const Def *> choices;
      collectChoices(member, choices);
      if (choices.empty())
        continue;
      if (member.label.empty())
        member.label = labels.take(labelFor(choices));
      for (const Def *choice : choices)
        if (choice->name.empty())
          adopt(*inPlace.at(choice), block, member.label, canOpen);
      canOpen &= mayBeAbsent(member, choices);
    }
  }

private:
  std::string labelFor(llvm::ArrayRef<const Def *> choices) const {
    std::vector<std::string> words;
    for (const Def *choice : choices) {
      std::string word =
          snakeCase(inPlace.contains(choice) ? kindOf(*choice) : choice->name);
      if (!llvm::is_contained(words, word))
        words.push_back(std::move(word));
    }
    return llvm::join(words, "_or_");
  }

  void adopt(Def &record, const Def &block, llvm::StringRef label,
             bool canOpen) {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(label, words, "_");
    std::string name = block.name;
    for (llvm::StringRef word : words)
      name += llvm::toUpper(word.front()) + word.drop_front().str();
    record.name = defNames.take(name);
    if (!canOpen || block["inBlockOnly"].integer != 0)
      record.fields["inBlockOnly"].integer = 1;
  }

  Names defNames{""};
  /// The defs that were written without a name.
  std::map<const Def *, Def *> inPlace;
};

} // namespace

void nameMembers(syntax::Defs &defs) {
  MemberNamer namer(defs);
  auto isInPlace = [](const Def &def) { return def.name.empty(); };
  // A block that is written in place comes before the one that names it.
  std::vector<Def *> inner;
  for (const std::unique_ptr<Def> &def : defs.all)
    if (def->isA("Block") && isInPlace(*def))
      inner.push_back(def.get());
  for (const std::unique_ptr<Def> &def : defs.all)
    if (def->isA("Block") && !isInPlace(*def))
      namer.nameMembersOf(*def);
  for (Def *block : llvm::reverse(inner))
    if (!isInPlace(*block))
      namer.nameMembersOf(*block);
}

} // namespace tracegen::model
