#include "Explain/Finding.h"

#include "tracegen/Printer.h"

#include "llvm/ADT/STLExtras.h"

namespace tracegen {
namespace {

/// How many Text lines are kept on each side, for records that span lines.
constexpr uint64_t context = 8;

class LineFinder {
public:
  explicit LineFinder(uint64_t wanted)
      : wanted(wanted),
        printer({.onLine = [this](const PrintedLine &line) { see(line); }}) {}

  /// Returns false once nothing more is needed.
  bool add(const Record &record) {
    if (const Text *text = record.as<Text>())
      return addText(*text, record.line);
    if (found.isFound)
      return false;
    nextLine = record.line;
    linesSeen = 0;
    printed.clear();
    (void)printer.print(record, printed);
    found.linesRead = nextLine - 1;
    if (found.isFound) {
      place(record);
      return false;
    }
    partial.clear();
    found.text.clear();
    found.firstLine = 0;
    bool isBlockBefore = record.info->isBlock() && nextLine == wanted;
    found.blockBefore = isBlockBefore ? record.info : nullptr;
    found.blockBeforeLine = record.line;
    return true;
  }

  Finding found;

private:
  bool addText(const Text &text, uint64_t line) {
    if (partial.size() < maxLineBytes)
      partial += text.text;
    if (text.partial)
      return true;
    std::string whole = std::exchange(partial, {});
    found.linesRead = line;
    if (line + context < wanted)
      return true;
    if (found.firstLine == 0)
      found.firstLine = line;
    else
      found.text += '\n';
    if (line == wanted) {
      found.isFound = true;
      found.focus = found.text.size();
    }
    found.text += whole;
    return line < wanted || line - wanted < context;
  }

  void see(const PrintedLine &line) {
    uint64_t first = nextLine;
    nextLine += 1 + llvm::count(line.text, '\n');
    linesSeen += !found.isFound;
    if (wanted < first || wanted >= nextLine)
      return;
    const Layout *layout = line.record.meta().layout;
    found.isFound = true;
    found.text = line.text;
    found.firstLine = first;
    found.isWrapped = layout && !layout->prefix.empty();
    found.prefix = found.isWrapped  ? layout->prefix
                   : linesSeen == 1 ? std::string_view(partial)
                                    : "";
  }

  void place(const Record &record) {
    std::vector<PlacedLine> lines;
    flatten(record, lines);
    const PlacedLine &line = lines[linesSeen - 1];
    found.record = line.info;
    found.route = line.route;
    found.incomplete = line.incomplete;
    found.versions = line.meta().versions;
    found.topLevelLine = record.line;
  }

  uint64_t wanted;
  Printer printer;
  Buffer printed;
  uint64_t nextLine = 0;
  /// Of the record in hand, up to the wanted one.
  size_t linesSeen = 0;
  /// The start of a line that goes on.
  std::string partial;
};

} // namespace

Finding findLine(Source &source, ReaderOptions options, uint64_t line) {
  LineFinder finder(line);
  options.onRefusal = [&](Refusal refusal, uint64_t where) {
    if (where == line && refusal != Refusal::BlockTooLong)
      finder.found.refusal = refusal;
  };
  Reader reader(source, std::move(options));
  while (const Record *record = reader.next())
    if (!finder.add(*record))
      break;
  return std::move(finder.found);
}

} // namespace tracegen
