#include "tracegen/Printer.h"

#include "Print/LinePrinter.h"
#include "Print/Respelling.h"
#include "tracegen/WriteNumber.h"

namespace tracegen {

/// Whether all that the block has is a first line that may stand alone.
static bool standsAlone(const Record &block) {
  for (const Member &member : block.info->members) {
    Value value = block.value().field(*member.field);
    bool repeated = member.repeats();
    if (&member == block.info->members.data()
            ? !value || repeated || !value.chosen().type->record->mayStandAlone
            : value && !(repeated && value.listSize() == 0))
      return false;
  }
  return true;
}

/// Whether the step is for a field that could be absent, and is not.
static bool holdsField(const Record &line, const Step &step) {
  if (step.op == Op::ListBegin)
    return !at<AnyList>(line.data, step.offset).empty();
  return (step.op == Op::Present || step.op == Op::Flag) &&
         at<char>(line.data, step.offset) != 0;
}

/// A line that was taken out of its block has the `{if}` groups that it has
/// fields for.
static FlagSet flagsShownBy(const Record &line) {
  FlagSet shown = 0;
  Span<Step> steps = line.info->steps;
  const Step *groupEnd = steps.begin();
  FlagSet group = 0;
  unsigned openLists = 0;
  for (const Step &step : steps) {
    openLists += (step.op == Op::ListItem) - (step.op == Op::ListMore);
    if (step.op == Op::IfFlag) {
      group = &step < groupEnd ? group | step.ifFlag.flag : step.ifFlag.flag;
      groupEnd = std::max(groupEnd, &steps[step.target]);
    } else if (&step < groupEnd && openLists == 0 && holdsField(line, step)) {
      shown |= group;
    }
  }
  return shown;
}

namespace {
/// Computes the derived columns of a table's rows, top to bottom.
class ShareFiller {
public:
  explicit ShareFiller(Value rows) : rows(rows) {}

  /// Returns the next row, or a copy with its absent shares filled in.
  Value complete(Value row, VersionSet version) {
    for (const Share &share : row.type->record->shares) {
      Sums &sums = sumsFor(share, row.type);
      double part = row.field(*share.of).number().valueOr(0);
      sums.running += part;
      if (row.field(*share.column) || (share.versions & version) == 0)
        continue;
      if (row.data != copy.data()) {
        copy.clear();
        copy.append({static_cast<const char *>(row.data), row.type->size});
        row.data = copy.data();
      }
      at<Optional<double>>(copy.data(), share.column->offset) =
          percentOf(share.running ? sums.running : part, sums.total);
    }
    return row;
  }

private:
  struct Sums {
    const Share *share;
    double total = 0;
    double running = 0;
  };

  Sums &sumsFor(const Share &share, const TypeInfo *rowType) {
    for (Sums &sums : columns)
      if (sums.share == &share)
        return sums;
    Sums &sums = columns.emplace_back(Sums{&share});
    for (size_t index = 0; index < rows.listSize(); ++index)
      if (Value row = rows.listElement(index).chosen(); row.type == rowType)
        sums.total += row.field(*share.of).number().valueOr(0);
    return sums;
  }

  Value rows;
  std::vector<Sums> columns;
  Buffer copy;
};
} // namespace

class Printer::Impl {
public:
  explicit Impl(Options options) : options(std::move(options)) {}

  bool print(const Record &record, Buffer &buffer) {
    out = &buffer;
    flags = record.info->inBlockOnly ? flagsShownBy(record) : 0;
    size_t start = buffer.size();
    bool printed =
        record.as<Text>() ? printText(record) : printRecord(record, 0);
    if (!printed)
      buffer.truncate(start);
    return printed;
  }

  std::string error;

private:
  bool refuse(const RecordInfo &info, std::string_view problem,
              std::string_view field = {}) {
    error.clear();
    if (!field.empty())
      error.append("field '").append(field).append("' of ");
    error.append(info.name).append(" ").append(problem);
    return false;
  }

  /// Returns the one version to print the record as, or none.
  VersionSet versionFor(const Record &record, VersionSet inherited) const {
    VersionSet existing = record.info->versions;
    VersionSet wanted =
        options.versions ? options.versions : record.meta().versions;
    if (wanted != 0)
      return (wanted & existing) == 0
                 ? 0
                 : onlyVersion(oldestVersion(wanted & existing));
    return (inherited & existing) != 0 ? inherited
                                       : onlyVersion(newestVersion(existing));
  }

  bool printRecord(const Record &record, VersionSet inherited) {
    VersionSet version = versionFor(record, inherited);
    if (version == 0)
      return refuse(*record.info, "does not exist in this version");
    return record.info->isBlock() ? printBlock(record, version)
                                  : printLine(record, oldestVersion(version));
  }

  bool printBlock(const Record &block, VersionSet version) {
    for (const Member &member : block.info->members) {
      Value value = block.value().field(*member.field);
      bool repeated = member.repeats();
      size_t count = repeated ? value.listSize() : value ? 1 : 0;
      if (count == 0 && (member.requiredIn & version) != 0 &&
          !block.meta().incomplete && !standsAlone(block))
        return refuse(*block.info, "is missing", member.field->name);
      for (const FlagBinding &flag : member.flags)
        flags = value && at<bool>(value.data, flag.offset) ? flags | flag.bit
                                                           : flags & ~flag.bit;
      ShareFiller shares(value);
      for (size_t index = 0; index < count; ++index) {
        Value part = (repeated ? value.listElement(index) : value).chosen();
        Record record{part.type->record, part.data};
        if (repeated && !record.info->shares.empty())
          record.data = shares.complete(part, versionFor(record, version)).data;
        if (!printRecord(record, version))
          return false;
      }
    }
    return true;
  }

  const Layout &layoutOf(const Record &record) const {
    static constexpr Layout usual;
    const Layout *layout = record.meta().layout;
    return layout && !options.canonical ? *layout : usual;
  }

  bool verifyLayout(const Record &record, const Layout &layout) {
    size_t newline = layout.end.find('\n');
    return (layout.prefix.find('\n') == std::string_view::npos &&
            (newline == std::string_view::npos ||
             newline == layout.end.size() - 1)) ||
           refuse(*record.info, "holds a line break", "_layout");
  }

  bool printText(const Record &record) {
    const Text &text = *record.as<Text>();
    if (text.text.find('\n') != std::string_view::npos)
      return refuse(*record.info, "holds a line break", "text");
    const Layout &layout = layoutOf(record);
    if (!verifyLayout(record, layout))
      return false;
    out->append(layout.prefix);
    out->append(text.text);
    if (!text.partial)
      out->append(layout.end);
    if (options.onLine)
      options.onLine({record, text.text, {}});
    return true;
  }

  bool printLine(const Record &record, unsigned version) {
    if (size_t start = out->size();
        record.info->printer && !record.meta().layout && !options.onLine) {
      if (record.info->printer(record.data, onlyVersion(version), flags,
                               *out)) {
        char *end = out->reserve(1);
        *end = '\n';
        out->commit(end + 1);
        return true;
      }
      out->truncate(start);
    }
    return printWithLayout(record, version);
  }

  [[gnu::noinline]] bool printWithLayout(const Record &record,
                                         unsigned version) {
    const Layout &layout = layoutOf(record);
    if (record.meta().layout && !verifyLayout(record, layout))
      return false;
    bool respelt = !layout.blanks.empty() || !layout.spellings.empty();
    if (!layout.prefix.empty())
      out->append(layout.prefix);
    size_t start = out->size();
    canonical.clear();
    if (!linePrinter.print({record.info, record.data, version, flags,
                            layout.order, respelt || options.onLine,
                            /*needsEveryField=*/options.versions == 0},
                           respelt ? canonical : *out)) {
      error = linePrinter.error();
      return false;
    }
    Span<Word> words = linePrinter.words();
    if (respelt) {
      moved.clear();
      appendRespelt({canonical.view(), words}, layout, *out,
                    options.onLine ? &moved : nullptr);
      words = moved;
    }
    size_t stop = out->size();
    out->append(layout.end);
    if (!layout.lookalikes.empty()) {
      size_t prefix = layout.prefix.size();
      size_t origin = start - prefix;
      restoreLookalikes(layout.lookalikes, origin, *out, places);
      start = origin + places[prefix];
      stop = origin + places[stop - origin];
      if (options.onLine)
        words = moveWords(words, prefix);
    }
    if (options.onLine)
      options.onLine({record, out->view().substr(start, stop - start), words});
    return true;
  }

  /// Returns the words at the `places` that their bytes now have.
  Span<Word> moveWords(Span<Word> words, size_t prefix) {
    moved = std::vector<Word>(words.begin(), words.end());
    for (Word &word : moved)
      for (uint32_t *place : {&word.begin, &word.end})
        *place = places[prefix + *place] - places[prefix];
    return moved;
  }

  Options options;
  Buffer *out = nullptr;
  FlagSet flags = 0;
  LinePrinter linePrinter;
  Buffer canonical;
  std::vector<Word> moved;
  std::vector<uint32_t> places;
};

Printer::Printer() : Printer(Options{}) {}
Printer::Printer(Options options)
    : impl(std::make_unique<Impl>(std::move(options))) {}
Printer::~Printer() = default;

bool Printer::print(const Record &record, Buffer &out) {
  return impl->print(record, out);
}

const std::string &Printer::error() const { return impl->error; }

} // namespace tracegen
