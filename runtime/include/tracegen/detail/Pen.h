// What generated printers are written with: one method for each kind of step,
// with the line printer's meaning. A method that returns false has met a value
// that its format cannot print.

#ifndef TRACEGEN_DETAIL_PEN_H
#define TRACEGEN_DETAIL_PEN_H

#include "tracegen/Buffer.h"
#include "tracegen/Steps.h"
#include "tracegen/WriteNumber.h"

namespace tracegen {
namespace detail {

/// A buffer, and the room that is kept in it for a line's literals and numbers.
struct Paper {
  Buffer &buffer;
  size_t room;

  char *reserve(char *out, size_t size) const {
    buffer.commit(out);
    return buffer.reserve(size + room);
  }
};

// Each returns where it ends, or null.
char *printText(char *out, const Paper &paper, const TextRule &rule,
                std::string_view text);
char *printPairText(char *out, const Paper &paper, const PairsInfo &pairs,
                    const PairForm &form, std::string_view text);
char *printBlanks(char *out, const Paper &paper, uint64_t count, size_t unit);
char *printPadding(char *out, const Paper &paper, size_t start, uint64_t width,
                   PadOperands pad);

bool isSpelling(const TextRule &rule, std::string_view text);

template <Conversion C, typename T>
[[gnu::noinline]] char *printNumber(char *out, T value) {
  return writeNumber(out, C, value);
}

} // namespace detail

class Pen {
public:
  TRACEGEN_FOLD explicit Pen(const detail::Paper &given)
      : paper(given), out(given.buffer.reserve(given.room)) {}

  /// The fields that hold something, and that have yet to be printed.
  int owed = 0;

  /// Notes an optional field that the format prints here.
  TRACEGEN_FOLD bool pays(bool isPresent) {
    --owed;
    return isPresent;
  }

  /// Opens a pair.
  template <size_t N, size_t M>
  TRACEGEN_FOLD void key(bool &followsPair, const char (&separator)[N],
                         const char (&text)[M]) {
    __builtin_memcpy(out, separator, N - 1);
    out += std::exchange(followsPair, true) ? N - 1 : 0;
    literal(text);
    --owed;
  }

  template <size_t N>
  TRACEGEN_FOLD void literal(const char (&text)[N]) {
    __builtin_memcpy(out, text, N - 1);
    out += N - 1;
  }

  template <Conversion C, typename T>
  TRACEGEN_FOLD void number(T value) {
    out = detail::printNumber<C>(out, value);
  }

  TRACEGEN_FOLD void boolean(bool value) {
    value ? literal("true") : literal("false");
  }

  TRACEGEN_FOLD bool text(const TextRule &rule, std::string_view value) {
    return (out = detail::printText(out, paper, rule, value)) != nullptr;
  }

  /// Prints nothing unless the value is one of the known spellings.
  TRACEGEN_FOLD bool spelling(const TextRule &rule, std::string_view value) {
    if (!detail::isSpelling(rule, value))
      return false;
    out = std::copy(value.begin(), value.end(), out);
    return true;
  }

  TRACEGEN_FOLD bool pairText(const PairsInfo &pairs, size_t form,
                              std::string_view value) {
    out = detail::printPairText(out, paper, pairs, pairs.forms[form], value);
    return out != nullptr;
  }

  TRACEGEN_FOLD bool indent(size_t unit, int64_t depth) {
    out = detail::printBlanks(out, paper, static_cast<uint64_t>(depth), unit);
    return out != nullptr;
  }

  TRACEGEN_FOLD size_t position() const {
    return static_cast<size_t>(out - paper.buffer.data());
  }

  /// Pads what was printed from `start` on.
  TRACEGEN_FOLD bool pad(size_t start, int64_t width, PadOperands how) {
    out = detail::printPadding(out, paper, start, static_cast<uint64_t>(width),
                               how);
    return out != nullptr;
  }

  /// Each element of a list may take as much room as the line.
  TRACEGEN_FOLD void beginElement() { out = paper.reserve(out, 0); }

  TRACEGEN_FOLD bool finish() const {
    paper.buffer.commit(out);
    return owed == 0;
  }

private:
  const detail::Paper &paper;
  char *out;
};

} // namespace tracegen

#endif // TRACEGEN_DETAIL_PEN_H
