#include "Json/JsonScanner.h"

#include <charconv>
#include <utility>

namespace tracegen::json {

//===----------------------------------------------------------------------===//
// Errors
//===----------------------------------------------------------------------===//

const char *Scanner::fail(const char *p, std::string message) {
  error = {std::move(message), static_cast<size_t>(p - line.data())};
  errorPath.clear();
  return nullptr;
}

const char *Scanner::expected(const char *p, std::string_view what) {
  std::string message = std::string("expected ").append(what);
  if (p >= lineEnd())
    message += ", but the line ends (a record takes one line, as from 'jq -c')";
  return fail(p, std::move(message));
}

const char *Scanner::unknown(const char *p, std::string_view kind,
                             std::string_view name,
                             std::vector<std::string> known) {
  constexpr size_t longestName = 100;
  std::string shown(name.substr(0, longestName));
  fail(p, std::string("unknown ").append(kind) + " '" + shown + "'");
  error.unknownName = std::move(shown);
  error.knownNames = std::move(known);
  return nullptr;
}

const char *Scanner::failedIn(std::string_view field) {
  if (!errorPath.empty() && errorPath[0] != '[')
    errorPath.insert(errorPath.begin(), '.');
  errorPath.insert(0, field);
  return nullptr;
}

const char *Scanner::failedInElement(size_t index) {
  return failedIn(std::string("[").append(std::to_string(index)).append("]"));
}

JsonError Scanner::takeError() {
  if (!errorPath.empty())
    error.message = "in '" + errorPath + "': " + error.message;
  return std::exchange(error, {});
}

//===----------------------------------------------------------------------===//
// Strings
//===----------------------------------------------------------------------===//

/// Whether all of `text` is a `value`.
template <typename T, typename... Base>
static bool convert(std::string_view text, T &value, Base... base) {
  const char *end = text.data() + text.size();
  auto [stop, error] = std::from_chars(text.data(), end, value, base...);
  return error == std::errc() && stop == end;
}

static char *writeUtf8(char *out, uint32_t code) {
  int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
  constexpr uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
  *out++ = static_cast<char>(leads[following] | code >> 6 * following);
  while (following-- > 0)
    *out++ = static_cast<char>(0x80 | (code >> 6 * following & 0x3f));
  return out;
}

/// Reads `\uXXXX`.
static bool readUnit(const char *p, uint32_t &unit) {
  return Scanner::startsWith(p, "\\u") && convert({p + 2, 4}, unit, 16);
}

const char *Scanner::readEscape(const char *p, char *&out) {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  if (size_t index = letters.find(p[1]); index != std::string_view::npos) {
    *out++ = meanings[index];
    return p + 2;
  }
  constexpr size_t unitLength = 6;
  uint32_t code = 0;
  if (!readUnit(p, code))
    return fail(p, "this escape is not valid");
  if (code >= 0xd800 && code < 0xe000) {
    uint32_t low = 0;
    if (code >= 0xdc00 || !readUnit(p + unitLength, low) || low < 0xdc00 ||
        low >= 0xe000)
      return fail(p, "this escape is half of a surrogate pair");
    code = 0x10000 + ((code - 0xd800) << 10) + (low - 0xdc00);
    p += unitLength;
  }
  out = writeUtf8(out, code);
  return p + unitLength;
}

/// Returns the closing quote of the string that opens at `start`.
const char *Scanner::findStringEnd(const char *start) {
  for (const char *p = start + 1; p < lineEnd(); p += 2) {
    p = findAny(p, lineEnd(), '"', '\\');
    if (*p == '"')
      return p;
  }
  return fail(start, "this string is not closed");
}

const char *Scanner::readEscapedString(const char *p, std::string_view &text) {
  const char *end = findStringEnd(p++);
  if (!end)
    return nullptr;
  auto *first = static_cast<char *>(arena.allocate(size_t(end - p)));
  char *out = first;
  while (p < end) {
    const char *escape = findByte(p, end, '\\');
    out = std::copy(p, escape, out);
    p = escape == end ? end : readEscape(escape, out);
    if (!p)
      return nullptr;
  }
  text = {first, out};
  return end + 1;
}

const char *Scanner::readKey(const char *p, std::string_view &key) {
  if (*p != '"')
    return expected(p, "a key in double quotes");
  if (!(p = readString(p, key)))
    return nullptr;
  p = skipBlanks(p);
  return *p == ':' ? skipBlanks(p + 1) : expected(p, "':'");
}

const char *Scanner::readBytes(const char *start, std::string_view &text) {
  if (*start != '{' || !startsWith(skipBlanks(start + 1), "\"_bytes\""))
    return expected(start, "a string");
  std::string_view hex;
  const char *end = readObject(
      start, [&](const char *p, std::string_view key, const char *keyStart) {
        if (key != "_bytes")
          return expected(keyStart, "'_bytes' alone");
        return *p == '"' ? readString(p, hex) : expected(p, "a string");
      });
  auto *bytes = static_cast<uint8_t *>(arena.allocate(hex.size() / 2));
  for (size_t i = 0; end && i < hex.size(); i += 2)
    if (i + 1 == hex.size() || !convert(hex.substr(i, 2), bytes[i / 2], 16))
      return expected(start, "two hexadecimal digits for each of '_bytes'");
  text = {reinterpret_cast<const char *>(bytes), hex.size() / 2};
  return end;
}

//===----------------------------------------------------------------------===//
// Numbers
//===----------------------------------------------------------------------===//

static const char *skipWord(const char *p) {
  while (!std::strchr(",:[]{}\" \t\r\n", *p))
    ++p;
  return p;
}

/// A number may be in a string, as those that JSON cannot hold are.
const char *Scanner::readNumberText(const char *p, std::string_view &text) {
  if (*p == '"')
    return readString(p, text);
  const char *end = skipWord(p);
  text = {p, end};
  return end;
}

/// Whether a decimal number is whole and has at most 64 bits, as `1e+16` and
/// `2.0` do. It works on the digits, since a double would round them.
static bool convertWhole(std::string_view text, uint64_t &value) {
  int16_t exponent = 0;
  if (size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
    size_t skipped = text.substr(e + 1).starts_with('+') ? 2 : 1;
    if (!convert(text.substr(e + skipped), exponent))
      return false;
    text = text.substr(0, e);
  }
  std::string digits(text);
  int64_t zeros = exponent;
  if (size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    zeros -= static_cast<int64_t>(digits.size() - point);
  }
  for (; zeros < 0 && digits.size() > 1 && digits.back() == '0'; ++zeros)
    digits.pop_back();
  digits.append(static_cast<size_t>(std::clamp<int64_t>(zeros, 0, 20)), '0');
  return !text.empty() && convert(digits, value) && (zeros >= 0 || value == 0);
}

const char *Scanner::readMagnitude(const char *p, uint64_t &magnitude,
                                   bool &negative) {
  std::string_view text;
  const char *end = readNumberText(p, text);
  if (!end)
    return nullptr;
  negative = text.starts_with('-');
  text.remove_prefix(negative ? 1 : 0);
  if (text.starts_with("0x")
          ? convert(text.substr(2), magnitude, 16)
          : convert(text, magnitude) || convertWhole(text, magnitude))
    return end;
  return expected(p, "an integer of at most 64 bits");
}

const char *Scanner::readAnyInteger(const char *p, int64_t &value) {
  uint64_t magnitude = 0;
  bool negative = false;
  const char *end = readMagnitude(p, magnitude, negative);
  if (end && magnitude > uint64_t(INT64_MAX) + negative)
    return expected(p, "an integer from -2^63 to 2^63-1");
  value = static_cast<int64_t>(negative ? 0 - magnitude : magnitude);
  return end;
}

const char *Scanner::readAnyInteger(const char *p, uint64_t &value) {
  bool negative = false;
  const char *end = readMagnitude(p, value, negative);
  if (end && negative && value != 0)
    return expected(p, "an integer that is not negative");
  return end;
}

const char *Scanner::readAnyFloat(const char *p, double &value) {
  std::string_view text;
  const char *end = readNumberText(p, text);
  return !end || convert(text, value) ? end : expected(p, "a number");
}

const char *Scanner::skipValue(const char *p) {
  for (unsigned depth = 0;; p = skipBlanks(p)) {
    bool closes = *p == '}' || *p == ']';
    if (p >= lineEnd() || (depth == 0 && (closes || *p == ',')))
      return expected(p, "a value");
    if (*p == '"') {
      if (!(p = findStringEnd(p)))
        return nullptr;
      ++p;
    } else if (*p == '{' || *p == '[') {
      if (++depth > maxJsonDepth)
        return fail(p, "brackets are nested more than " +
                           std::to_string(maxJsonDepth) + " deep");
      ++p;
    } else {
      depth -= closes;
      p = std::max(skipWord(p), p + 1);
    }
    if (depth == 0)
      return p;
  }
}

} // namespace tracegen::json
