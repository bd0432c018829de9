// Reads the text inside any container. See docs/files.md.

#ifndef VMTRACE_CONTAINERS_UNPACKEDSOURCE_H
#define VMTRACE_CONTAINERS_UNPACKEDSOURCE_H

#include "Containers/Decompressor.h"
#include "Containers/EnvelopeSource.h"
#include "Containers/Utf8Source.h"

namespace tracegen {

class UnpackedSource final : public Source {
public:
  /// See EnvelopeReader for `textKey`.
  UnpackedSource(Source &file, std::string textKey, ContainerReports given)
      : reports(std::move(given)), archive(file, reports),
        innerArchive(archive, reports), utf8(innerArchive),
        text(utf8, std::move(textKey), reports) {}

  size_t read(char *buffer, size_t capacity) override {
    return text.read(buffer, capacity);
  }

private:
  ContainerReports reports;

  // From the file inwards. Each passes on what is not its own.
  Decompressor archive;
  /// A rotated log is often compressed again to be sent.
  Decompressor innerArchive;
  Utf8Source utf8;
  EnvelopeSource text;
};

} // namespace tracegen

#endif // VMTRACE_CONTAINERS_UNPACKEDSOURCE_H
