// Text and numbers as people read them.

#ifndef VMTRACE_SUPPORT_DISPLAY_H
#define VMTRACE_SUPPORT_DISPLAY_H

#include <cstdint>
#include <string>
#include <string_view>

namespace tracegen {

constexpr bool isContinuationByte(char byte) { return (byte & 0xc0) == 0x80; }

/// The length of the printable character that `text` starts with, or 0.
size_t printablePrefix(std::string_view text);

/// Spells control characters, invisible ones and bytes that are not UTF-8 as
/// `\x1b`, so that a log cannot drive the terminal that shows it.
std::string escape(std::string_view text);

/// The terminal columns that escaped text takes.
size_t columnsOf(std::string_view escaped);

/// Cuts escaped text to at most `columns`, ending it with "..." if it was cut.
std::string shorten(std::string_view escaped, size_t columns);

/// Escapes text for a terminal, shortens it, and then escapes it for a page's
/// text or attributes.
std::string escapeHtml(std::string_view text, size_t columns = 1000);

/// Returns two lines: the part of `line` around a byte, escaped, and a caret
/// under that byte.
std::string formatCaret(std::string_view line, size_t offset);

/// "1,234,567"
std::string formatCount(uint64_t count);

/// "1 line", "2 lines"
std::string formatCount(uint64_t count, std::string_view noun);

/// "99.9%". Rounds down, so that only all of it is "100.0%".
std::string formatShare(uint64_t part, uint64_t whole);

/// "1,234.500", in milliseconds.
std::string formatMillis(double seconds);

struct ByteUnit {
  std::string_view name;
  double bytes = 1;
};

/// The largest unit of which there is at least one.
ByteUnit unitFor(double bytes);

/// "12.5 MiB"
std::string formatBytes(double bytes);

/// Converts to a unit of which `perSecond` make a second, without the noise
/// that binary arithmetic leaves in the last digits.
double roundToNanoseconds(double seconds, double perSecond = 1);

} // namespace tracegen

#endif // VMTRACE_SUPPORT_DISPLAY_H
