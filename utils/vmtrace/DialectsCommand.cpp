// vmtrace dialects

#include "Commands.h"
#include "CommonOptions.h"
#include "Records/DialectSet.h"
#include "Records/Names.h"
#include "Support/Display.h"
#include "Support/Messages.h"
#include "Support/Output.h"
#include "Support/Table.h"

#include <fmt/core.h>

namespace cl = llvm::cl;

namespace tracegen {

static constexpr std::string_view examples = R"(
  vmtrace dialects
  vmtrace dialects v8-jit
  vmtrace dialects --grammar=MyVm.td my-vm
)";

static constexpr Table::Align left = Table::Align::Left;

static Table listDialects(llvm::ArrayRef<const DialectInfo *> dialects) {
  Table table{
      "",
      {{"dialect", left}, {"records"}, {"versions", left}, {"summary", left}}};
  for (const DialectInfo *dialect : dialects)
    table.rows.push_back(
        {{std::string(dialect->name), formatCount(dialect->records.size()),
          formatVersions(*dialect, everyVersion),
          std::string(dialect->summary)}});
  return table;
}

static Table listRecords(const DialectInfo &dialect) {
  Table table{fmt::format("{}: {}", dialect.name, dialect.summary),
              {{"record", left},
               {"kind", left},
               {"versions", left},
               {"summary", left}}};
  for (const RecordInfo &record : dialect.records)
    table.rows.push_back(
        {{std::string(record.name),
          fmt::format("{}{}", record.inBlockOnly ? "inner " : "",
                      record.isBlock() ? "block" : "line"),
          formatVersions(dialect, record.versions),
          std::string(record.summary)}});
  return table;
}

static const DialectInfo *findDialect(const DialectSet &dialects,
                                      std::string_view name) {
  std::vector<std::string> known;
  for (const DialectInfo *dialect : dialects.dialects()) {
    if (dialect->name == name)
      return dialect;
    known.emplace_back(dialect->name);
  }
  reportError(unknownName("dialect", name, known));
  return nullptr;
}

ExitStatus runDialects(CommandLine &commandLine) {
  cl::opt<std::string> name(cl::Positional, cl::desc("[DIALECT]"),
                            cl::cat(commandOptions()));
  DialectSet dialects(DialectSet::Use::Other);
  OutputOption destination;
  if (!commandLine.parse(examples))
    return ExitStatus::WrongCall;
  if (ExitStatus status = dialects.load(); status != ExitStatus::Done)
    return status;
  if (!verifyNotInGrammars(destination.path, dialects))
    return ExitStatus::WrongCall;
  const DialectInfo *chosen = nullptr;
  if (!name.empty() && !(chosen = findDialect(dialects, name)))
    return ExitStatus::WrongCall;
  Output output;
  if (!output.open(destination.path))
    return ExitStatus::Failed;

  Table table =
      chosen ? listRecords(*chosen) : listDialects(dialects.dialects());
  output.write(table.render());
  return output.commit();
}

} // namespace tracegen
