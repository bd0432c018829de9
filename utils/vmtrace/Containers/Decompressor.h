// Reads gzip, zstd, xz and bzip2.

#ifndef VMTRACE_CONTAINERS_DECOMPRESSOR_H
#define VMTRACE_CONTAINERS_DECOMPRESSOR_H

#include "Containers/Decoders.h"
#include "Containers/Lookahead.h"
#include "Containers/Reports.h"

namespace tracegen {

/// Passes another source's bytes on, unless they start as a compressed format
/// does: then it decodes one member after another.
class Decompressor final : public Source {
public:
  Decompressor(Source &source, const ContainerReports &reports)
      : input(source), reports(reports) {}

  size_t read(char *buffer, size_t capacity) override;

private:
  enum class State { AtStart, Plain, InMember, AfterMember, Ended };

  void openFirstMember();
  void openNextMember();
  size_t decode(std::span<char> room);
  void fail(std::string_view problem);

  Lookahead input;
  const ContainerReports &reports;
  State state = State::AtStart;
  std::string_view formatName;
  std::unique_ptr<MemberDecoder> decoder;
  /// Kept until the text before it has been read.
  std::string damage;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_DECOMPRESSOR_H
