// What messages and tables call records and versions.

#ifndef VMTRACE_RECORDS_NAMES_H
#define VMTRACE_RECORDS_NAMES_H

#include "tracegen/Record.h"

#include <string>

namespace tracegen {

/// "v8-jit.Deopt", or "Text".
std::string qualifiedName(const RecordInfo &record);

/// "3.1, 4.5 to 6.2"; nothing for a dialect without versions.
std::string formatVersions(const DialectInfo &dialect, VersionSet versions);

} // namespace tracegen

#endif // VMTRACE_RECORDS_NAMES_H
