#include "Events/Outline.h"

#include "Events/Plan.h"
#include "tracegen/detail/Checkpoint.h"

namespace tracegen {

/// Reads single lines as a few of a dialect's records, wherever they may stand.
class OutlineReader::LineReader final : Source {
public:
  template <typename Predicate>
  LineReader(const DialectInfo &from, const ReaderOptions &given,
             Predicate isChosen)
      : dialect(from), options{.dialects = {&dialect},
                               .versions = given.versions,
                               .useFastPaths = given.useFastPaths} {
    for (const RecordInfo &type : from.records) {
      if (isChosen(type)) {
        types.push_back(type);
        types.back().inBlockOnly = false;
        types.back().opensBlockIn = 0;
      }
    }
    dialect.records = types;
  }

  const Record *read(std::string_view text, std::string_view trailer) {
    line.assign(text).append(trailer).push_back('\n');
    // Most logs never need it, and it takes time to make.
    if (!reader)
      reader = std::make_unique<Reader>(std::string_view(), options);
    // A buffer's last line would have no slack, and go to the engine.
    unread = line;
    reader->restart(*this, {});
    while (const Record *next = reader->next()) {
      if (next->info->dialect) {
        record = {next->info->type->record, next->data};
        return &record;
      }
    }
    return nullptr;
  }

  /// What follows the closing bracket may be other output.
  const Record *readWithOrWithout(std::string_view text,
                                  std::string_view trailer) {
    const Record *found = read(text, trailer);
    return found || trailer.empty() ? found : read(text, "");
  }

private:
  size_t read(char *buffer, size_t capacity) override {
    size_t count = unread.copy(buffer, capacity);
    unread.remove_prefix(count);
    return count;
  }

  std::vector<RecordInfo> types;
  DialectInfo dialect;
  ReaderOptions options;
  std::unique_ptr<Reader> reader;
  std::string line;
  std::string_view unread;
  Record record;
};

OutlineReader::OutlineReader(const RecordInfo &outline,
                             const ReaderOptions &options)
    : wholeType(recordNamed(outline.meaning.outlineOf, outline)) {
  auto readerOf = [&](auto isChosen) {
    return std::make_unique<LineReader>(*outline.dialect, options, isChosen);
  };
  wholes =
      readerOf([&](const RecordInfo &type) { return &type == &wholeType; });
  outlines =
      readerOf([&](const RecordInfo &type) { return &type == &outline; });
  pieces = readerOf([&](const RecordInfo &type) {
    return type.meaning.pieceOf == wholeType.name;
  });
}

OutlineReader::~OutlineReader() = default;

const Record *OutlineReader::fillFromOutline(const Record &outline) {
  filled.clear();
  filled.append('\0', wholeType.type->size);
  at<Meta>(filled.data()).versions = outline.meta().versions;
  for (const FieldInfo &field : wholeType.type->fields) {
    Span<FieldInfo> own = outline.info->type->fields;
    const FieldInfo *source =
        std::ranges::find(own, field.name, &FieldInfo::name);
    Value value =
        source == own.end() ? Value() : outline.value().field(*source);
    if (!value)
      continue;
    std::memcpy(filled.data() + field.offset, value.data, field.type->size);
    if (field.optional)
      at<bool>(filled.data(), field.offset + field.type->size) = true;
  }
  record = {&wholeType, filled.data()};
  return &record;
}

const Record *OutlineReader::readWhole(const BracketedText &text) {
  if (const Record *whole =
          wholes->readWithOrWithout(text.withAsides, text.trailer))
    return whole;
  const Record *outline =
      outlines->readWithOrWithout(text.outline, text.trailer);
  if (text.whole != text.withAsides)
    if (const Record *whole =
            wholes->readWithOrWithout(text.whole, text.trailer))
      return whole;
  return outline ? fillFromOutline(*outline) : nullptr;
}

const Record &OutlineReader::readHead(const BracketedText &text) {
  if (const Record *piece = pieces->read(text.head, ""))
    return *piece;
  unread = {.text = text.head};
  return record = Record::of(unread);
}

} // namespace tracegen
