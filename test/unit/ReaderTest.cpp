// Holds the reader to its laws on each dialect's sample log.

#include "Laws.h"
#include "tracegen/Builtins.h"
#include "tracegen/detail/Checkpoint.h"

#include <filesystem>
#include <fstream>
#include <sstream>

#include <gtest/gtest.h>

namespace tracegen {
namespace {

class SampleLog : public testing::TestWithParam<const DialectInfo *> {
protected:
  void SetUp() override {
    std::ifstream file(std::filesystem::path(TRACEGEN_SAMPLES) /
                       (std::string(GetParam()->name) + ".log"));
    ASSERT_TRUE(file) << "each dialect needs a sample log";
    log = (std::ostringstream() << file.rdbuf()).str();
    options = {{GetParam()}, {&builtinWrappers()}};
  }

  std::string jsonOf(Reader &reader) { return Laws(options).jsonOf(reader); }

  std::string log;
  ReaderOptions options;
};

TEST_P(SampleLog, ChunkingChangesNothing) {
  Reader whole(log, options);
  std::string expected = jsonOf(whole);
  for (size_t chunk : {1, 2, 3, 4, 5, 6, 7, 8, 15, 16, 17, 64, 1000}) {
    ChunkedSource source(log, chunk);
    Reader reader(source, options);
    EXPECT_EQ(jsonOf(reader), expected) << "in chunks of " << chunk;
  }
}

TEST_P(SampleLog, SurvivesRefillsInsideRecords) {
  std::string repeated;
  while (repeated.size() < 400'000)
    repeated += log;
  Reader whole(repeated, options);
  ChunkedSource source(repeated, 50'000);
  Reader reader(source, options);
  EXPECT_TRUE(jsonOf(reader) == jsonOf(whole));
}

// As a thread does, whose reader may have matched nothing yet.
TEST_P(SampleLog, NewReaderGoesOnFromAnyCheckpoint) {
  std::string noisy;
  std::istringstream lines(log);
  for (std::string line; noisy.size() < 4000 && std::getline(lines, line);)
    noisy += line + "\n~\n";
  Reader whole(noisy, options);
  std::string rest = jsonOf(whole);

  ChunkedSource source(noisy);
  Reader first(source, options);
  JsonWriter writer;
  while (const Record *record = first.next()) {
    Buffer json;
    writer.write(*record, json);
    rest.erase(0, json.size());
    Checkpoint checkpoint;
    if (!first.getCheckpoint(checkpoint))
      continue;
    ChunkedSource later(std::string_view(noisy).substr(checkpoint.offset));
    Reader second(later, options);
    second.restart(later, checkpoint);
    ASSERT_EQ(jsonOf(second), rest) << "from line " << checkpoint.line;
  }
}

TEST_P(SampleLog, ClonesOutliveTheReaderAndItsInput) {
  Arena arena;
  std::vector<Record> clones;
  {
    std::string copy = log;
    Reader reader(copy, options);
    while (const Record *record = reader.next())
      clones.push_back(record->clone(arena));
    std::fill(copy.begin(), copy.end(), '?');
  }
  Printer printer;
  Buffer printed;
  for (const Record &record : clones)
    ASSERT_TRUE(printer.print(record, printed)) << printer.error();
  EXPECT_EQ(printed.view(), log);
}

/// Where a number stands on its line.
using Numbers = std::vector<std::pair<size_t, size_t>>;

/// Prints the log, and returns the places of the numbers in it.
Numbers findNumbers(std::string_view log, Reader &reader, Buffer &printed) {
  Numbers numbers;
  Printer printer({.onLine = [&](const PrintedLine &line) {
    size_t start = line.text.data() - printed.data();
    for (const Word &word : line.words)
      if (word.kind == Word::Kind::Value
              ? !std::strchr("scb", word.conversion.letter)
              : word.kind == Word::Kind::ExtraValue)
        numbers.emplace_back(start + word.begin, start + word.end);
  }});
  while (const Record *record = reader.next())
    EXPECT_TRUE(printer.print(*record, printed)) << printer.error();
  EXPECT_EQ(printed.view(), log);
  return numbers;
}

TEST_P(SampleLog, ACutNumberIsNeverAValue) {
  Reader wholeReader(log, options);
  Buffer wholePrinted;
  Numbers whole = findNumbers(log, wholeReader, wholePrinted);

  // Only the record that is cut can change, so start there.
  std::vector<size_t> starts{0};
  Reader reader(log, options);
  Printer printer;
  for (Buffer out; const Record *record = reader.next();) {
    ASSERT_TRUE(printer.print(*record, out));
    if (out.view().ends_with('\n'))
      starts.push_back(out.size());
  }

  for (size_t cut = 1; cut < log.size(); ++cut) {
    size_t start = *(std::lower_bound(starts.begin(), starts.end(), cut) - 1);
    // A copy, so that a sanitizer sees any read past the cut.
    std::vector<char> text(log.data() + start, log.data() + cut);
    reader.restart({text.data(), text.size()});
    Buffer printed;
    for (auto [begin, end] :
         findNumbers({text.data(), text.size()}, reader, printed))
      for (auto [wholeBegin, wholeEnd] : whole)
        ASSERT_FALSE(wholeBegin < start + end && start + begin < wholeEnd &&
                     cut < wholeEnd)
            << "read a number out of: " << printed.view();
  }
}

TEST_P(SampleLog, FastPathsAgreeWithTheEngine) {
  EXPECT_EQ(Laws(options).findBroken(log), "");
  // With each byte in turn dropped from a line, most parsers have to back up.
  std::string damaged;
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);)
    for (size_t index = 0; index < line.size(); index += 1 + line.size() / 60)
      damaged += std::string(line).erase(index, 1) + '\n';
  EXPECT_EQ(Laws(options).findBroken(damaged), "");
}

TEST_P(SampleLog, FastPathsAgreeOnOtherBlanks) {
  std::string respaced;
  std::istringstream lines(log);
  for (std::string line; std::getline(lines, line);)
    for (size_t at = 0; (at = line.find(' ', at)) != std::string::npos;) {
      size_t size = std::min(line.find_first_not_of(' ', at), line.size()) - at;
      for (const char *blanks : {" ", "\t", "    "})
        respaced += std::string(line).replace(at, size, blanks) + '\n';
      at += size + line.size() / 10;
    }
  EXPECT_EQ(Laws(options).findBroken(respaced), "");
}

/// Returns the records without their layouts.
std::string canonicalText(std::string_view log, const ReaderOptions &options) {
  Reader reader(log, options);
  Printer printer({.canonical = true});
  Buffer printed;
  while (const Record *record = reader.next()) {
    if (record->as<Text>())
      continue;
    printed.append(std::to_string(record->line));
    printed.append(record->info->name);
    EXPECT_TRUE(printer.print(*record, printed)) << printer.error();
  }
  // A format's own blanks cannot be told from added ones.
  std::string text(printed.view());
  std::erase(text, ' ');
  return text;
}

TEST_P(SampleLog, SavedFormsGiveTheSameRecords) {
  using Form = std::string (*)(std::string);
  const Form forms[] = {
      [](std::string line) { return line + " \n"; },
      [](std::string line) {
        line.resize(std::max<size_t>(line.size(), 132), ' ');
        return line + '\n';
      },
      [](std::string line) { return "\x1b[31m" + line + "\x1b[0m\n"; },
      [](std::string line) {
        for (size_t at = 0; (at = line.find("  ", at)) != line.npos; at += 3)
          line.replace(at, 1, "\xc2\xa0");
        return line + '\n';
      },
      [](std::string line) { return line + '\r'; }};
  std::string clean = canonicalText(log, options);
  Laws laws(options);
  for (const Form &form : forms) {
    SCOPED_TRACE(form("a  b"));
    std::string saved;
    std::istringstream lines(log);
    for (std::string line; std::getline(lines, line);)
      saved += form(line);
    EXPECT_EQ(laws.findBroken(saved), "");
    EXPECT_EQ(firstDifference(canonicalText(saved, options), clean), "");

    Reader whole(saved, options);
    ChunkedSource source(saved, 3);
    Reader streamed(source, options);
    EXPECT_TRUE(jsonOf(streamed) == jsonOf(whole));
  }
}

INSTANTIATE_TEST_SUITE_P(Builtin, SampleLog,
                         testing::ValuesIn(builtinDialects()),
                         [](const auto &info) {
                           std::string name(info.param->name);
                           std::replace(name.begin(), name.end(), '-', '_');
                           return name;
                         });

} // namespace
} // namespace tracegen
