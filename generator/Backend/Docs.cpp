#include "Backend/Docs.h"

#include "Backend/CodeWriter.h"
#include "Backend/Markdown.h"
#include "Model/Shape.h"
#include "Model/Spell.h"
#include "Model/SpellMeaning.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace tracegen {
namespace {

using markdown::code;
using markdown::prose;
using markdown::Row;
using Strings = std::vector<std::string>;

std::string codeList(const Strings &texts, llvm::StringRef separator) {
  return llvm::join(llvm::map_range(texts, code), separator);
}

void addOnce(Strings &strings, const std::string &text) {
  if (!llvm::is_contained(strings, text))
    strings.push_back(text);
}

/// What a struct's own format says of one of its fields.
struct FieldUses {
  /// The Enums, Tokens and Lists that fill it.
  Strings parts;
  llvm::MapVector<std::string, VersionSet, std::map<std::string, unsigned>>
      pairs;
};

class DocsWriter {
public:
  DocsWriter(const model::Dialect &dialect, llvm::raw_ostream &os)
      : dialect(dialect), os(os) {
    for (const model::Record &record : dialect.records) {
      for (const model::Member &member : record.members)
        for (const model::Record *choice : member.choices)
          addOnce(blocksOf[choice], record.name());
      collectParts(record.type->format);
    }
    markdown::Anchors headings;
    headings.add(dialect.name);
    headings.add("Records");
    for (const model::Record &record : dialect.records)
      anchors[record.name()] = headings.add(record.name());
    headings.add("Parts");
    for (const auto &entry : parts)
      anchors[entry.first] = headings.add(entry.first);
  }

  void write() {
    os << "# " << prose(dialect.name) << '\n';
    paragraph(prose(dialect.summary));
    paragraph(prose(bannerFor(dialect)));
    if (!dialect.versions.empty())
      paragraph("Versions, oldest first: " + codeList(dialect.versions, ", ") +
                ".");
    if (dialect.style == PrintfStyle::Java)
      paragraph("Numbers and widths are those of Java's `String.format`.");

    paragraph("## Records");
    std::vector<Row> index = {{"Record", "Summary"}};
    for (const model::Record &record : dialect.records)
      index.push_back({link(record.name()), prose(record.type->summary)});
    table(index);
    for (const model::Record &record : dialect.records)
      writeRecord(record);

    if (!parts.empty())
      paragraph("## Parts");
    for (const auto &[name, part] : parts) {
      if (part.type)
        writePart(*part.type);
      else
        writeRule(name, *part.rule);
    }
  }

private:
  /// A def that some hole names. An Enum or a Token has only a rule.
  struct Part {
    const model::Type *type = nullptr;
    const model::TextRule *rule = nullptr;
  };

  void collectParts(const model::Format &format) {
    model::walkOwn(format, [&](const model::Element &element) {
      if (element.type)
        collectParts(*element.type);
      else if (isNamedRule(element))
        parts[element.text].rule = &element.rule;
    });
  }

  void collectParts(const model::Type &type) {
    if (!type.name.empty() && !parts.try_emplace(type.name, Part{&type}).second)
      return;
    collectParts(type.format);
    for (const model::Type *alternative : type.alternatives)
      collectParts(*alternative);
  }

  static bool isNamedRule(const model::Element &element) {
    return element.kind == model::Element::Kind::Text && !element.text.empty();
  }

  void paragraph(const std::string &text) {
    if (!text.empty())
      os << '\n' << text << '\n';
  }

  void table(const std::vector<Row> &rows) {
    if (rows.size() > 1)
      paragraph(markdown::table(rows));
  }

  std::string link(const std::string &name) const {
    return fmt::format("[{}](#{})", prose(name), anchors.at(name));
  }

  std::string links(const Strings &names) const {
    return llvm::join(
        llvm::map_range(names, [&](const auto &name) { return link(name); }),
        ", ");
  }

  /// Says nothing if `versions` are all that there could be.
  std::string versionsWithin(VersionSet versions, VersionSet outer) const {
    return (outer & dialect.allVersions() & ~versions) == 0
               ? ""
               : model::spellVersions(versions & outer, dialect);
  }

  void writeHeading(const model::Type &type) {
    paragraph("### " + prose(type.name));
    paragraph(prose(type.summary));
    if (std::string versions = versionsWithin(type.versions, everyVersion);
        !versions.empty())
      paragraph("Versions: " + versions + ".");
  }

  void writeRecord(const model::Record &record) {
    const model::Type &type = *record.type;
    writeHeading(type);
    if (auto blocks = blocksOf.find(&record); blocks != blocksOf.end())
      paragraph(fmt::format("{} {}.",
                            record.inBlockOnly ? "Only within" : "Part of",
                            links(blocks->second)));
    paragraph(markdown::codeBlock(record.isBlock()
                                      ? model::spellMembers(record)
                                      : model::spell(type.format, dialect)));
    writeFields(type);
    writeMeaning(record);
    if (!record.examples.empty())
      paragraph(record.examples.size() == 1 ? "Example:" : "Examples:");
    for (const model::Example &example : record.examples)
      paragraph(markdown::codeBlock(example.text));
  }

  static std::map<const model::Field *, FieldUses>
  usesIn(const model::Type &type) {
    std::map<const model::Field *, FieldUses> uses;
    model::walkOwn(type.format, [&](const model::Element &element) {
      if (isNamedRule(element))
        addOnce(uses[element.field].parts, element.text);
      if (element.kind == model::Element::Kind::List &&
          !element.type->name.empty())
        addOnce(uses[element.field].parts, element.type->name);
      for (const model::Pair &pair : element.pairs)
        uses[pair.field].pairs[model::spell(pair, element)] |= pair.versions;
    });
    return uses;
  }

  std::string typeOf(const model::Field &field, const FieldUses &uses) const {
    std::string text = model::spellType(
        *field.type, [&](const model::Type &type) { return link(type.name); });
    if (!uses.parts.empty())
      text += " (" + links(uses.parts) + ")";
    return field.optional ? text + ", optional" : text;
  }

  void writeFields(const model::Type &type) {
    auto uses = usesIn(type);
    std::vector<Row> rows = {{"Field", "Type", "Versions", "Pair"}};
    for (const model::Field &field : type.fields) {
      Strings pairs;
      for (const auto &[spelling, versions] : uses[&field].pairs) {
        std::string when = versionsWithin(versions, field.versions);
        pairs.push_back(code(spelling) +
                        (when.empty() ? "" : " (" + when + ")"));
      }
      rows.push_back({code(field.name), typeOf(field, uses[&field]),
                      versionsWithin(field.versions, type.versions),
                      llvm::join(pairs, "; ")});
    }
    // A block lacks a required member only if it is cut short.
    if (type.record)
      for (size_t index = 0; index < type.record->members.size(); ++index)
        if (const model::Member &member = type.record->members[index];
            member.requiredIn() == type.versions) {
          model::Field present = *member.field;
          present.optional = false;
          rows[index + 1][1] = typeOf(present, {});
        }
    table(rows);
  }

  void writeMeaning(const model::Record &record) {
    Strings items;
    for (const auto &[label, text] : model::describeMeaning(
             record.meaning, [](const std::string &path) { return code(path); },
             [&](const std::string &name) { return link(name); }))
      items.push_back(
          fmt::format("- {}{}{}", label, text.empty() ? "" : ": ", text));
    for (const model::Share &share : record.shares) {
      std::string when = versionsWithin(share.versions, record.type->versions);
      items.push_back(fmt::format(
          "- {}: the {}percentage of the sum of {}{}", code(share.column->name),
          share.running ? "running " : "", code(share.of->name),
          when.empty() ? "" : " (" + when + ")"));
    }
    paragraph(llvm::join(items, "\n"));
  }

  void writePart(const model::Type &type) {
    writeHeading(type);
    if (type.kind == ValueKind::OneOf) {
      Strings names;
      for (const model::Type *alternative : type.alternatives)
        names.push_back(alternative->name);
      return paragraph(
          "The first of these that matches, which `_kind` names: " +
          links(names) + ".");
    }
    if (type.kind == ValueKind::List)
      paragraph(fmt::format("{} of these, with {} between them:",
                            type.nonEmpty ? "One or more" : "Any number",
                            type.separator.empty() ? "nothing"
                                                   : code(type.separator)));
    paragraph(markdown::codeBlock(model::spell(type.format, dialect)));
    writeFields(type);
  }

  void writeRule(const std::string &name, const model::TextRule &rule) {
    paragraph("### " + prose(name));
    std::string others =
        rule.first.all() && rule.rest.all()
            ? "any text"
            : "text that matches " + code(model::spellPattern(rule));
    if (!rule.vetoes.empty())
      others += ", but never " + codeList(model::spellVetoes(rule), " or ");
    if (rule.spellings.empty())
      return paragraph("A string: " + others + ".");
    paragraph(fmt::format("A string: {}{}.", codeList(rule.spellings, ", "),
                          rule.closed ? "" : ", or else " + others));
  }

  const model::Dialect &dialect;
  llvm::raw_ostream &os;
  std::map<std::string, Part> parts;
  std::map<const model::Record *, Strings> blocksOf;
  std::map<std::string, std::string> anchors;
};

} // namespace

void emitDocs(const Grammar &grammar, llvm::raw_ostream &os) {
  DocsWriter(grammar.model(), os).write();
}

} // namespace tracegen
