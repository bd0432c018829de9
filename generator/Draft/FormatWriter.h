// Writes the format that a set of lines were printed with.

#ifndef TRACEGEN_DRAFT_FORMATWRITER_H
#define TRACEGEN_DRAFT_FORMATWRITER_H

#include "Draft/Columns.h"
#include "Draft/Meaning.h"

namespace tracegen::draft {

/// One writer makes the fields of one record or fragment.
class FormatWriter {
public:
  /// The parts that a format needs are added to `definitions`.
  explicit FormatWriter(Definitions &definitions) : definitions(definitions) {}

  /// Whether the blanks before the first token belong to the format.
  enum class Lead { Keep, Drop };

  /// Every row must have the anchors of `pattern`.
  std::string write(const std::vector<Run> &rows, const Pattern &pattern,
                    Lead lead = Lead::Keep);

  /// A format for any text, after the blanks that `example` opens with.
  std::string writeMessage(Run example);

  Names names = Names::forFields();
  /// The line that may name the columns of the first row.
  std::string_view heading;

  std::vector<Field> fields;
  /// The format's own words.
  std::string words;
  /// How many of its holes can take any text.
  unsigned freeStrings = 0;

private:
  /// Whether a string must stop at a blank, as nothing else shows its end.
  enum class Extent { Free, OneWord };

  std::string writeColumn(const std::vector<Column> &columns, size_t index,
                          size_t width);
  std::string writeAnchor(const std::vector<Run> &cells, Extent extent);
  std::string writeNumber(const std::vector<Run> &cells, size_t width);
  std::string writeUnit(const std::vector<Run> &cells);
  std::string writeString(const std::vector<Run> &cells, Extent extent);
  std::string writeChoice(const Column &column, Extent extent,
                          std::string_view trailer);
  std::string writeNotes(const Column &column);
  std::string writeList(const Column &column);
  std::string writeItem(const std::vector<Run> &items, const std::string &name);
  std::string writePairs(const std::vector<Run> &cells);

  Field &addField(const std::vector<Run> &cells, Field::Kind kind);
  std::string wordPart();

  Definitions &definitions;
  unsigned depth = 0;
};

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_FORMATWRITER_H
