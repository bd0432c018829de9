// The formats of `vmtrace parse --to`.

#ifndef VMTRACE_EXPORT_EXPORTER_H
#define VMTRACE_EXPORT_EXPORTER_H

#include "Events/LoggedEvent.h"

#include "tracegen/Buffer.h"

namespace tracegen {

/// Appends to the buffer that it was made with.
class Exporter {
public:
  virtual ~Exporter() = default;

  /// Returns false after reporting why what it was given does not suit the
  /// format.
  [[nodiscard]] virtual bool finish() { return true; }
};

class RecordExporter : public Exporter {
public:
  /// Called before each file's records, if there are several files.
  virtual void beginFile(const std::string &name) = 0;
  virtual void add(const Record &record) = 0;
};

class EventExporter : public Exporter {
public:
  virtual void add(const LoggedEvent &logged) = 0;
};

std::unique_ptr<RecordExporter> makeJsonLinesExporter(Buffer &out);
/// Text is left out, unless `wantsText`.
std::unique_ptr<RecordExporter> makeCsvExporter(Buffer &out, bool wantsText);

std::unique_ptr<EventExporter> makeEventRowsExporter(Buffer &out);
std::unique_ptr<EventExporter> makePerfettoExporter(Buffer &out,
                                                    bool namesFiles);

} // namespace tracegen

#endif // VMTRACE_EXPORT_EXPORTER_H
