// Reads a file of JSON envelopes as the text inside them.

#ifndef VMTRACE_CONTAINERS_ENVELOPESOURCE_H
#define VMTRACE_CONTAINERS_ENVELOPESOURCE_H

#include "Containers/Envelope.h"
#include "Containers/LineJoiner.h"
#include "Containers/Lookahead.h"
#include "Containers/Reports.h"

namespace tracegen {

// Note [Which files hold envelopes]
// A plain log must come back byte for byte, even if its program printed a line
// that looks like an envelope. So the file's start decides: its first line is
// an envelope; or, below a title or a torn line, two in a row are. Only the
// first of those two is ever held back, so a live log is not delayed.

/// Passes another source's bytes on, unless they are envelopes.
class EnvelopeSource final : public Source {
public:
  /// See EnvelopeReader for `textKey`.
  EnvelopeSource(Source &source, std::string textKey,
                 const ContainerReports &reports);

  size_t read(char *buffer, size_t capacity) override;

private:
  enum class State { Undecided, Plain, Enveloped, Ended };

  /// A warning that is given for its first line, and then counted.
  struct Warning {
    std::string_view message;
    uint64_t count = 0;
  };

  size_t findLineEnd(size_t from, size_t limit);
  std::string_view nextEntry();
  void convertEntry();
  void decide(std::string_view entry, const std::optional<LinePiece> &piece);
  void add(const LinePiece &piece);
  void warn(Warning &warning, uint64_t line);
  void suggestTextKey();
  void finish();

  Lookahead input;
  EnvelopeReader reader;
  const ContainerReports &reports;
  State state;
  uint64_t lineNumber = 1;
  bool atLineStart = true;

  // While undecided:
  /// How many entries were not blank, and where the first is.
  unsigned entriesSeen = 0;
  uint64_t firstLine = 0;
  /// The last entry, if it is an envelope.
  std::string suspect;
  /// A key that may hold the text in every entry so far.
  std::string_view likelyKey;

  /// Handed out up to `taken`.
  std::string ready;
  size_t taken = 0;
  LineJoiner joiner{ready};

  Warning strays;
  Warning omissions;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_ENVELOPESOURCE_H
