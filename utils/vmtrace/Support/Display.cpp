#include "Support/Display.h"

#include "tracegen/WriteNumber.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/raw_ostream.h"

#include <cmath>
#include <fmt/core.h>

namespace unicode = llvm::sys::unicode;

namespace tracegen {

size_t printablePrefix(std::string_view text) {
  if (text[0] >= ' ' && text[0] <= '~')
    return 1;
  const auto *first = reinterpret_cast<const llvm::UTF8 *>(text.data());
  const llvm::UTF8 *next = first;
  llvm::UTF32 character = 0;
  if (llvm::convertUTF8Sequence(&next, first + text.size(), &character,
                                llvm::strictConversion) != llvm::conversionOK ||
      !unicode::isPrintable(static_cast<int>(character)))
    return 0;
  return static_cast<size_t>(next - first);
}

std::string escape(std::string_view text) {
  std::string escaped;
  while (!text.empty()) {
    size_t length = printablePrefix(text);
    if (length != 0)
      escaped += text.substr(0, length);
    else if (text[0] == '\t')
      escaped += "\\t";
    else
      escaped += fmt::format("\\x{:02x}", static_cast<uint8_t>(text[0]));
    text.remove_prefix(std::max<size_t>(length, 1));
  }
  return escaped;
}

size_t columnsOf(std::string_view escaped) {
  return static_cast<size_t>(std::max(unicode::columnWidthUTF8(escaped), 0));
}

std::string shorten(std::string_view escaped, size_t columns) {
  if (columnsOf(escaped) <= columns)
    return std::string(escaped);
  constexpr std::string_view ellipsis = "...";
  size_t kept = 0;
  for (size_t used = ellipsis.size();;) {
    size_t length =
        llvm::getNumBytesForUTF8(static_cast<llvm::UTF8>(escaped[kept]));
    used += columnsOf(escaped.substr(kept, length));
    if (used > columns)
      return std::string(escaped.substr(0, kept)).append(ellipsis);
    kept += length;
  }
}

std::string escapeHtml(std::string_view text, size_t columns) {
  std::string html;
  llvm::raw_string_ostream out(html);
  llvm::printHTMLEscaped(shorten(escape(text), columns), out);
  return out.str();
}

std::string formatCaret(std::string_view line, size_t offset) {
  constexpr size_t context = 50;
  offset = std::min(offset, line.size());
  size_t start = offset - std::min(offset, context);
  while (start < offset && isContinuationByte(line[start]))
    ++start;
  std::string before =
      (start == 0 ? "" : "...") + escape(line.substr(start, offset - start));
  std::string after = escape(line.substr(offset, 8 * context));
  return before + shorten(after, context) + "\n" +
         std::string(columnsOf(before), ' ') + "^\n";
}

std::string formatCount(uint64_t count) {
  constexpr Conversion grouped{'u', Conversion::Grouped};
  char text[maxNumberLength(grouped)];
  return {text, writeNumber(text, grouped, count)};
}

std::string formatCount(uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", formatCount(count), noun,
                     count == 1 ? "" : "s");
}

std::string formatShare(uint64_t part, uint64_t whole) {
  uint64_t tenths = whole == 0 ? 0 : part * 1000 / whole;
  return fmt::format("{}.{}%", tenths / 10, tenths % 10);
}

std::string formatMillis(double seconds) {
  constexpr Conversion grouped{'f', Conversion::Grouped, 0, 3};
  char text[maxNumberLength(grouped)];
  return {text, writeNumber(text, grouped, roundToNanoseconds(seconds, 1e3))};
}

ByteUnit unitFor(double bytes) {
  ByteUnit unit{"B"};
  for (std::string_view larger : {"KiB", "MiB", "GiB", "TiB"})
    if (std::abs(bytes) >= 1024 * unit.bytes)
      unit = {larger, 1024 * unit.bytes};
  return unit;
}

std::string formatBytes(double bytes) {
  ByteUnit unit = unitFor(bytes);
  return fmt::format("{:.4g} {}", bytes / unit.bytes, unit.name);
}

double roundToNanoseconds(double seconds, double perSecond) {
  return std::round(seconds * 1e9) / (1e9 / perSecond);
}

} // namespace tracegen
