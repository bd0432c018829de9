// Reads the punctuation and the scalars of one line of JSON.

#ifndef TRACEGEN_LIB_JSON_JSONSCANNER_H
#define TRACEGEN_LIB_JSON_JSONSCANNER_H

#include "Json/JsonScalars.h"

#include "tracegen/Json.h"
#include "tracegen/detail/ScanShortNumber.h"

namespace tracegen::json {

/// Each function takes the position to read at, which is past any blanks, and
/// returns the position after what it read, or null after an error.
///
/// The line must be followed by a '\n' and `padding` more bytes of any value.
/// No token holds a '\n', so nothing has to look for the line's end.
class Scanner {
public:
  static constexpr size_t padding = 32;

  explicit Scanner(Arena &arena) : arena(arena) {}

  void start(std::string_view text) {
    line = text;
    paddedEnd = text.data() + text.size() + padding;
  }

  const char *lineEnd() const { return line.data() + line.size(); }

  static const char *skipBlanks(const char *p) {
    while (TRACEGEN_UNLIKELY(*p <= ' ') &&
           (*p == ' ' || *p == '\t' || *p == '\r'))
      ++p;
    return p;
  }

  TRACEGEN_FOLD static bool startsWith(const char *p, std::string_view word) {
    return detail::equalBytes(p, word.data(), word.size());
  }

  static constexpr std::string_view null = "null";

  /// Reads the rest of an array or an object, from its opening bracket or from
  /// a comma. `readItem` takes and returns a position.
  template <char Close, typename ReadItem>
  TRACEGEN_FOLD const char *readItems(const char *p, ReadItem readItem) {
    p = skipBlanks(p + 1);
    if (*p == Close)
      return p + 1;
    while ((p = readItem(p))) {
      p = skipBlanks(p);
      if (*p == Close)
        return p + 1;
      if (TRACEGEN_UNLIKELY(*p != ','))
        return expected(p, Close == '}' ? "',' or '}'" : "',' or ']'");
      p = skipBlanks(p + 1);
    }
    return nullptr;
  }

  template <typename ReadElement>
  const char *readArray(const char *p, ReadElement readElement) {
    return *p == '[' ? readItems<']'>(p, readElement) : expected(p, "an array");
  }

  /// Calls `readValue(position, key, keyPosition)` for each member that is not
  /// null.
  template <typename ReadValue>
  const char *readObject(const char *p, ReadValue readValue) {
    if (*p != '{')
      return expected(p, "an object");
    return readItems<'}'>(p, [&](const char *start) -> const char * {
      std::string_view key;
      const char *value = readKey(start, key);
      if (!value)
        return nullptr;
      return startsWith(value, null) ? value + null.size()
                                     : readValue(value, key, start);
    });
  }

  /// Reads a key, its colon and the blanks after that.
  const char *readKey(const char *p, std::string_view &key);

  /// The text is in the line, or in the arena.
  const char *readString(const char *p, std::string_view &text) {
    if (TRACEGEN_UNLIKELY(*p != '"'))
      return readBytes(p, text);
    const char *stop = skipPlainText(p + 1, paddedEnd);
    if (TRACEGEN_UNLIKELY(*stop != '"'))
      return readEscapedString(p, text);
    text = {p + 1, stop};
    return stop + 1;
  }

  const char *readBool(const char *p, bool &value) {
    value = startsWith(p, "true");
    if (value || startsWith(p, "false"))
      return p + (value ? 4 : 5);
    return expected(p, "true or false");
  }

  template <typename Integer>
  const char *readInteger(const char *p, Integer &value) {
    uint64_t digits = 0;
    const char *end = p + short_number::readDecimal(p, digits);
    if (TRACEGEN_UNLIKELY(end == p || end - p > exactDigits ||
                          goesOnAfterDigits(end)))
      return readAnyInteger(p, value);
    value = static_cast<Integer>(digits);
    return end;
  }

  const char *readHex(const char *p, uint64_t &value) {
    if (TRACEGEN_UNLIKELY(!startsWith(p, "\"0x")))
      return readAnyInteger(p, value);
    const char *first = p + 3;
    const char *end = first + short_number::readHex(first, value);
    if (TRACEGEN_UNLIKELY(*end != '"' || end == first))
      return readAnyInteger(p, value);
    return end + 1;
  }

  const char *readFloat(const char *p, double &value) {
    uint64_t digits = 0;
    uint64_t fraction = 0;
    const char *end = p + short_number::readDecimal(p, digits);
    int decimals = 0;
    if (*end == '.' && end != p && detail::isDigit(end[1])) {
      decimals = short_number::readDecimal(end + 1, fraction);
      end += 1 + decimals;
    }
    if (TRACEGEN_UNLIKELY(end == p || end - p > exactDigits ||
                          goesOnAfterDigits(end)))
      return readAnyFloat(p, value);
    value = detail::unscale(digits * detail::powersOfTen[decimals] + fraction,
                            decimals);
    return end;
  }

  /// Passes over a value without checking more than its nesting.
  const char *skipValue(const char *p);

  [[gnu::cold]] const char *fail(const char *p, std::string message);
  [[gnu::cold]] const char *expected(const char *p, std::string_view what);

  /// Reports "unknown KIND 'NAME'".
  [[gnu::cold]] const char *unknown(const char *p, std::string_view kind,
                                    std::string_view name,
                                    std::vector<std::string> known);

  /// As an error unwinds, these say which field or element it was in.
  [[gnu::cold]] const char *failedIn(std::string_view field);
  [[gnu::cold]] const char *failedInElement(size_t index);

  /// Returns the error, with the field's path in its message.
  JsonError takeError();

private:
  static bool goesOnAfterDigits(const char *p) {
    return *p == '.' || (*p | ('a' - 'A')) == 'e';
  }

  const char *findStringEnd(const char *p);
  const char *readEscapedString(const char *p, std::string_view &text);
  const char *readEscape(const char *p, char *&out);
  const char *readBytes(const char *p, std::string_view &text);
  const char *readNumberText(const char *p, std::string_view &text);
  const char *readMagnitude(const char *p, uint64_t &magnitude, bool &negative);
  const char *readAnyInteger(const char *p, int64_t &value);
  const char *readAnyInteger(const char *p, uint64_t &value);
  const char *readAnyFloat(const char *p, double &value);

  Arena &arena;
  std::string_view line;
  const char *paddedEnd = nullptr;
  JsonError error;
  std::string errorPath;
};

} // namespace tracegen::json

#endif // TRACEGEN_LIB_JSON_JSONSCANNER_H
