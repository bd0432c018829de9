// Keeps the surroundings that a program is started in from spoiling files.

#ifndef TRACEGEN_SUPPORT_PROCESS_H
#define TRACEGEN_SUPPORT_PROCESS_H

#include <string>

namespace tracegen {

/// Call it first in `main`. From then on:
/// - No file that is opened takes the place of a closed standard stream.
/// - A reader that has gone, or a full disk, is an error that a write returns.
/// - Running out of memory gives a message and status 1.
void setUpProcess(const char *program);

/// Has the file removed if a signal or a lack of memory ends the program.
void removeOnSuddenExit(std::string path);

} // namespace tracegen

#endif // TRACEGEN_SUPPORT_PROCESS_H
