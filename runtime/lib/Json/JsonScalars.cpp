#include "Json/JsonScalars.h"

#include <charconv>

namespace tracegen::json {

static char *writeText(char *out, std::string_view text) {
  return std::copy(text.begin(), text.end(), out);
}

static char *writeHexByte(char *out, char byte) {
  constexpr std::string_view digits = "0123456789abcdef";
  *out++ = digits[static_cast<uint8_t>(byte) >> 4];
  *out++ = digits[byte & 0xf];
  return out;
}

/// The length of the character that `text` starts with, or 0 if it is
/// malformed, too long a spelling, a surrogate or beyond Unicode.
static size_t characterLength(std::string_view text) {
  auto lead = static_cast<uint8_t>(text[0]);
  if (lead < 0x80)
    return 1;
  auto length = static_cast<size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > text.size())
    return 0;
  uint32_t code = lead & (0x7fU >> length);
  for (char byte : text.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80)
      return 0;
    code = code << 6 | (byte & 0x3f);
  }
  constexpr uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  bool isSurrogate = code >= 0xd800 && code < 0xe000;
  return code >= least[length] && code <= 0x10ffff && !isSurrogate ? length : 0;
}

static char *writeBytes(char *out, std::string_view text) {
  out = writeText(out, R"({"_bytes":")");
  for (char byte : text)
    out = writeHexByte(out, byte);
  return writeText(out, "\"}");
}

static char *writeEscape(char *out, char byte) {
  constexpr std::string_view named = "\"\\\n\r\t";
  constexpr std::string_view letters = "\"\\nrt";
  size_t index = named.find(byte);
  if (index == std::string_view::npos)
    return writeHexByte(writeText(out, "\\u00"), byte);
  *out++ = '\\';
  *out++ = letters[index];
  return out;
}

char *writeEscapedString(char *start, std::string_view text) {
  char *out = start;
  *out++ = '"';
  const char *end = text.data() + text.size();
  for (const char *p = text.data();;) {
    const char *stop = skipPlainText(p, end);
    out = std::copy(p, stop, out);
    if (stop == end)
      break;
    size_t length = characterLength({stop, end});
    if (length == 0)
      return writeBytes(start, text);
    p = stop + length;
    out = length == 1 ? writeEscape(out, *stop) : std::copy(stop, p, out);
  }
  *out++ = '"';
  return out;
}

char *writeQuotedInteger(char *out, uint64_t magnitude, bool negative) {
  out = detail::writeDigits(writeText(out, negative ? "\"-" : "\""), magnitude);
  *out++ = '"';
  return out;
}

char *writeShortest(char *out, double value) {
  bool quoted = !std::isfinite(value);
  if (quoted)
    *out++ = '"';
  out = std::to_chars(out, out + numberRoom / 2, value).ptr;
  if (quoted)
    *out++ = '"';
  return out;
}

} // namespace tracegen::json
