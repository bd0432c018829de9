// Checks what must hold of any input, for unit tests and fuzz targets.

#ifndef TRACEGEN_TEST_LAWS_H
#define TRACEGEN_TEST_LAWS_H

#include "tracegen/Builtins.h"
#include "tracegen/Json.h"
#include "tracegen/Printer.h"
#include "tracegen/Reader.h"

namespace tracegen {

struct Reading {
  std::string json;
  std::string printed;
  /// The printer's reason, if it refused a record.
  std::string refusal;
};

inline Reading readAll(Reader &reader) {
  JsonWriter writer;
  Printer printer;
  Buffer json;
  Buffer printed;
  while (const Record *record = reader.next()) {
    writer.write(*record, json);
    if (!printer.print(*record, printed))
      return {.refusal = printer.error()};
  }
  return {std::string(json.view()), std::string(printed.view())};
}

/// Returns the line of `a` in which it first differs from `b`.
inline std::string firstDifference(std::string_view a, std::string_view b) {
  size_t at =
      std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  size_t begin = at == 0 ? 0 : a.rfind('\n', at - 1) + 1;
  return std::string(a.substr(begin, a.find('\n', at) - begin));
}

/// Returns what is wrong, or nothing if the log comes back byte for byte,
/// through JSON too, and generated parsers read it as the engine does.
inline std::string findBrokenLaw(std::string_view log, ReaderOptions options) {
  bool overBudget = false;
  options.onRefusal = [&](Refusal refusal, uint64_t) {
    overBudget |= refusal == Refusal::OverBudget;
  };
  Reader generatedReader(log, options);
  Reading generated = readAll(generatedReader);
  if (!generated.refusal.empty())
    return "cannot print: " + generated.refusal;
  if (generated.printed != log)
    return "does not come back: " + firstDifference(log, generated.printed);

  JsonReader jsonReader(options.dialects);
  Printer printer;
  Buffer printed;
  for (std::string_view rest = generated.json; !rest.empty();) {
    std::string_view line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(line.size() + 1);
    const Record *record = jsonReader.read(line);
    if (!record || !printer.print(*record, printed))
      return "cannot print " + std::string(line);
  }
  if (printed.view() != log)
    return "does not come back through JSON: " +
           firstDifference(log, printed.view());

  options.useGeneratedParsers = false;
  Reader engineReader(log, options);
  Reading engine = readAll(engineReader);
  if (engine.json != generated.json && !overBudget)
    return "the engine reads " + firstDifference(engine.json, generated.json) +
           "\nbut generated code " +
           firstDifference(generated.json, engine.json);
  return {};
}

} // namespace tracegen

#endif // TRACEGEN_TEST_LAWS_H
