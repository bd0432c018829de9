// What must hold for any log, tried on made-up logs of each built-in dialect.

#include "Laws.h"
#include "Synth/Synthesizer.h"
#include "tracegen/Builtins.h"

#include <gtest/gtest.h>

using namespace tracegen;

namespace {

/// A log's records, which outlive the reader.
struct Parsed {
  Parsed(std::string_view log, const DialectInfo &dialect,
         bool useFastPaths = true) {
    // A stream's last lines have slack, which generated parsers need.
    ChunkedSource source(log);
    Reader reader(source,
                  {.dialects = {&dialect}, .useFastPaths = useFastPaths});
    while (const Record *record = reader.next()) {
      records.push_back(record->clone(arena));
      flatten(records.back(), lines);
    }
  }

  std::string print(Printer::Options options = {}) const {
    Printer printer(std::move(options));
    Buffer text;
    for (const Record &record : records)
      EXPECT_TRUE(printer.print(record, text)) << printer.error();
    return std::string(text.view());
  }

  /// It shows versions and layout too.
  std::string json() const {
    JsonWriter writer;
    Buffer text;
    for (const Record &record : records)
      writer.write(record, text);
    return std::string(text.view());
  }

  Arena arena;
  std::vector<Record> records;
  std::vector<PlacedLine> lines;
};

class Property : public testing::TestWithParam<const DialectInfo *> {
protected:
  const DialectInfo &dialect = *GetParam();

  void expectValid(const Draft &draft) {
    SCOPED_TRACE(draft.text);
    Parsed parsed(draft.text, dialect);
    ASSERT_EQ(parsed.records.size(), 1u);
    EXPECT_TRUE(parsed.lines == draft.lines) << parsed.json();
    EXPECT_EQ(parsed.print({.canonical = true}), draft.text);

    std::string json = parsed.json();
    EXPECT_EQ(json, Parsed(draft.text, dialect, false).json());
    const Record *decoded =
        jsonReader.read(std::string_view(json).substr(0, json.size() - 1));
    ASSERT_TRUE(decoded) << jsonReader.error()->message;
    std::vector<PlacedLine> lines;
    flatten(*decoded, lines);
    EXPECT_TRUE(lines == draft.lines) << json;
  }

  void expectLossless(const std::string &log) {
    EXPECT_EQ(Laws({{&dialect}}).findBroken(log), "");
  }

  JsonReader jsonReader{{&dialect}};
};

TEST_P(Property, RecordsComeBackAsTheyWereMade) {
  constexpr unsigned wildRecords = 100;
  Synthesizer tour({.seed = 1, .reader = {{&dialect}}});
  for (const Draft *draft; !HasFailure() && (draft = tour.nextOnTour());)
    expectValid(*draft);
  for (const RecordInfo *line : tour.unwrittenLines())
    ADD_FAILURE() << "no " << line->name << " reads back";

  Synthesizer wild(
      {.seed = 2, .reader = {{&dialect}}, .variety = Variety::Wild});
  for (unsigned count = 0; count < wildRecords && !HasFailure(); ++count) {
    const Draft *draft = wild.next();
    ASSERT_TRUE(draft);
    expectValid(*draft);
  }
}

// The synthesizer drops what the engine misreads, so it could hide a fault.
// These lines are kept whatever the engine makes of them.
TEST_P(Property, UnfilteredLinesAreLossless) {
  Random random(3);
  Drafter drafter({{&dialect}});
  std::string log;
  unsigned plain = 0;
  unsigned plainReadBack = 0;
  for (const Site &site : sitesOf(dialect)) {
    for (Variety variety :
         {Variety::Plain, Variety::Plausible, Variety::Wild}) {
      Draft draft{random.pickBit(site.versions)};
      for (const PlacedLine &line :
           outlineAround(site, draft.version, 0, random).lines) {
        Recipe recipe{.shapeSeed = random.next(),
                      .valueSeed = random.next(),
                      .numbers = variety,
                      .strings = variety};
        drafter.append(draft, drafter.fill(line, draft, recipe));
      }
      log += draft.text;
      plain += variety == Variety::Plain;
      plainReadBack += variety == Variety::Plain && drafter.readsBack(draft);
    }
  }
  expectLossless(log);
  // The rest are fallbacks, which need odder values.
  EXPECT_GE(plainReadBack * 100, plain * 70)
      << plainReadBack << " of " << plain;
}

TEST_P(Property, DamagedLogsAreLossless) {
  constexpr unsigned records = 300;
  constexpr std::string_view damage[] = {
      " ", "   ",  "\t", "0", "9",        ",",        "\r",  "\n",
      "-", "\xff", "e",  "",  "\xc2\xa0", "\x1b[m\n", "  \n"};
  Random random(4);
  Synthesizer synthesizer({.seed = 4, .reader = {{&dialect}}});
  std::string log;
  for (unsigned count = 0; count < records; ++count) {
    std::string text = synthesizer.next()->text;
    size_t place = random.below(text.size());
    size_t removed = random.below(2);
    log += text.replace(place, removed, random.pick(damage));
  }
  expectLossless(log);
}

/// Replaces each run of blanks, and the lack of one at a line's edge, with what
/// `respace` makes of it.
template <typename Respace>
std::string respaced(std::string_view text, Respace respace) {
  std::string result;
  for (bool startsLine = true; !text.empty(); text.remove_prefix(1)) {
    std::string_view run = text.substr(0, text.find_first_not_of(' '));
    text.remove_prefix(run.size());
    bool isEdge = startsLine || text.front() == '\n';
    if (isEdge || !run.empty())
      result += respace(run, isEdge);
    result += text.front();
    startsLine = text.front() == '\n';
  }
  return result;
}

TEST_P(Property, RespacedLogsAreReadAsTheEngineReadsThem) {
  constexpr unsigned records = 150;
  constexpr std::string_view runs[] = {"", " ", "  ", "\t", " \t", "     "};
  Random random(5);
  Synthesizer synthesizer(
      {.seed = 5, .reader = {{&dialect}}, .variety = Variety::Wild});
  std::string log;
  for (unsigned count = 0; count < records; ++count)
    log += synthesizer.next()->text;
  expectLossless(respaced(
      log, [](std::string_view, bool isEdge) { return isEdge ? "" : " "; }));
  expectLossless(respaced(log, [&](std::string_view run, bool) {
    return random.below(4) == 0 ? random.pick(runs) : run;
  }));
}

INSTANTIATE_TEST_SUITE_P(Builtin, Property,
                         testing::ValuesIn(builtinDialects()),
                         [](const auto &test) {
                           std::string name(test.param->name);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

} // namespace
