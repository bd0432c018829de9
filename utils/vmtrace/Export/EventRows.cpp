// JSON Lines with the same flat keys for every dialect.

#include "Export/Exporter.h"

#include "Events/Keys.h"
#include "Support/Display.h"
#include "Support/JsonBuilder.h"

#include "llvm/Support/ConvertUTF.h"

namespace tracegen {

/// A column has one type, so bytes that are not UTF-8 are spelt as `\xff`.
static std::string asUtf8(std::string_view text) {
  const auto *begin = reinterpret_cast<const llvm::UTF8 *>(text.data());
  return llvm::isLegalUTF8String(&begin, begin + text.size())
             ? std::string(text)
             : escape(text);
}

namespace {
class EventRowsExporter final : public EventExporter {
public:
  explicit EventRowsExporter(Buffer &out) : json(out) {}

  void add(const LoggedEvent &logged) override {
    json.line([&] {
      for (const EventKey &key : eventKeys()) {
        json.key(key.name);
        if (auto number = key.number ? key.number(logged) : std::nullopt)
          json.number(*number);
        else if (auto text = key.text ? key.text(logged) : std::nullopt)
          json.string(asUtf8(*text));
        else
          json.null();
      }
    });
  }

private:
  JsonBuilder json;
};
} // namespace

std::unique_ptr<EventExporter> makeEventRowsExporter(Buffer &out) {
  return std::make_unique<EventRowsExporter>(out);
}

} // namespace tracegen
