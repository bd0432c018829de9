// Each command lives in a file of its own, and has a row in the table in
// vmtrace.cpp.

#ifndef VMTRACE_COMMANDS_H
#define VMTRACE_COMMANDS_H

#include "Support/Command.h"

namespace tracegen {

ExitStatus runCheck(CommandLine &commandLine);
ExitStatus runDialects(CommandLine &commandLine);
ExitStatus runDraft(CommandLine &commandLine);
ExitStatus runFileCheck(CommandLine &commandLine);
ExitStatus runExpect(CommandLine &commandLine);
ExitStatus runExplain(CommandLine &commandLine);
ExitStatus runParse(CommandLine &commandLine);
ExitStatus runPrint(CommandLine &commandLine);
ExitStatus runStats(CommandLine &commandLine);
ExitStatus runSynth(CommandLine &commandLine);

} // namespace tracegen

#endif // VMTRACE_COMMANDS_H
