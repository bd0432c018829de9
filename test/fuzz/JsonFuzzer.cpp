// Any line is refused, or is a record that is written and read back as itself.

#include "Fuzzer.h"
#include "tracegen/Builtins.h"
#include "tracegen/Json.h"
#include "tracegen/Printer.h"

using namespace tracegen;

void fuzz(std::string_view input) {
  static JsonReader reader(builtinDialects());
  static JsonWriter writer;
  const Record *record = reader.read(input.substr(0, input.find('\n')));
  if (!record)
    return;
  Printer printer;
  Buffer before;
  if (!printer.print(*record, before))
    return expectNothing(printer.error().empty() ? "refused in silence" : "");

  Buffer json;
  writer.write(*record, json);
  record = reader.read(json.view().substr(0, json.size() - 1));
  Buffer after;
  if (!record || !printer.print(*record, after) ||
      after.view() != before.view())
    expectNothing("does not come back: " + std::string(json.view()));
}
