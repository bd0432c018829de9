// What the front end makes of sound input. test/Syntax has its diagnostics.

#include "Syntax/Format.h"
#include "Syntax/TableGen.h"

#include <gtest/gtest.h>

namespace tracegen::syntax {
namespace {

using Kind = FormatNode::Kind;

class SyntaxTest : public testing::Test {
protected:
  /// Returns the last def of a grammar.
  const Def &read(const std::string &text) {
    defs = readTableGen(llvm::MemoryBuffer::getMemBufferCopy(text, "test.td"),
                        {}, diagnostics);
    EXPECT_EQ(out.str(), "");
    return *defs.value().all.back();
  }

  static String unplaced(const std::string &text) {
    return {text, std::vector<llvm::SMLoc>(text.size() + 1)};
  }

  Format format(const std::string &text) {
    return parseFormat(unplaced(text), diagnostics).value();
  }

  Format pairs(const std::string &text) {
    return parsePairs(unplaced(text), diagnostics).value();
  }

  TokenPattern token(const std::string &text) {
    return parseTokenPattern(unplaced(text), diagnostics).value();
  }

  std::string messages;
  llvm::raw_string_ostream out{messages};
  Diagnostics diagnostics{out};
  std::optional<Defs> defs;
};

TEST_F(SyntaxTest, FieldsSeeTheLastLet) {
  const Def &def = read(R"(
    class A<string s, int n = 2, string t = s # n> {
      string first = s;
      string both = first # "/" # t;
      bit flag = false;
    }
    class B { int count = 0x10; }
    let first = "outer", flag = true in
    def X : A<"a">, B { let first = "inner"; })");
  EXPECT_EQ(def["both"].string.text, "inner/a2");
  EXPECT_EQ(def["flag"].integer, 1);
  EXPECT_EQ(def["count"].integer, 16);
  EXPECT_EQ(def.classes, (std::vector<std::string>{"A", "B"}));
}

TEST_F(SyntaxTest, BytesKnowWhereTheyWereWritten) {
  const Def &def = read(R"(class A<string s> { string v = s # "z"; }
                           def X : A<"a\n" "b">;)");
  const String &string = def["v"].string;
  ASSERT_EQ(string.text, "a\nbz");
  std::string written;
  for (llvm::SMLoc loc : string.locs)
    written += *loc.getPointer();
  EXPECT_EQ(written, "a\\bz\"");
}

TEST_F(SyntaxTest, InstancesAndDags) {
  const Def &def = read(R"(
    include "Trace.td"
    defvar common = ["a"];
    def Row : Line<"x">;
    def X : Block<(seq Row:$first, (many Row):$rest)> {
      let duration = Millis<common # ["b",]>;
    })");
  const Def &millis = *def["duration"].def;
  EXPECT_TRUE(millis.name.empty() && millis.isA("Measure"));
  EXPECT_EQ(millis["denominator"].integer, 1000);
  EXPECT_EQ(millis["fields"].items.at(1).string.text, "b");
  EXPECT_FALSE(def["timestamp"].isSet());

  const Value &rest = def["members"].items.at(1);
  EXPECT_EQ(def["members"].def->name, "seq");
  EXPECT_EQ(rest.label, "rest");
  EXPECT_EQ(rest.def->name, "many");
  EXPECT_EQ(rest.items.at(0).def->name, "Row");
}

TEST_F(SyntaxTest, DirectivesCommentsAndWindowsFiles) {
  const Def &def = read("\xEF\xBB\xBF#define A // why\r\n"
                        "/* a /* nested\r\n#endif */ comment */\r\n"
                        "def X {\r\n"
                        "#ifndef A\r\n"
                        "  include \"missing.td\" don't\r\n"
                        "#define B\r\n"
                        "#else\r\n"
                        "  string s = \"/* #else\";\r\n"
                        "#endif\r\n"
                        "#ifdef B\r\n"
                        "  int n = 1;\r\n"
                        "#endif\r\n"
                        "}");
  EXPECT_EQ(def["s"].string.text, "/* #else");
  EXPECT_EQ(def.fields.size(), 1U);
}

TEST_F(SyntaxTest, Holes) {
  Format nodes = format("{{5%{byte 1b}}}{a:%-+08.3lf}{b:%s longest}{c:T}{T}"
                        "{d:indent 2}{e:% lli}");
  ASSERT_EQ(nodes.size(), 7U);
  EXPECT_EQ(nodes[0].text, "{5%\x1b}");
  EXPECT_EQ(
      nodes[1].conversion,
      (Conversion{'f', Conversion::Left | Conversion::Plus | Conversion::Zero,
                  8, 3}));
  EXPECT_TRUE(nodes[2].longest);
  EXPECT_EQ(nodes[3].kind, Kind::Typed);
  EXPECT_EQ(nodes[4].kind, Kind::Splice);
  EXPECT_EQ(nodes[4].target.text, "T");
  EXPECT_EQ(nodes[5].number, 2);
  EXPECT_EQ(nodes[6].conversion, (Conversion{'d', Conversion::Space}));
}

TEST_F(SyntaxTest, Groups) {
  Format nodes =
      format("{since 3.1}{opt f}a{end}{else}{pad -w}b{end}{end}{pad 7}{end}");
  ASSERT_EQ(nodes.size(), 2U);
  EXPECT_EQ(nodes[0].target.text, "3.1");
  EXPECT_EQ(nodes[0].body.at(0).name.text, "f");
  const FormatNode &pad = nodes[0].otherwise.at(0);
  EXPECT_TRUE(pad.left);
  EXPECT_EQ(pad.name.text, "w");
  EXPECT_EQ(pad.body.at(0).text, "b");
  EXPECT_EQ(nodes[1].number, 7);
}

TEST_F(SyntaxTest, Pairs) {
  Format nodes =
      pairs(R"(a.b-c=%.1f%%d="%s" {since 2}e=0x{f:%x}ms{else}f=%u{end} g=%d)");
  ASSERT_EQ(nodes.size(), 4U);
  EXPECT_EQ(nodes[0].name.text, "a.b-c");
  EXPECT_EQ(nodes[0].after, "%");
  EXPECT_TRUE(nodes[1].glued);
  EXPECT_EQ(nodes[1].before + nodes[1].after, "\"\"");
  const FormatNode &renamed = nodes[2].body.at(0);
  EXPECT_EQ(renamed.text + renamed.before + renamed.name.text + renamed.after,
            "e0xfms");
  EXPECT_FALSE(renamed.glued || nodes[2].otherwise.at(0).glued ||
               nodes[3].glued);
}

TEST_F(SyntaxTest, TokenPatterns) {
  TokenPattern name = token("[a-c][-0-9\\]_-]{2,4}");
  EXPECT_EQ(name.first.count(), 3U);
  EXPECT_EQ(name.rest.count(), 13U);
  EXPECT_EQ(name.minLength, 3U);
  EXPECT_EQ(name.maxLength, 5U);

  TokenPattern word = token("[^ ]*");
  EXPECT_TRUE(word.first[0xC3] && !word.rest[' '] && !word.rest['\n']);
  EXPECT_EQ(word.minLength, 0U);
  EXPECT_EQ(word.maxLength, UINT32_MAX);
  EXPECT_EQ(token("[x]").maxLength, 1U);
}

} // namespace
} // namespace tracegen::syntax
