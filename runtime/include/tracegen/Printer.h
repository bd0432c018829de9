// Turns records of any type back into the text of a log.

#ifndef TRACEGEN_PRINTER_H
#define TRACEGEN_PRINTER_H

#include "tracegen/Buffer.h"
#include "tracegen/Record.h"

#include <functional>
#include <string>

namespace tracegen {

/// A field's value, or a run of the format's own text with no blank in it.
struct Word {
  enum class Kind : uint8_t { Literal, LineBreak, Value, ExtraValue };
  Kind kind = Kind::Literal;
  /// Whether the grammar says that the value changes from run to run.
  bool varies = false;
  /// The word's bytes within its line, without padding.
  uint32_t begin = 0;
  uint32_t end = 0;
  Conversion conversion = {};
  /// What `conversion` prints; for an ExtraValue, the ExtraPair.
  const void *value = nullptr;
  /// The field's path within its line.
  std::string_view path = {};
  /// Set where a width pads the word, or a group that begins or ends with it:
  /// the blanks that this takes in the canonical spelling, which may be none.
  Optional<uint32_t> padBefore = {};
  Optional<uint32_t> padAfter = {};
};

/// One line of a record, as it was just printed.
struct PrintedLine {
  Record record;
  /// Without a wrapper's prefix and the line end.
  std::string_view text;
  Span<Word> words;
};

class Printer {
public:
  struct Options {
    /// Ignores layouts.
    bool canonical = false;
    /// If not empty, replaces the versions that the records carry.
    VersionSet versions = 0;
    /// Sees each line, for tools that need to know where its fields are.
    std::function<void(const PrintedLine &)> onLine = {};
  };

  Printer();
  explicit Printer(Options options);
  ~Printer();

  /// Appends the record's lines to `out`. If the record cannot be printed,
  /// appends nothing and returns false.
  [[nodiscard]] bool print(const Record &record, Buffer &out);

  /// Why the last record was refused. It names the field.
  const std::string &error() const;

private:
  class Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace tracegen

#endif // TRACEGEN_PRINTER_H
