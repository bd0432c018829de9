#include "Lower/Verify.h"

#include <gtest/gtest.h>

namespace tracegen::test {
namespace {

std::string faultOf(const std::vector<Step> &steps) {
  return verifySteps(steps).value_or("none");
}

constexpr Step end{};
constexpr Step word = {.op = Op::Literal, .text = "a"};
constexpr Step padBegin = {.op = Op::PadBegin,
                           .pad = {8, false, PrintfStyle::C}};

Step padEnd(uint32_t opening, uint32_t width) {
  return {.op = Op::PadEnd,
          .target = opening,
          .pad = {width, false, PrintfStyle::C}};
}

TEST(VerifySteps, Places) {
  EXPECT_EQ(faultOf({padBegin, word, padEnd(0, 8), end}), "none");
  EXPECT_EQ(faultOf({word}), "the last step is not End");
  EXPECT_EQ(faultOf({{.op = Op::Jump, .target = 2}, end}),
            "step 0, Jump, leads past the end");
  EXPECT_EQ(faultOf({word, {.op = Op::Jump}, end}),
            "step 1, Jump, leads back, to no list");
  EXPECT_EQ(faultOf({padBegin, word, end}), "step 2, End, leaves a group open");
  EXPECT_EQ(faultOf({padBegin, padBegin, padEnd(0, 8), padEnd(1, 8), end}),
            "step 2, PadEnd, closes another group");
}

TEST(VerifySteps, Operands) {
  EXPECT_EQ(faultOf({padBegin, padEnd(0, 9), end}),
            "step 1, PadEnd, differs from its PadBegin");
  EXPECT_EQ(faultOf({{.op = Op::Float}, end}),
            "step 0, Float, has another type's conversion");
  EXPECT_EQ(faultOf({{.op = Op::Text}, end}), "step 0, Text, has no rule");
  EXPECT_EQ(faultOf({{.op = Op::Indent, .indent = {0}}, end}),
            "step 0, Indent, has no blanks");
}

} // namespace
} // namespace tracegen::test
