// Writes chunks' JSON in order, and reads again where a thread guessed wrongly.
// See Note [Sharing a log].

#ifndef VMTRACE_THREADS_JOINER_H
#define VMTRACE_THREADS_JOINER_H

#include "Support/Output.h"
#include "Threads/Chunks.h"

namespace tracegen {

class Joiner {
public:
  explicit Joiner(Output &output) : output(output) {}

  /// Returns false once no more can be written.
  bool join(const Chunk &chunk, StretchParser &parser);

private:
  bool takeOver(const Chunk &chunk);
  void readCarry(OpenLog &log, bool endsLog, StretchParser &parser);
  /// Takes what was made from `first` on.
  void keep(const StretchParser::Result &parsed,
            const StretchParser::Mark &first, OpenLog &log);

  Output &output;
  bool isCutOff = false;
  /// How far the present log has been joined, and its text after that.
  Checkpoint joined;
  std::string carry;
  /// A record that outgrows many chunks is read again only as it doubles.
  size_t carryToRetry = 0;
  StretchParser::Result ofCarry;
};

} // namespace tracegen

#endif // VMTRACE_THREADS_JOINER_H
