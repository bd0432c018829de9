// Keeps a few lines of each shape of a log, in bounded memory.

#ifndef TRACEGEN_DRAFT_SAMPLE_H
#define TRACEGEN_DRAFT_SAMPLE_H

#include "Draft/Tokens.h"

#include <string>
#include <unordered_map>

namespace tracegen::draft {

class Sample {
public:
  /// The lines that differ only in their values.
  struct Shape {
    uint64_t firstLine = 0;
    uint64_t count = 0;
    std::vector<std::string> lines;
    /// A line of words shortly before the first, which may name its columns.
    std::string heading;
  };

  /// Only this much of a line is kept.
  static constexpr size_t maxLineBytes = 4096;

  /// Takes the log's next line, without its end. A blank one is ignored.
  void add(std::string_view line);

  /// In the order of their first lines.
  std::vector<const Shape *> shapes() const;

  uint64_t lineCount() const { return lines; }
  bool looksBinary() const { return binaryLines * 4 > lines; }

private:
  void keep(Shape &shape, std::string_view line) const;
  void forgetRareShapes();

  std::unordered_map<uint64_t, Shape> byHash;
  std::vector<Token> tokens;
  std::string heading;
  uint64_t headingLine = 0;
  uint64_t lines = 0;
  uint64_t binaryLines = 0;
};

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SAMPLE_H
