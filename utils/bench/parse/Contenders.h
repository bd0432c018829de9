// The parsers that are compared, and the checksum that they must agree on.

#ifndef TRACEGEN_BENCH_CONTENDERS_H
#define TRACEGEN_BENCH_CONTENDERS_H

#include <bit>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace bench {

/// Takes a log's values in the order of its text. It costs two instructions a
/// value, so that the parsers are what is measured.
struct Checksum {
  uint64_t hash = 0;
  uint64_t unreadLines = 0;

  void add(std::integral auto value) {
    hash = std::rotl(hash, 7) + static_cast<uint64_t>(value);
  }
  void add(double value) { add(std::bit_cast<uint64_t>(value)); }
  /// An empty string counts as an absent one.
  void add(std::string_view text) {
    if (!text.empty())
      add(text.size() << 8 | static_cast<unsigned char>(text.front()));
  }

  // The peers' conversions.
  void addText(const char *begin, const char *end) {
    add(std::string_view(begin, end));
  }
  void addInteger(const char *begin, const char *end) {
    convert<int64_t>(begin, end);
  }
  void addHex(const char *begin, const char *end) {
    convert<uint64_t>(begin, end, 16);
  }
  void addReal(const char *begin, const char *end) {
    convert<double>(begin, end);
  }

private:
  template <typename T>
  void convert(const char *begin, const char *end, auto... base) {
    T value{};
    std::from_chars(begin, end, value, base...);
    add(value);
  }
};

enum class Format { MarkCompact, V8Jit, Truffle };

// The log ends in a newline, and a null byte follows it.
Checksum parseWithTracegen(Format format, std::string_view log);
Checksum parseWithPcre2(Format format, std::string_view log);
Checksum parseWithRe2c(Format format, std::string_view log);
Checksum parseWithPegtl(Format format, std::string_view log);

} // namespace bench

#endif // TRACEGEN_BENCH_CONTENDERS_H
