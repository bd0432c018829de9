#include "Check/Versions.h"

#include "Records/Names.h"

#include <fmt/core.h>

namespace tracegen {

/// Returns the versions that the reader found to fit, though others may too.
static VersionSet knownToFit(const Record &record) {
  if (!record.info->isBlock())
    return record.info->versioned ? record.meta().versions
                                  : record.info->versions;
  VersionSet versions = record.meta().versions;
  forEachPart(record,
              [&](const Record &part) { versions &= knownToFit(part); });
  return versions;
}

bool VersionFit::spells(unsigned version, const Record &record,
                        std::string_view text) {
  VersionSet only = onlyVersion(version);
  if (!(record.info->versions & only))
    return false;
  std::unique_ptr<Printer> &printer = printers[version];
  if (!printer)
    printer = std::make_unique<Printer>(Printer::Options{.versions = only});
  printed.clear();
  return printer->print(record, printed) && printed.view() == text;
}

void VersionFit::add(const Record &record, std::string_view text) {
  if (conflictLine != 0 || dialect.versions.empty())
    return;
  VersionSet remaining = fitting & knownToFit(record);
  for (VersionSet rest = fitting & ~remaining; rest != 0; rest &= rest - 1)
    if (unsigned version = oldestVersion(rest); spells(version, record, text))
      remaining |= onlyVersion(version);
  if (remaining != 0)
    fitting = remaining;
  else
    conflictLine = record.line;
}

std::string VersionFit::describe() const {
  std::string versions = formatVersions(dialect, fitting);
  if (conflictLine == 0)
    return versions;
  return fmt::format("no single one ({} until line {})", versions,
                     conflictLine);
}

} // namespace tracegen
