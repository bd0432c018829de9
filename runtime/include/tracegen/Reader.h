// Turns a log into records, one at a time.

#ifndef TRACEGEN_READER_H
#define TRACEGEN_READER_H

#include "tracegen/Record.h"
#include "tracegen/Source.h"

#include <concepts>
#include <functional>
#include <string>

namespace tracegen {

/// A longer line passes through as Text, in pieces.
inline constexpr size_t maxLineBytes = size_t(1) << 20;
/// A block is closed when its text and its records take this much.
inline constexpr size_t maxBlockBytes = size_t(16) << 20;
/// How many wrappers' prefixes may stand before one line.
inline constexpr unsigned maxStackedWrappers = 3;

/// Why a line became Text though it may be a record, or left its block.
enum class Refusal : uint8_t {
  TooLong,
  /// Matching took more steps than the line's length allows.
  OverBudget,
  /// The input stops in a number, which may have lost digits.
  CutShort,
  /// The block before it was closed at `maxBlockBytes`.
  BlockTooLong,
};

struct ReaderOptions {
  std::vector<const DialectInfo *> dialects;
  /// Dialects of `Wrapper`s: prefixes that may stand before any line.
  std::vector<const DialectInfo *> wrappers = {};
  /// Reads the log as these versions only. It is for a single dialect.
  VersionSet versions = everyVersion;
  /// Generated parsers, vector code and other shortcuts. Without them the
  /// engine does all the work, with the same results.
  bool useFastPaths = true;
  std::function<void(Refusal, uint64_t line)> onRefusal = {};
  /// A block that other output interrupts comes whole, and that output after
  /// it. Otherwise it comes in pieces, which print back in their places.
  bool joinsBlocks = false;
};

struct Checkpoint;

class Reader {
public:
  /// Reads a buffer, which the records' strings point into.
  Reader(std::string_view buffer, ReaderOptions options);
  Reader(Source &source, ReaderOptions options);
  /// A temporary string would be gone before it is read.
  template <std::same_as<std::string> String>
  Reader(String &&, ReaderOptions) = delete;
  ~Reader();

  /// Returns the next top-level record, or null at the end of the input. The
  /// record and all it points to are valid until the next call.
  const Record *next();

  /// Goes on with another buffer, from its line 1. This is much cheaper than a
  /// new reader, which has to learn again how to tell the records apart.
  void restart(std::string_view buffer);
  template <std::same_as<std::string> String>
  void restart(String &&) = delete;

  /// See detail/Checkpoint.h. Returns false in the middle of a line.
  bool getCheckpoint(Checkpoint &checkpoint) const;
  /// `source` starts at the checkpoint's offset.
  void restart(Source &source, const Checkpoint &checkpoint);

  /// How many lines have been read.
  uint64_t lineCount() const;

  /// Skips to the next top-level `T`.
  template <typename T>
  const T *next() {
    while (const Record *record = next())
      if (const T *typed = record->as<T>())
        return typed;
    return nullptr;
  }

private:
  class Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace tracegen

#endif // TRACEGEN_READER_H
