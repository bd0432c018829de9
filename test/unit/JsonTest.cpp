#include "tracegen/Json.h"

#include <bit>
#include <cmath>
#include <gtest/gtest.h>
#include <random>

using namespace tracegen;

namespace {
struct Sample {
  Meta _meta;
  double ratio = 0;
  int64_t delta = 0;
  uint64_t address = 0;
  std::string_view name;
};

extern const RecordInfo sampleRecord[1];
const FieldInfo sampleFields[] = {
    {"ratio", &floatType, offsetof(Sample, ratio), false, 3},
    {"delta", &signedType, offsetof(Sample, delta)},
    {"address", &hexType, offsetof(Sample, address)},
    {"name", &stringType, offsetof(Sample, name)}};
const TypeInfo sampleType{.size = sizeof(Sample),
                          .name = "Sample",
                          .fields = sampleFields,
                          .record = sampleRecord};
const DialectInfo dialect{.name = "test", .records = {sampleRecord, 1}};
const RecordInfo sampleRecord[1] = {
    {.name = "Sample", .dialect = &dialect, .type = &sampleType}};

template <typename T>
std::string spell(const TypeInfo &type, T value, int decimals = -1) {
  Buffer out;
  JsonWriter().writeValue({&type, &value}, decimals, out);
  return std::string(out.view());
}

/// Hands out one byte at a time.
class Trickle final : public Source {
public:
  explicit Trickle(std::string_view text) : text(text) {}

  size_t read(char *buffer, size_t) override {
    size_t count = text.copy(buffer, 1);
    text.remove_prefix(count);
    return count;
  }

private:
  std::string_view text;
};
} // namespace

TEST(Json, KeepsDecimalsOnlyWhenTheyAreExact) {
  EXPECT_EQ(spell(floatType, 0.12, 3), "0.120");
  EXPECT_EQ(spell(floatType, 0.1234, 3), "0.1234");
  EXPECT_EQ(spell(floatType, -0.0, 1), "-0.0");
  EXPECT_EQ(spell(floatType, 1e300, 3), "1e+300");
  EXPECT_EQ(spell(floatType, -HUGE_VAL), R"("-inf")");
}

TEST(Json, QuotesIntegersThatADoubleWouldRound) {
  EXPECT_EQ(spell(signedType, int64_t(1) << 53), "9007199254740992");
  EXPECT_EQ(spell(signedType, -(int64_t(1) << 53) - 1),
            R"("-9007199254740993")");
}

TEST(Json, WritesOnlyUtf8AsText) {
  using namespace std::string_view_literals;
  EXPECT_EQ(spell(stringType, "\xf4\x8f\xbf\xbf"sv), "\"\xf4\x8f\xbf\xbf\"");
  EXPECT_EQ(spell(stringType, "\xc0\x80"sv), R"({"_bytes":"c080"})");
  EXPECT_EQ(spell(stringType, "\xed\xa0\x80"sv), R"({"_bytes":"eda080"})");
  EXPECT_EQ(spell(stringType, "\xf4\x90\x80\x80"sv),
            R"({"_bytes":"f4908080"})");
  EXPECT_EQ(spell(stringType, "a\xe2\x82"sv), R"({"_bytes":"61e282"})");
}

TEST(Json, ReadsBackRandomValues) {
  std::mt19937_64 random(1);
  JsonWriter writer;
  JsonReader reader({&dialect});
  Buffer json;
  for (int round = 0; round < 50'000; ++round) {
    auto anyWidth = [&] { return random() >> random() % 64; };
    std::string name(random() % 40, 'a');
    for (char &byte : name)
      byte = static_cast<char>(random() % (round % 3 == 0 ? 256 : 128));
    uint64_t subtracted = anyWidth();
    Sample sample{.ratio = round % 2 == 0 ? std::bit_cast<double>(random())
                                          : double(anyWidth()) / 1000,
                  .delta = static_cast<int64_t>(anyWidth() - subtracted),
                  .address = anyWidth(),
                  .name = name};
    if (std::isnan(sample.ratio))
      continue;
    json.clear();
    writer.write({sampleRecord, &sample}, json);
    const Record *record = reader.read(json.view());
    ASSERT_NE(record, nullptr) << json.view();
    const auto &copy = at<Sample>(record->data);
    ASSERT_EQ(copy.ratio, sample.ratio) << json.view();
    ASSERT_EQ(copy.delta, sample.delta) << json.view();
    ASSERT_EQ(copy.address, sample.address) << json.view();
    ASSERT_EQ(copy.name, sample.name) << json.view();
  }
}

TEST(Json, RefusesEveryCutOfALine) {
  std::string_view line =
      R"({"_dialect":"test","_record":"Sample","ratio":1.5e3,"delta":-12,)"
      R"("address":"0x1f","name":"a\u00e9\"","_layout":{"blanks":{"1":" "}}})";
  JsonReader reader({&dialect});
  ASSERT_NE(reader.read(line), nullptr);
  for (size_t size = 0; size < line.size(); ++size) {
    ASSERT_EQ(reader.read(line.substr(0, size)), nullptr) << size;
    EXPECT_LE(reader.error()->offset, size);
  }
}

TEST(Json, ReadsLinesFromAnyChunks) {
  Trickle source("{\"_record\":\"Text\",\"text\":\"a\"}\r\n\n"
                 "{\"_record\":\"Text\",\"text\":\"b\"}");
  JsonReader reader(source, {});
  for (std::string_view expected : {"a", "b"}) {
    const Record *record = reader.next();
    ASSERT_NE(record, nullptr);
    EXPECT_EQ(record->as<Text>()->text, expected);
  }
  EXPECT_EQ(reader.lineNumber(), 3U);
  EXPECT_EQ(reader.next(), nullptr);
  EXPECT_EQ(reader.error(), nullptr);
}
