#include "Analysis/Examples.h"

#include "Analysis/Mismatch.h"
#include "tracegen/Printer.h"
#include "tracegen/Reader.h"

#include <fmt/core.h>

namespace tracegen {
namespace {

/// Whether `part` is the record, or a block or line within it.
bool contains(const Record &record, const RecordInfo &part) {
  bool found = record.info == &part;
  forEachPart(record,
              [&](const Record &inner) { found |= contains(inner, part); });
  return found;
}

class ExampleChecker {
public:
  ExampleChecker(const model::Record &record, const model::Example &example,
                 const Tables &tables, Diagnostics &diagnostics)
      : record(record), info(*tables.infoOf(*record.type).record),
        example(example), tables(tables), diagnostics(diagnostics) {}

  void check() {
    if (!record.isBlock() && !matchesFormat())
      return;
    // Only the example of its block can show a weak shape in its place.
    if (!record.inBlockOnly)
      checkAsLog();
  }

private:
  llvm::SMLoc locAt(size_t offset) const {
    return example.locs[std::min(offset, example.text.size())];
  }

  llvm::SMLoc locOfLine(uint64_t line) const {
    size_t offset = 0;
    while (--line != 0)
      offset = example.text.find('\n', offset) + 1;
    return locAt(offset);
  }

  bool matchesFormat() {
    std::optional<Mismatch> mismatch =
        findMismatch(info, example.text, Mode::Canonical);
    if (!mismatch)
      return true;
    diagnostics.error(locAt(mismatch->offset),
                      fmt::format("example does not match '{}': expected {}",
                                  info.name, mismatch->expected));
    if (llvm::SMLoc loc = locate(*mismatch, tables); loc.isValid())
      diagnostics.note(loc, "the format asks for it here");
    return false;
  }

  void reportMisread(const RecordInfo &other) {
    diagnostics.error(locAt(0), fmt::format("example of '{}' is read as '{}'",
                                            info.name, other.name));
    if (other.dialect && &other < &info)
      diagnostics.note({}, fmt::format("to be tried first, it needs 'let "
                                       "precedes = \"{}\"'",
                                       other.name));
  }

  void checkAsLog() {
    std::string log = example.text + "\n";
    Reader reader(
        log, {.dialects = {&tables.dialect()}, .versions = example.versions});
    const Record *read = reader.next();
    if (!contains(*read, info))
      return reportMisread(*read->info);
    bool incomplete = read->info == &info && read->meta().incomplete;
    Buffer printed;
    Printer printer({.canonical = true});
    if (!printer.print(*read, printed))
      return diagnostics.error(locAt(0),
                               "example cannot be printed: " + printer.error());
    if (const Record *rest = reader.next())
      return diagnostics.error(
          locOfLine(rest->line),
          fmt::format("this line of the example is not read as part of '{}'",
                      info.name));
    if (incomplete)
      return diagnostics.error(
          locAt(log.size()),
          fmt::format("example of '{}' lacks a required member", info.name));

    std::string_view text = printed.view();
    size_t same =
        std::mismatch(log.begin(), log.end(), text.begin(), text.end()).first -
        log.begin();
    if (text != log)
      diagnostics.error(
          locAt(same),
          fmt::format("example is not spelt as its format is: from here it "
                      "prints as \"{}\"",
                      text.substr(same, text.find('\n', same) - same)));
  }

  const model::Record &record;
  const RecordInfo &info;
  const model::Example &example;
  const Tables &tables;
  Diagnostics &diagnostics;
};

} // namespace

void verifyExamples(const model::Dialect &dialect, const Tables &tables,
                    Diagnostics &diagnostics) {
  for (const model::Record &record : dialect.records)
    for (const model::Example &example : record.examples)
      ExampleChecker(record, example, tables, diagnostics).check();
}

} // namespace tracegen
