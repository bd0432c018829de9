#include "Draft/Source/Import.h"

#include "Draft/Source/Headers.h"
#include "Draft/Source/Macros.h"
#include "Draft/Source/RecordWriter.h"
#include "Draft/Source/Statements.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

#include <fmt/core.h>

namespace tracegen::draft {
namespace {

using llvm::StringRef;

/// A line that says less would read nearly any text.
constexpr size_t leastSubstance = 3;

StringRef extensionOf(llvm::MemoryBufferRef source) {
  return llvm::sys::path::extension(source.getBufferIdentifier());
}

bool isHeader(llvm::MemoryBufferRef source) {
  return isAmong(extensionOf(source), ".h .hh .hpp .hxx");
}

unsigned firstLineOf(const Pieces &pieces) {
  for (const Piece &piece : pieces) {
    if (piece.line != 0)
      return piece.line;
    for (const Pieces &branch : piece.branches)
      if (unsigned line = firstLineOf(branch))
        return line;
  }
  return 0;
}

class Importer {
public:
  Importer(const ImportOptions &options, llvm::raw_ostream &messages)
      : options(options), messages(messages) {}

  Imported run() {
    Macros macros;
    for (const std::string &define : options.defines)
      macros.define(define);
    std::vector<std::vector<Lexeme>> files;
    for (llvm::MemoryBufferRef source : options.sources) {
      Lexemes file = files.emplace_back(lex(source.getBuffer()));
      forEachHeader(source.getBufferIdentifier().str(), file,
                    options.includeDirs, [&](Lexemes header) {
                      macros.learn(header, Macros::Origin::Included);
                    });
      macros.learn(file, Macros::Origin::Given);
    }
    for (const Callee &callee : options.callees)
      macros.forget(callee.name);

    bool allAreHeaders = llvm::all_of(options.sources, isHeader);
    for (size_t index = 0; index < files.size(); ++index)
      if (allAreHeaders || !isHeader(options.sources[index]))
        addFile(options.sources[index], macros.expand(files[index]));
    addRecords();
    return std::move(imported);
  }

private:
  struct PrintedLine {
    Pieces pieces;
    std::vector<SourcePlace> places;
  };

  void report(const SourcePlace &place, StringRef kind, StringRef message) {
    messages << place.file << ':' << place.line << ": " << kind << ": "
             << asLiteral(message) << '\n';
  }

  void addFile(llvm::MemoryBufferRef source, Lexemes code) {
    std::string file = source.getBufferIdentifier().str();
    bool isJava = extensionOf(source) == ".java";
    if (imported.definitions.dialect.name.empty())
      addDialect(file, isJava);
    std::vector<Callee> callees = options.callees;
    llvm::append_range(callees, Callee::standard(isJava));
    Printing printing = findPrinting(code, callees);

    for (Pieces &pieces : printing.lines) {
      SourcePlace place{file, firstLineOf(pieces)};
      if (substanceOf(pieces) < leastSubstance) {
        printing.obstacles.emplace(
            place.line, fmt::format("the line \"{}\" is left out: it would "
                                    "read nearly any text",
                                    describe(pieces)));
        continue;
      }
      auto [entry, isNew] = indexes.try_emplace(describe(pieces), lines.size());
      if (isNew)
        lines.push_back({std::move(pieces), {}});
      lines[entry->second].places.push_back(place);
    }
    for (const auto &[line, obstacle] : printing.obstacles)
      report({file, line}, "warning", obstacle);
    for (const auto &[name, line] : printing.suspects)
      report({file, line}, "note",
             fmt::format("'{0}' is given a format; if it prints, add "
                         "-printer={0}",
                         name));
  }

  void addDialect(const std::string &file, bool isJava) {
    Definitions &definitions = imported.definitions;
    std::string name = dialectNameFor(file);
    definitions.comment = fmt::format(
        "Imported from {} by `trace-tblgen -import`. Names and meanings are "
        "guesses.",
        llvm::sys::path::filename(file).str());
    definitions.dialect = {definitions.names.claim(camelCase(name) + "Log"),
                           "Dialect<" + quoted(name) + ">"};
    if (isJava)
      definitions.dialect.lets.emplace_back("printf", "Java");
    if (options.prefix.empty())
      return;
    definitions.dialect.lets.emplace_back(
        "prefix", definitions.addPart(
                      "Prefix", "Fragment<" + quoted(options.prefix) + ">"));
    llvm::SmallVector<StringRef> holes;
    StringRef(options.prefix).split(holes, '{');
    for (StringRef hole : llvm::drop_begin(holes))
      if (StringRef field = hole.split(':').first; !field.empty())
        prefixNames.claim(field.str());
  }

  void addRecords() {
    // The first record that matches wins, so those that say most come first.
    std::ranges::stable_sort(lines, std::greater(),
                             [](const PrintedLine &line) {
                               return std::pair(substanceOf(line.pieces),
                                                describe(line.pieces).size());
                             });
    Definitions &definitions = imported.definitions;
    for (const PrintedLine &line : lines) {
      Definitions alone;
      alone.names = definitions.names;
      alone.parts = definitions.parts;
      alone.dialect = definitions.dialect;
      Definition record = writeRecord(line.pieces, prefixNames, alone);
      alone.records = {record};
      if (auto compiled = alone.compile(); !compiled->grammar) {
        StringRef error = compiled->stream.str();
        report(line.places[0], "warning",
               "this line is left out: " +
                   error.split("error: ").second.split('\n').first.str());
        continue;
      }
      definitions.names = alone.names;
      definitions.parts = alone.parts;

      std::vector<std::string> places;
      for (const SourcePlace &place : line.places)
        places.push_back(fmt::format(
            "{}:{}", llvm::sys::path::filename(place.file).str(), place.line));
      record.lets.emplace(
          record.lets.begin(), "summary",
          quoted(std::string(printedBy) + llvm::join(places, ", ") + "."));
      imported.places[record.name] = line.places;
      definitions.records.push_back(std::move(record));
    }
  }

  const ImportOptions &options;
  llvm::raw_ostream &messages;
  Imported imported;
  Names prefixNames = Names::forFields();
  std::vector<PrintedLine> lines;
  std::map<std::string, size_t> indexes;
};

} // namespace

Imported importSources(const ImportOptions &options,
                       llvm::raw_ostream &messages) {
  return Importer(options, messages).run();
}

} // namespace tracegen::draft
