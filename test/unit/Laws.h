// Checks what must hold of any input, for unit tests and fuzz targets.

#ifndef TRACEGEN_TEST_LAWS_H
#define TRACEGEN_TEST_LAWS_H

#include "tracegen/Json.h"
#include "tracegen/Printer.h"
#include "tracegen/Reader.h"

namespace tracegen {

class ChunkedSource final : public Source {
public:
  explicit ChunkedSource(std::string_view text, size_t most = SIZE_MAX)
      : rest(text), chunk(most) {}

  size_t read(char *buffer, size_t capacity) override {
    size_t count = rest.copy(buffer, std::min(chunk, capacity));
    rest.remove_prefix(count);
    return count;
  }

private:
  std::string_view rest;
  size_t chunk;
};

/// Returns the line of `a` in which it first differs from `b`.
inline std::string firstDifference(std::string_view a, std::string_view b) {
  size_t at =
      std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
  size_t begin = at == 0 ? 0 : a.rfind('\n', at - 1) + 1;
  return std::string(a.substr(begin, a.find('\n', at) - begin));
}

/// Keeps its readers from log to log, since they are slow to start.
class Laws {
public:
  explicit Laws(const ReaderOptions &options)
      : quick("", watched(options, /*useFastPaths=*/true)),
        plain("", watched(options, /*useFastPaths=*/false)),
        jsonReader(options.dialects) {}

  /// Returns what is wrong, or nothing if the log comes back byte for byte,
  /// through JSON too, and the fast paths read it as the engine does.
  std::string findBroken(std::string_view log) {
    // The fast paths leave a buffer's last lines to the engine.
    std::string problem = findBrokenIn(log);
    return problem.empty() ? findBrokenIn(std::string(log) + '\n' +
                                          std::string(lineSlack, '~'))
                           : problem;
  }

  std::string jsonOf(Reader &reader) {
    Buffer json;
    while (const Record *record = reader.next())
      writer.write(*record, json);
    return std::string(json.view());
  }

private:
  ReaderOptions watched(ReaderOptions options, bool useFastPaths) {
    options.useFastPaths = useFastPaths;
    options.onRefusal = [this](Refusal refusal, uint64_t) {
      overBudget |= refusal == Refusal::OverBudget;
    };
    return options;
  }

  std::string findBrokenIn(std::string_view log) {
    // A copy, so that a sanitizer sees any read past its end.
    std::vector<char> copy(log.begin(), log.end());
    overBudget = false;
    quick.restart({copy.data(), copy.size()});
    Buffer json;
    Buffer printed;
    while (const Record *record = quick.next()) {
      writer.write(*record, json);
      if (!printer.print(*record, printed))
        return "cannot print: " + printer.error();
    }
    if (printed.view() != log)
      return "does not come back: " + firstDifference(log, printed.view());

    printed.clear();
    for (std::string_view rest = json.view(); !rest.empty();) {
      std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(line.size() + 1);
      const Record *record = jsonReader.read(line);
      if (!record || !printer.print(*record, printed))
        return "cannot print " + std::string(line);
    }
    if (printed.view() != log)
      return "does not come back through JSON: " +
             firstDifference(log, printed.view());

    plain.restart(log);
    std::string expected = jsonOf(plain);
    if (expected != json.view() && !overBudget)
      return "the engine reads   " + firstDifference(expected, json.view()) +
             "\nbut the fast paths " + firstDifference(json.view(), expected);
    return {};
  }

  bool overBudget = false;
  Reader quick;
  Reader plain;
  JsonWriter writer;
  JsonReader jsonReader;
  Printer printer;
};

} // namespace tracegen

#endif // TRACEGEN_TEST_LAWS_H
