// One type of record as a table: nested fields are dotted columns, and a list
// is JSON in one cell.

#include "Export/Exporter.h"

#include "Records/Names.h"
#include "Support/Display.h"
#include "Support/Messages.h"

#include "tracegen/Json.h"

#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"

#include <fmt/core.h>

namespace tracegen {

/// Whether a spreadsheet would run the text.
static bool looksLikeFormula(llvm::StringRef text) {
  llvm::StringRef rest = text.ltrim(" \n");
  if (rest.empty() || !llvm::StringRef("=+-@\t\r").contains(rest[0]))
    return false;
  bool isNegativeNumber =
      rest.consume_front("-") && !rest.empty() &&
      rest.find_first_not_of("0123456789.") == llvm::StringRef::npos;
  return !isNegativeNumber;
}

static void appendText(std::string_view text, std::string &cell) {
  // Some locales split cells at semicolons.
  bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
  if (quoted)
    cell += '"';
  if (looksLikeFormula(text))
    cell += '\'';
  for (char byte : text)
    cell.append(byte == '"' ? 2 : 1, byte);
  if (quoted)
    cell += '"';
}

namespace {
/// Where the values of one field go.
struct Slot {
  /// Of a scalar, a list, or the name of a OneOf's alternative.
  size_t column = 0;
  /// For a struct's fields, or a OneOf's alternatives.
  std::vector<Slot> parts = {};
};

class CsvExporter final : public RecordExporter {
public:
  CsvExporter(Buffer &out, bool wantsText) : out(out), wantsText(wantsText) {}

  void beginFile(const std::string &name) override { file = name; }
  void add(const Record &record) override;
  bool finish() override;

private:
  size_t columnFor(const std::string &heading);
  Slot plan(const TypeInfo &type, const std::string &path);
  void writeHeadings(const RecordInfo &info);
  void fill(const Slot &slot, Value value, int decimals);
  void fillSpecial(const Record &record);
  void writeRow();

  Buffer &out;
  bool wantsText;
  std::string file;
  llvm::MapVector<const RecordInfo *, uint64_t> counts;
  std::vector<std::string> headings;
  Slot fields;
  std::vector<std::string> cells;
  JsonWriter writer;
  Buffer json;
};
} // namespace

/// Alternatives share the columns of the fields that they have in common.
size_t CsvExporter::columnFor(const std::string &heading) {
  auto column =
      static_cast<size_t>(llvm::find(headings, heading) - headings.begin());
  if (column == headings.size())
    headings.push_back(heading);
  return column;
}

Slot CsvExporter::plan(const TypeInfo &type, const std::string &path) {
  Slot slot;
  std::string prefix = path.empty() ? "" : path + ".";
  if (type.kind == ValueKind::OneOf)
    slot.column = columnFor(
        prefix + (type.alternatives[0]->record ? "_record" : "_kind"));
  else if (type.kind != ValueKind::Struct)
    slot.column = columnFor(path);
  for (const FieldInfo &field : type.fields)
    slot.parts.push_back(plan(*field.type, prefix + std::string(field.name)));
  for (const TypeInfo *alternative : type.alternatives)
    slot.parts.push_back(plan(*alternative, path));
  return slot;
}

void CsvExporter::writeHeadings(const RecordInfo &info) {
  if (!file.empty())
    columnFor("_file");
  columnFor("_line");
  if (info.isBlock())
    columnFor("_incomplete");
  fields = plan(*info.type, "");
  cells.resize(headings.size());
  for (size_t i = 0; i < headings.size(); ++i)
    appendText(headings[i], cells[i]);
  writeRow();
}

void CsvExporter::fill(const Slot &slot, Value value, int decimals) {
  if (!value)
    return;
  const TypeInfo &type = *value.type;
  std::string &cell = cells[slot.column];
  if (type.kind == ValueKind::Struct) {
    for (size_t i = 0; i < type.fields.size(); ++i)
      fill(slot.parts[i], value.field(type.fields[i]), type.fields[i].decimals);
  } else if (type.kind == ValueKind::OneOf) {
    appendText(value.chosen().type->name, cell);
    fill(slot.parts[value.get<uint64_t>()], value.chosen(), decimals);
  } else if (type.kind == ValueKind::String) {
    appendText(value.get<std::string_view>(), cell);
  } else {
    json.clear();
    writer.writeValue(value, decimals, json);
    if (type.kind == ValueKind::List || type.kind == ValueKind::Extras)
      appendText(json.view(), cell);
    else
      cell = llvm::StringRef(json.view()).trim('"');
  }
}

void CsvExporter::fillSpecial(const Record &record) {
  if (!file.empty())
    appendText(file, cells[columnFor("_file")]);
  cells[columnFor("_line")] = std::to_string(record.line);
  if (record.info->isBlock())
    fill({columnFor("_incomplete")}, {&boolType, &record.meta().incomplete}, 0);
}

void CsvExporter::writeRow() {
  for (std::string &cell : cells) {
    out.append(cell);
    out.append(&cell == &cells.back() ? '\n' : ',');
    cell.clear();
  }
}

void CsvExporter::add(const Record &record) {
  if (!record.info->dialect && !wantsText)
    return;
  ++counts[record.info];
  // After a second type there will be no table, only the list of types.
  if (counts.size() > 1)
    return;
  if (headings.empty())
    writeHeadings(*record.info);
  fillSpecial(record);
  fill(fields, record.value(), 0);
  writeRow();
}

bool CsvExporter::finish() {
  if (counts.size() == 1)
    return true;
  if (counts.empty()) {
    reportError("there are no records to write as CSV");
    return false;
  }
  reportError(fmt::format("a CSV file holds one type of record, but there are "
                          "{}; choose one with --records",
                          counts.size()));
  for (const auto &[info, count] : counts)
    reportNote(fmt::format("--records={} ({})", qualifiedName(*info),
                           formatCount(count, "record")));
  return false;
}

std::unique_ptr<RecordExporter> makeCsvExporter(Buffer &out, bool wantsText) {
  return std::make_unique<CsvExporter>(out, wantsText);
}

} // namespace tracegen
