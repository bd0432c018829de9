// Reads a Token's pattern: one or two character classes and a count.

#include "Syntax/Format.h"
#include "Syntax/TreeBuilder.h"

namespace tracegen::syntax {
namespace {

enum class PatternKind {
  Class,
  Negation,
  Range,
  Byte,
  Repeat,
  Bounds,
  Number,
  Comma,
  Suffix
};
using Node = Tree<PatternKind>;

namespace pattern_rules {

using namespace pegtl;
using K = PatternKind;

// clang-format off
struct LetterEscape : seq<one<'\\'>, alnum> {};
struct NamedClass : seq<string<'[', ':'>, plus<lower>, string<':', ']'>> {};
struct Unusable : sor<one<'\n'>, not_range<'\0', '\x7f'>> {};
struct Byte : seq<opt<sor<Refuse<LetterEscape>, Refuse<NamedClass>>>, not_at<one<']'>>,
                  opt<one<'\\'>>, opt<Refuse<Unusable>>, Keep<K::Byte, any>> {};
struct Range : Keep<K::Range, Byte, opt<one<'-'>, Byte>> {};
struct Ranges : plus<Range> {};
struct ClassEnd : one<']'> {};
struct Class : Keep<K::Class, one<'['>, opt<Keep<K::Negation, one<'^'>>>, must<Ranges, ClassEnd>> {};
struct Number : Keep<K::Number, plus<digit>> {};
struct BoundsEnd : one<'}'> {};
struct Bounds : Keep<K::Bounds, one<'{'>, must<Number>, opt<Keep<K::Comma, one<','>>, opt<Number>>, must<BoundsEnd>> {};
struct End : eof {};
struct AfterClass : seq<opt<Class>, opt<sor<Keep<K::Repeat, one<'+', '*', '?'>>, Bounds>>> {};
struct Pattern : seq<must<Class>, AfterClass, must<End>> {};
struct Veto : seq<opt<Class, AfterClass>, Keep<K::Suffix, star<any>>> {};
// clang-format on

} // namespace pattern_rules

constexpr uint32_t maxCount = 65535;
constexpr uint32_t unbounded = UINT32_MAX;

std::bitset<256> readClass(const Node &characterClass) {
  std::bitset<256> bytes;
  for (const Node &range : characterClass.children) {
    if (range.kind != PatternKind::Range)
      continue;
    auto low = static_cast<uint8_t>(range.children.front().text.front());
    auto high = static_cast<uint8_t>(range.children.back().text.front());
    if (low > high)
      throw FatalError{range.loc, "this range runs backwards"};
    for (unsigned byte = low; byte <= high; ++byte)
      bytes.set(byte);
  }
  if (characterClass.find(PatternKind::Negation))
    bytes.flip();
  return bytes.reset('\n');
}

uint32_t readCount(const Node &number) {
  uint32_t count = 0;
  if (llvm::StringRef(number.text).getAsInteger(10, count) || count > maxCount)
    throw FatalError{number.loc,
                     "a count is at most " + std::to_string(maxCount)};
  return count;
}

TokenPattern readPattern(llvm::ArrayRef<Node> nodes) {
  bool hasSecondClass = nodes.size() > 1 && nodes[1].kind == PatternKind::Class;
  TokenPattern pattern{readClass(nodes[0]), readClass(nodes[hasSecondClass]), 1,
                       1};

  const Node &count = nodes.back();
  if (count.kind == PatternKind::Repeat) {
    pattern.minLength = count.text == "+" ? 1 : 0;
    pattern.maxLength = count.text == "?" ? 1 : unbounded;
  } else if (count.kind == PatternKind::Bounds) {
    const Node &last = count.children.back();
    pattern.minLength = readCount(count.children.front());
    pattern.maxLength =
        last.kind == PatternKind::Comma ? unbounded : readCount(last);
    if (pattern.maxLength < std::max(pattern.minLength, 1U))
      throw FatalError{count.loc, "this count allows no character"};
  }

  if (hasSecondClass) {
    ++pattern.minLength;
    if (pattern.maxLength != unbounded)
      ++pattern.maxLength;
  }
  return pattern;
}

} // namespace

// clang-format off
template <> constexpr const char *message<pattern_rules::BoundsEnd> = "expected '}' to close the count";
template <> constexpr const char *message<pattern_rules::Class> = "expected a character class, such as '[a-z]'";
template <> constexpr const char *message<pattern_rules::ClassEnd> = "expected ']' to close the class";
template <> constexpr const char *message<pattern_rules::End> = "a pattern is one or two classes, then '+', '*', '?', '{n}', '{n,m}' or nothing";
template <> constexpr const char *message<pattern_rules::LetterEscape> = "'@' is not supported; list the characters, as in '[0-9]'";
template <> constexpr const char *message<pattern_rules::NamedClass> = "'@' is not supported; list the characters, as in '[0-9]'";
template <> constexpr const char *message<pattern_rules::Number> = "expected a count";
template <> constexpr const char *message<pattern_rules::Ranges> = R"(this class is empty; a ']' in it is written '\\]')";
template <> constexpr const char *message<pattern_rules::Unusable> = "a class lists only ASCII, and no line break; '[^...]' takes the rest of UTF-8";
// clang-format on

TokenPattern readTokenPattern(const String &pattern) {
  return readPattern(buildTrees<pattern_rules::Pattern, PatternKind>(pattern));
}

std::optional<Veto> parseVeto(const String &text, Diagnostics &diagnostics) {
  try {
    auto nodes = buildTrees<pattern_rules::Veto, PatternKind>(text);
    Veto veto{.suffix = std::string(nodes.back().text)};
    nodes.pop_back();
    if (!nodes.empty())
      veto.pattern = readPattern(nodes);
    return veto;
  } catch (const FatalError &error) {
    diagnostics.error(error.loc, error.message);
    return std::nullopt;
  }
}

std::optional<TokenPattern> parseTokenPattern(const String &pattern,
                                              Diagnostics &diagnostics) {
  try {
    return readTokenPattern(pattern);
  } catch (const FatalError &error) {
    diagnostics.error(error.loc, error.message);
    return std::nullopt;
  }
}

} // namespace tracegen::syntax
