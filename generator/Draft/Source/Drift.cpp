// Note [Formats are compared by structure]
// Parsing made-up lines would miss most rewordings, since a `%s` or a loose
// match takes the new words. So the source is imported, and each form of each
// of its lines is spelt as atoms: bytes, and holes with their conversions. Some
// record must have a path through its format with exactly those atoms. Names,
// places and meanings play no part, and a `%s` may have become any one field.

#include "Draft/Source/Import.h"

#include "Model/Spell.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <fmt/core.h>

namespace tracegen::draft {
namespace {

using model::Element;
using model::Format;
using Kind = Element::Kind;

struct Atom {
  /// One byte, or a conversion.
  std::string text;
  /// All that a `%s` can be, if that is known.
  std::vector<std::string> spellings = {};
};
using Atoms = std::vector<Atom>;

void addBytes(std::string_view text, Atoms &atoms) {
  for (char byte : text)
    atoms.push_back({std::string(1, byte)});
}

/// `%u` is as good as `%d`, and `%p` is `0x%x`.
void addConversion(Conversion conversion, Atoms &atoms) {
  if (conversion.letter == 'p' && conversion.width == 0) {
    addBytes("0x", atoms);
    conversion.letter = 'x';
  } else if (conversion.letter == 'u') {
    conversion.letter = 'd';
  }
  atoms.push_back({model::spell(conversion)});
}

Atom padOf(const Element &pad) {
  return {fmt::format("{{pad {}{}}}", pad.left ? "-" : "", pad.width)};
}

/// A chain of `{else}`s is one choice.
void addBranches(const Element &group, std::vector<const Format *> &branches) {
  branches.push_back(&group.body);
  if (group.otherwise.size() == 1 && group.otherwise[0].kind == Kind::Optional)
    addBranches(group.otherwise[0], branches);
  else
    branches.push_back(&group.otherwise);
}

/// Returns enough forms to take each branch once.
std::vector<Atoms> formsOf(const Format &format) {
  std::vector<Atoms> forms(1);
  for (const Element &element : format) {
    std::vector<Atoms> own(1);
    if (element.kind == Kind::Literal) {
      addBytes(element.text, own[0]);
    } else if (element.kind == Kind::Number) {
      addConversion(element.conversion, own[0]);
    } else if (element.kind == Kind::List || element.kind == Kind::Nested) {
      own = formsOf(element.type->format);
    } else if (element.kind == Kind::Pad) {
      own = formsOf(element.body);
      for (Atoms &form : own)
        form.insert(form.begin(), padOf(element));
    } else if (element.kind == Kind::Optional ||
               element.kind == Kind::IfVersion) {
      std::vector<const Format *> branches;
      addBranches(element, branches);
      own.clear();
      for (const Format *branch : branches)
        llvm::append_range(own, formsOf(*branch));
    } else {
      own[0] = {{"%s", element.rule.spellings}};
    }
    forms.resize(std::max(forms.size(), own.size()), Atoms(forms[0]));
    for (size_t index = 0; index < forms.size(); ++index)
      llvm::append_range(forms[index], own[index % own.size()]);
  }
  return forms;
}

std::string spell(const Atoms &atoms) {
  std::string text;
  for (const Atom &atom : atoms)
    text += atom.text;
  return text;
}

/// Each function takes the places in the form that have been reached, and
/// returns those that are reached after its part of a format.
class FormMatcher {
public:
  explicit FormMatcher(const Atoms &form) : form(form) {}

  bool matches(const Format &format) const {
    return pass(format, {0}).contains(form.size());
  }

private:
  using Places = std::set<size_t>;

  Places pass(const Format &format, Places places) const {
    for (const Element &element : format) {
      if (places.empty())
        break;
      places = pass(element, places);
    }
    return places;
  }

  Places passAtoms(const Atoms &atoms, const Places &places) const {
    Places after;
    for (size_t place : places)
      if (std::ranges::equal(
              llvm::ArrayRef<Atom>(form).slice(place).take_front(atoms.size()),
              atoms, {}, &Atom::text, &Atom::text))
        after.insert(place + atoms.size());
    return after;
  }

  Places passText(std::string_view text, const Places &places) const {
    Atoms atoms;
    addBytes(text, atoms);
    return passAtoms(atoms, places);
  }

  Places passString(const Element &element, const Places &places) const {
    const std::vector<std::string> &known = element.rule.spellings;
    Places after = passAtoms({{"%s"}}, places);
    std::erase_if(after, [&](size_t place) {
      return !known.empty() &&
             llvm::any_of(form[place - 1].spellings, [&](const auto &spelling) {
               return !llvm::is_contained(known, spelling);
             });
    });
    for (const std::string &spelling : known)
      after.merge(passText(spelling, places));
    return after;
  }

  Places passList(const model::Type &list, const Places &places) const {
    Places after = list.nonEmpty ? Places() : places;
    for (Places next = pass(list.format, places); !next.empty();) {
      after.insert(next.begin(), next.end());
      next = pass(list.format, passText(list.separator, next));
      std::erase_if(next, [&](size_t place) { return after.contains(place); });
    }
    return after;
  }

  Places passPairs(const Element &list, Places places) const {
    Places after;
    for (const model::Pair &pair : list.pairs) {
      Atoms atoms;
      addBytes(list.quote + pair.key + list.quote + list.assign + pair.before,
               atoms);
      addConversion(pair.conversion, atoms);
      addBytes(pair.after, atoms);
      Places starts = passText(pair.glued ? "" : list.separator, after);
      starts.insert(places.begin(), places.end());
      after.merge(passAtoms(atoms, starts));
    }
    return after;
  }

  Places pass(const Element &element, const Places &places) const {
    Places after;
    switch (element.kind) {
    case Kind::Literal:
      return passText(element.text, places);
    case Kind::LineBreak:
      return {};
    case Kind::Number: {
      Atoms atoms;
      addConversion(element.conversion, atoms);
      after = passAtoms(atoms, places);
      break;
    }
    case Kind::Boolean:
    case Kind::Indent:
    case Kind::Text:
      break;
    case Kind::Nested:
      after = pass(element.type->format, places);
      break;
    case Kind::OneOf:
      for (const model::Type *alternative : element.type->alternatives)
        after.merge(pass(alternative->format, places));
      break;
    case Kind::List:
      after = passList(*element.type, places);
      break;
    case Kind::Pairs:
      return passPairs(element, places);
    case Kind::Optional:
    case Kind::IfVersion:
    case Kind::IfFlag:
      after = pass(element.body, places);
      after.merge(pass(element.otherwise, places));
      return after;
    case Kind::Pad:
      return pass(element.body, passAtoms({padOf(element)}, places));
    }
    after.merge(passString(element, places));
    return after;
  }

  const Atoms &form;
};

class DriftFinder {
public:
  DriftFinder(const ImportOptions &options, const model::Dialect &dialect,
              Diagnostics &diagnostics, llvm::raw_ostream &messages)
      : options(options), dialect(dialect), diagnostics(diagnostics),
        messages(messages) {}

  unsigned run(const Imported &imported, const model::Dialect &printed) {
    std::vector<std::pair<SourcePlace, std::string>> strays;
    for (const model::Record &line : printed.records)
      for (const Atoms &form : formsOf(line.type->format))
        if (!findRecord(form)) {
          strays.emplace_back(imported.places.at(line.name())[0], spell(form));
          break;
        }
    for (const auto &[place, form] : strays)
      reportStray(place, form);
    for (const model::Record &record : dialect.records) {
      if (!isFromSources(record) || accounted.contains(&record))
        continue;
      ++errors;
      diagnostics.error(
          record.type->loc,
          fmt::format("no call prints '{}' any more", record.name()));
    }
    if (errors == 0 && accounted.empty()) {
      ++errors;
      diagnostics.error(dialect.loc,
                        "no call prints any record of this dialect");
    }
    return errors;
  }

private:
  /// The VM's logger may print the prefix.
  bool findRecord(const Atoms &form) {
    bool found = false;
    for (const model::Record &record : dialect.records) {
      Atoms prefixed =
          record.prefix ? formsOf(record.prefix->format)[0] : Atoms();
      llvm::append_range(prefixed, form);
      if (!record.isBlock() &&
          (FormMatcher(prefixed).matches(record.type->format) ||
           FormMatcher(form).matches(record.type->format))) {
        accounted.insert(&record);
        found = true;
      }
    }
    return found;
  }

  static bool isFrom(const model::Record &record, llvm::StringRef file) {
    const std::string &summary = record.type->summary;
    size_t start = summary.find(printedBy);
    return start != std::string::npos &&
           summary.find(" " + llvm::sys::path::filename(file).str() + ":",
                        start) != std::string::npos;
  }

  bool isFromSources(const model::Record &record) const {
    return llvm::any_of(options.sources, [&](llvm::MemoryBufferRef source) {
      return isFrom(record, source.getBufferIdentifier());
    });
  }

  /// Prefers a record that no other call prints.
  std::pair<const model::Record *, std::string>
  findNearest(llvm::StringRef form) const {
    std::pair<const model::Record *, std::string> nearest;
    size_t least = SIZE_MAX;
    for (const model::Record &record : dialect.records) {
      bool isOrphan = !accounted.contains(&record);
      size_t skipped =
          record.prefix ? spell(formsOf(record.prefix->format)[0]).size() : 0;
      for (const Atoms &atoms : formsOf(record.type->format)) {
        std::string own = spell(atoms);
        own.erase(0, skipped);
        size_t distance = form.edit_distance(own) * (isOrphan ? 1 : 2);
        size_t limit = std::max(form.size(), own.size()) /
                       (isOrphan && isFromSources(record) ? 1 : 3);
        if (distance < least && distance < limit) {
          least = distance;
          nearest = {&record, own};
        }
      }
    }
    return nearest;
  }

  /// A grammar that was written by hand need not have all of a file's lines.
  void reportStray(const SourcePlace &place, const std::string &form) {
    auto [record, recorded] = findNearest(form);
    bool isError =
        record || llvm::any_of(dialect.records, [&](const model::Record &any) {
          return isFrom(any, place.file);
        });
    errors += isError;
    messages << fmt::format("{}:{}: {}: no record has the format {}\n",
                            place.file, place.line,
                            isError ? "error" : "warning", quoted(form));
    if (!record)
      return;
    accounted.insert(record);
    diagnostics.sources().PrintMessage(
        messages, record->type->loc, llvm::SourceMgr::DK_Note,
        fmt::format("'{}' has {}", record->name(), quoted(recorded)));
  }

  const ImportOptions &options;
  const model::Dialect &dialect;
  Diagnostics &diagnostics;
  llvm::raw_ostream &messages;
  /// The records that a call prints, or that a message has shown.
  std::set<const model::Record *> accounted;
  unsigned errors = 0;
};

} // namespace

unsigned checkSources(const ImportOptions &options, const Grammar &grammar,
                      Diagnostics &diagnostics, llvm::raw_ostream &messages) {
  Imported imported = importSources(options, messages);
  DriftFinder finder(options, grammar.model(), diagnostics, messages);
  if (imported.definitions.records.empty())
    return finder.run(imported, model::Dialect());
  std::unique_ptr<Definitions::Compiled> compiled =
      imported.definitions.compile();
  if (compiled->grammar)
    return finder.run(imported, compiled->grammar->model());
  messages << compiled->stream.str();
  return 1;
}

} // namespace tracegen::draft
