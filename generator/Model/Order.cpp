#include "Model/Order.h"

#include "Syntax/Format.h"

#include "llvm/ADT/STLExtras.h"

#include <fmt/core.h>

namespace tracegen::model {
namespace {

using syntax::Def;
using syntax::Value;

bool isDag(const Value &value, std::string_view op) {
  return value.kind == Value::Kind::Dag && value.def->name == op;
}

class Orderer {
public:
  Orderer(syntax::Defs &defs, Diagnostics &diagnostics)
      : defs(defs), diagnostics(diagnostics) {}

  void run() {
    for (const std::unique_ptr<Def> &def : defs.all) {
      noteNeeds(*def);
      if (!def->name.empty())
        earlier[def->name] = def.get();
    }
    for (const std::unique_ptr<Def> &def : defs.all)
      place(*def, 0);
    llvm::sort(defs.all, [&](const auto &a, const auto &b) {
      return ranks.at(a.get()) < ranks.at(b.get());
    });
  }

private:
  void noteNeeds(const Def &def) {
    const Def *user = def.isA("Change") ? def["target"].def : &def;
    for (const char *field : {"members", "alternatives", "element", "others"})
      addDefs(def[field], needs[user]);
    // Its mistakes are reported when it is built.
    Diagnostics quiet(llvm::nulls());
    if (!def["format"].string.text.empty() && !user->isA("Pairs"))
      if (auto format = syntax::parseFormat(def["format"].string, quiet))
        addParts(*format, needs[user]);
    if (const Value &name = def["precedes"]; !name.string.text.empty())
      precede(def, name);
  }

  static void addDefs(const Value &value, std::vector<const Def *> &found) {
    if (value.kind == Value::Kind::Def)
      found.push_back(value.def);
    for (const Value &item : value.items)
      addDefs(item, found);
  }

  void addParts(const syntax::Format &format, std::vector<const Def *> &found) {
    using Kind = syntax::FormatNode::Kind;
    for (const syntax::FormatNode &node : format) {
      if (node.kind == Kind::Typed || node.kind == Kind::Splice)
        if (auto part = earlier.find(node.target.text); part != earlier.end())
          found.push_back(part->second);
      addParts(node.body, found);
      addParts(node.otherwise, found);
    }
  }

  void precede(const Def &record, const Value &name) {
    auto later = earlier.find(name.string.text);
    if (later == earlier.end() || !later->second->isA("Record")) {
      std::vector<std::string> known;
      for (const auto &[other, def] : earlier)
        if (def->isA("Record"))
          known.push_back(other);
      return diagnostics.unknownName(name.loc, "earlier record",
                                     name.string.text, known);
    }
    needs[later->second].push_back(&record);
    for (const auto &[other, def] : earlier)
      if (def->isA("Block"))
        for (Value &member : def->fields["members"].items)
          if (isDag(member, "many") || isDag(member, "some"))
            for (Value &choices : member.items)
              addChoice(choices, record, *later->second);
  }

  void addChoice(Value &choices, const Def &record, const Def &later) {
    if (choices.def == &later)
      choices = {.kind = Value::Kind::Dag,
                 .loc = choices.loc,
                 .items = {choices},
                 .def = earlier.at("any")};
    auto found = std::ranges::find(choices.items, &later, &Value::def);
    if (found != choices.items.end())
      choices.items.insert(
          found, {.kind = Value::Kind::Def, .loc = record.loc, .def = &record});
  }

  void place(const Def &def, unsigned depth) {
    constexpr unsigned maxDepth = 1000;
    auto [entry, isNew] = ranks.try_emplace(&def, unplaced);
    if (!isNew) {
      // A part that holds itself is reported when it is built.
      if (entry->second == unplaced && def.isA("Record"))
        diagnostics.error(def.loc,
                          fmt::format("'{}' cannot come after a block that "
                                      "holds it",
                                      def.name));
      return;
    }
    if (depth == maxDepth)
      diagnostics.error(def.loc, fmt::format("more than {} defs wait for this "
                                             "one in turn",
                                             maxDepth));
    else
      for (const Def *needed : needs[&def])
        place(*needed, depth + 1);
    entry->second = placed++;
  }

  static constexpr size_t unplaced = SIZE_MAX;

  syntax::Defs &defs;
  Diagnostics &diagnostics;
  std::map<std::string, Def *> earlier;
  /// For each def, those that must come before it.
  std::map<const Def *, std::vector<const Def *>> needs;
  std::map<const Def *, size_t> ranks;
  size_t placed = 0;
};

} // namespace

void reorderDefs(syntax::Defs &defs, Diagnostics &diagnostics) {
  if (llvm::any_of(defs.all, [](const std::unique_ptr<Def> &def) {
        return def->isA("Change") || !(*def)["precedes"].string.text.empty();
      }))
    Orderer(defs, diagnostics).run();
}

} // namespace tracegen::model
