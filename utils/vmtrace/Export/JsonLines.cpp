#include "Export/Exporter.h"

#include "tracegen/Json.h"

namespace tracegen {
namespace {
class JsonLinesExporter final : public RecordExporter {
public:
  explicit JsonLinesExporter(Buffer &out) : out(out) {}

  void beginFile(const std::string &name) override { writer.setFile(name); }
  void add(const Record &record) override { writer.write(record, out); }

private:
  Buffer &out;
  JsonWriter writer;
};
} // namespace

std::unique_ptr<RecordExporter> makeJsonLinesExporter(Buffer &out) {
  return std::make_unique<JsonLinesExporter>(out);
}

} // namespace tracegen
