// Records of any type as JSON Lines, and back. See docs/json-lines.md.

#ifndef TRACEGEN_JSON_H
#define TRACEGEN_JSON_H

#include "tracegen/Buffer.h"
#include "tracegen/Record.h"
#include "tracegen/Source.h"

#include <string>

namespace tracegen {

/// A line of JSON is refused if it, or the record it makes, is larger.
inline constexpr size_t maxJsonBytes = size_t(256) << 20;
inline constexpr unsigned maxJsonDepth = 200;

class JsonWriter {
public:
  JsonWriter();
  ~JsonWriter();

  /// Gives the records that follow a `_file`.
  void setFile(std::string_view name);

  /// Appends the record and a line end to `out`.
  void write(const Record &record, Buffer &out);

  /// Appends one value, as it would appear in a record. `decimals` is its
  /// field's.
  void writeValue(Value value, int decimals, Buffer &out);

private:
  class Impl;
  std::unique_ptr<Impl> impl;
};

struct JsonError {
  /// It names the field.
  std::string message;
  /// Into the line.
  size_t offset = 0;
  /// If the fault is a name that nothing has: that name, and the right ones.
  std::string unknownName;
  std::vector<std::string> knownNames;
};

class JsonReader {
public:
  /// For lines that are given to `read`.
  explicit JsonReader(std::vector<const DialectInfo *> dialects);
  JsonReader(Source &source, std::vector<const DialectInfo *> dialects);
  ~JsonReader();

  /// Returns the source's next record, or null at its end and after an error.
  /// The record and all it points to are valid until the next call.
  const Record *next();

  /// The same for one line of JSON.
  const Record *read(std::string_view line);

  /// Null unless the last line was wrong.
  const JsonError *error() const;

  /// The line that was read last, and its number, from 1.
  std::string_view lineText() const;
  uint64_t lineNumber() const;

private:
  class Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace tracegen

#endif // TRACEGEN_JSON_H
