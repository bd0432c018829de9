// Writes patterns as FileCheck directives.

#ifndef VMTRACE_FILECHECK_CHECKWRITER_H
#define VMTRACE_FILECHECK_CHECKWRITER_H

#include "FileCheck/Pattern.h"

#include "tracegen/Buffer.h"

namespace tracegen {

void writeChecks(const Run &run, std::string_view prefix, Buffer &out);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_CHECKWRITER_H
