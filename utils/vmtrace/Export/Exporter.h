// The formats of `vmtrace parse --to`.

#ifndef VMTRACE_EXPORT_EXPORTER_H
#define VMTRACE_EXPORT_EXPORTER_H

#include "tracegen/Buffer.h"
#include "tracegen/Record.h"

#include <string>

namespace tracegen {

/// Appends to the buffer that it was made with.
class Exporter {
public:
  virtual ~Exporter() = default;

  /// Called before each file's records, if there are several files.
  virtual void beginFile(const std::string &name) = 0;
  virtual void add(const Record &record) = 0;

  /// Returns false after reporting why the records do not suit the format.
  [[nodiscard]] virtual bool finish() { return true; }
};

std::unique_ptr<Exporter> makeJsonLinesExporter(Buffer &out);
/// Text is left out, unless `wantsText`.
std::unique_ptr<Exporter> makeCsvExporter(Buffer &out, bool wantsText);
std::unique_ptr<Exporter> makePerfettoExporter(Buffer &out);

} // namespace tracegen

#endif // VMTRACE_EXPORT_EXPORTER_H
