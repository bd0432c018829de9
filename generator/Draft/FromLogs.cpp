// Note [A draft is tried before it is shown]
// Formats are inferred from tokens, but the matcher has the last word on what
// they read. So the draft is compiled, and the sample is read with it. Lines
// that it misses are drafted again, and a record that gets no line is dropped.
// Each example is a line that was read as that record.

#include "Draft/FromLogs.h"

#include "Draft/Clusters.h"
#include "Draft/FormatWriter.h"

#include "tracegen/Printer.h"
#include "tracegen/Reader.h"

#include "llvm/ADT/STLExtras.h"

#include <cmath>

namespace tracegen::draft {
namespace {

/// A cluster's format is inferred from about this many lines.
constexpr size_t mostRows = 2000;

using Shapes = std::vector<const Sample::Shape *>;

std::vector<Run> rowsOf(const std::vector<const LexedShape *> &shapes,
                        Run (LexedShape::*part)(size_t) const) {
  std::vector<Run> rows;
  for (const LexedShape *shape : shapes) {
    size_t count = std::min(shape->lines.size(), mostRows / shapes.size() + 1);
    for (size_t line = 0; line < count; ++line)
      rows.push_back((shape->*part)(line));
  }
  return rows;
}

std::string variesOf(const std::vector<Field> &fields) {
  std::string list = R"(["*")";
  for (const Field &field : fields)
    if (field.kind == Field::Kind::Date || isAmong(field.name, "month weekday"))
      list += ", " + quoted(field.name);
    else if (!field.unitField.empty())
      list += ", " + quoted(field.unitField);
  return list + "]";
}

/// What one record read of the sample.
struct Harvest {
  double lines = 0;
  std::string example;
  /// The example is a line of the log, and not a respelling of one.
  bool isVerbatim = false;
};

class LogDrafter {
public:
  LogDrafter(const Sample &sample, const DraftOptions &options)
      : shapes(sample.shapes()), options(options) {
    definitions.comment = options.comment;
    baseHasPrefix = isExtension() && definitions.extend(options.base);
    definitions.dialect = {
        definitions.names.claim(camelCase(options.dialect) + "Log"),
        (isExtension() ? "Extension<" : "Dialect<") + quoted(options.dialect) +
            ">"};
  }

  Drafted run() {
    addRecords(shapes, /*seeksPrefix=*/true);
    if (readSample() && !missed.empty() &&
        definitions.records.size() < options.maxRecords) {
      std::vector<Sample::Shape> rest = std::move(missed);
      Shapes again;
      for (const Sample::Shape &shape : rest)
        again.push_back(&shape);
      addRecords(again, /*seeksPrefix=*/false);
      readSample();
    }
    if (!errors.empty() || definitions.records.empty())
      return {.errors = errors};

    double linesRead = 0;
    for (Definition &record : definitions.records) {
      const Harvest &harvest = harvests[record.name];
      linesRead += harvest.lines;
      if (!harvest.example.empty())
        record.lets.emplace_back("examples",
                                 "[" + quoted(harvest.example) + "]");
    }
    definitions.dropUnusedParts();
    errors = definitions.allowWarnings();
    return {errors.empty() ? definitions.render() : "", errors,
            definitions.records.size(),
            static_cast<uint64_t>(std::llround(linesRead))};
  }

private:
  bool isExtension() const { return !options.base.path.empty(); }

  void addRecords(const Shapes &wanted, bool seeksPrefix) {
    std::vector<LexedShape> lexed;
    for (const Sample::Shape *shape : wanted)
      lexed.emplace_back(*shape);
    if (seeksPrefix)
      findPrefix(lexed);
    size_t limit = options.maxRecords - definitions.records.size();
    std::vector<Cluster> clusters = findClusters(lexed, limit);
    // What only one record has is no prefix.
    if (std::ranges::count_if(clusters, &Cluster::isPrefixed) == 1) {
      for (LexedShape &shape : lexed)
        shape.prefixLength = 0;
      clusters = findClusters(lexed, limit);
    }
    if (seeksPrefix && !options.isPartial)
      addFallbacks(clusters, limit);
    addPrefix(clusters);

    for (const Cluster &cluster : clusters)
      addRecord(cluster);
    if (seeksPrefix && hasPrefix() && !isExtension())
      moveBlankIntoPrefix(clusters);
    std::ranges::stable_sort(
        definitions.records, {},
        [&](const Definition &record) { return ranks.at(record.name); });
  }

  void addPrefix(const std::vector<Cluster> &clusters) {
    std::vector<const LexedShape *> prefixed;
    for (const Cluster &cluster : clusters)
      if (cluster.isPrefixed())
        llvm::append_range(prefixed, cluster.shapes);
    if (prefixed.empty())
      return;
    std::vector<Run> rows = rowsOf(prefixed, &LexedShape::prefix);
    FormatWriter writer(definitions);
    std::string format = writer.write(rows, commonPattern(rows));
    prefixNames = writer.names;
    prefix = definitions.addPart("Prefix", "Fragment<" + quoted(format) + ">",
                                 {{"varies", variesOf(writer.fields)}});
    timestamp = timestampOf(writer.fields);
    // An extension cannot change its dialect's, so each record has these.
    if (isExtension())
      return;
    definitions.dialect.lets.emplace_back("prefix", prefix);
    if (!timestamp.empty())
      definitions.dialect.lets.emplace_back("timestamp", timestamp);
  }

  bool hasPrefix() const { return !prefix.empty(); }

  /// There is a record for each cluster so far.
  void moveBlankIntoPrefix(const std::vector<Cluster> &clusters) {
    constexpr std::string_view opening = "Line<\" ";
    std::vector<std::string *> bases;
    for (size_t index = 0; index < clusters.size(); ++index)
      if (clusters[index].isPrefixed())
        bases.push_back(&definitions.records[index].base);
    if (!llvm::all_of(bases, [&](const std::string *base) {
          return base->starts_with(opening);
        }))
      return;
    for (std::string *base : bases)
      base->erase(opening.size() - 1, 1);
    std::string &format =
        std::ranges::find(definitions.parts, prefix, &Definition::name)->base;
    format.insert(format.rfind('"'), " ");
  }

  void addRecord(const Cluster &cluster) {
    FormatWriter writer(definitions);
    if (cluster.isPrefixed())
      writer.names = prefixNames;
    const Sample::Shape &first = *cluster.shapes.front()->source;
    if (cluster.lineCount > 1)
      writer.heading = first.heading;
    bool isMessage = cluster.pattern.anchors.empty();
    std::string format =
        isMessage ? writer.writeMessage(cluster.shapes.front()->body())
                  : writer.write(rowsOf(cluster.shapes, &LexedShape::body),
                                 cluster.pattern);
    bool splicesPrefix = isExtension() && cluster.isPrefixed();
    if (splicesPrefix)
      format.insert(0, "{" + prefix + "}");

    std::string name = camelCase(writer.words);
    if (cluster.isFallback)
      name.insert(0, "Other");
    else if (name.empty())
      name = writer.fields.empty() ? "Rule" : "Row";
    Definition record{definitions.names.claim(name),
                      "Line<" + quoted(format) + ">"};
    if (isExtension() ? baseHasPrefix : hasPrefix() && !cluster.isPrefixed())
      record.lets.emplace_back("prefixed", "false");
    if (splicesPrefix && !timestamp.empty() &&
        timestampOf(writer.fields).empty())
      record.lets.emplace_back("timestamp", timestamp);
    // A weak shape would otherwise be found in the middle of any text.
    if (cluster.isFallback ||
        (weightOf(cluster.pattern.anchors) < 12 && !cluster.isPrefixed() &&
         !format.starts_with('{')))
      record.lets.emplace_back("midLine", "false");
    addMeaning(writer.fields, record);
    if (std::ranges::any_of(writer.fields, [](const Field &field) {
          return field.kind != Field::Kind::String;
        }))
      record.lets.emplace_back("varies", variesOf(writer.fields));
    // The first record that matches wins, so the strict ones come first.
    ranks[record.name] =
        writer.freeStrings == 0 && !cluster.isFallback
            ? Rank(0, first.firstLine)
            : Rank(1 + cluster.isFallback +
                       1.0 / (1 + weightOf(cluster.pattern.anchors)),
                   first.firstLine);
    definitions.records.push_back(std::move(record));
  }

  /// Sets `harvests` and `missed`, and drops the records that read nothing.
  bool readSample() {
    if (definitions.records.empty())
      return false;
    std::unique_ptr<Definitions::Compiled> compiled = definitions.compile();
    if (!compiled->grammar) {
      errors = compiled->stream.str();
      return false;
    }
    harvests.clear();
    missed.clear();
    Reader reader(std::string_view(), {{&compiled->grammar->info()}});
    for (const Sample::Shape *shape : shapes) {
      Sample::Shape unread{shape->firstLine, 0, {}, shape->heading};
      for (const std::string &line : shape->lines)
        if (!read(reader, line,
                  double(shape->count) / double(shape->lines.size())))
          unread.lines.push_back(line);
      unread.count = shape->count * unread.lines.size() / shape->lines.size();
      if (!unread.lines.empty())
        missed.push_back(std::move(unread));
    }
    std::erase_if(definitions.records, [&](const Definition &record) {
      return !harvests.contains(record.name);
    });
    return true;
  }

  /// `line` stands for `weight` lines of the log.
  bool read(Reader &reader, const std::string &line, double weight) {
    std::string text = line + "\n";
    reader.restart(text);
    const Record *record = reader.next();
    if (!record->info->dialect)
      return false;
    const RecordInfo *info = record->info;
    Harvest &harvest = harvests[std::string(info->name)];
    harvest.lines += weight;
    if (harvest.isVerbatim || line.size() == Sample::maxLineBytes ||
        !isPrintable(line) ||
        (record->meta().layout && !harvest.example.empty()))
      return true;

    Buffer printed;
    if (!printer.print(*record, printed))
      return true;
    std::string_view canonical = printed.view();
    reader.restart(canonical);
    record = reader.next();
    if (record->info == info && !record->meta().layout) {
      harvest.example = canonical.substr(0, canonical.size() - 1);
      harvest.isVerbatim = canonical == text;
    }
    return true;
  }

  using Rank = std::pair<double, uint64_t>;

  Shapes shapes;
  const DraftOptions &options;
  Definitions definitions;
  Printer printer{{.canonical = true}};
  /// The prefix's def, and its measure of time.
  std::string prefix;
  std::string timestamp;
  bool baseHasPrefix = false;
  Names prefixNames;
  std::map<std::string, Rank> ranks;
  std::map<std::string, Harvest> harvests;
  std::vector<Sample::Shape> missed;
  std::string errors;
};

} // namespace

Drafted draftFromLogs(const Sample &sample, const DraftOptions &options) {
  return LogDrafter(sample, options).run();
}

} // namespace tracegen::draft
