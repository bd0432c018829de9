// The grammar of format strings, and what printf allows in a conversion.

#include "Syntax/FormatPieces.h"

#include "Syntax/TreeBuilder.h"

#include "llvm/ADT/StringSwitch.h"

namespace tracegen::syntax {
namespace {
namespace format_rules {

using namespace pegtl;
using K = PieceKind;

// clang-format off
struct Count : sor<one<'*'>, star<digit>> {};
struct Position : sor<seq<plus<digit>, one<'$'>>, one<'<'>> {};
struct Flags : Keep<K::Flags, star<one<'-', '+', ' ', '#', '0', '\'', ',', '('>>> {};
struct Width : Keep<K::Width, Count> {};
struct Precision : seq<one<'.'>, Keep<K::Precision, Count>> {};
struct Bits : sor<string<'3', '2'>, string<'6', '4'>> {};
struct ExactLength : sor<seq<one<'w'>, sor<one<'8'>, string<'1', '6'>, Bits>>, seq<one<'I'>, Bits>> {};
struct Length : Keep<K::Length, sor<two<'h'>, two<'l'>, ExactLength, one<'h', 'l', 'j', 'z', 't', 'L', 'q'>>> {};
struct Letter : Keep<K::Letter, alpha> {};
struct Conversion : Keep<K::Conversion, one<'%'>, opt<Refuse<Position>>, Flags, Width, opt<Precision>, opt<Length>, must<Letter>> {};

struct Word : Keep<K::Word, identifier> {};
struct Arguments : star<plus<one<' '>>, Keep<K::Argument, plus<sor<string<'{', '}'>, not_one<' ', '{', '}', ':'>>>>> {};
// Only where a pattern ends; TokenPattern.cpp reads it.
struct ClassEnd : one<']'> {};
struct Class : seq<one<'['>, star<sor<seq<one<'\\'>, any>, not_one<']'>>>, must<ClassEnd>> {};
struct Bounds : seq<one<'{'>, star<sor<digit, one<','>>>, one<'}'>> {};
struct Pattern : Keep<K::Pattern, plus<sor<Class, Bounds, not_one<' ', '{', '}'>>>> {};
struct FieldType : sor<Conversion, seq<at<one<'['>>, Pattern>, Word> {};
struct HoleEnd : one<'}'> {};
struct InlineClass : one<'<'> {};
struct Field : Keep<K::Field, one<'{'>, Word, one<':'>, must<FieldType>, opt<Refuse<InlineClass>>, Arguments, must<HoleEnd>> {};
struct Nameless : seq<one<'{'>, opt<one<':'>>, one<'%'>> {};
struct BadName : seq<one<'{'>, plus<sor<identifier_other, one<'-', '.', ' '>>>, one<':'>> {};
struct Keyword : Keep<K::Keyword, one<'{'>, Word, Arguments, must<HoleEnd>> {};
struct StrayOpen : one<'{'> {};
struct StrayClose : one<'}'> {};
struct Brace : Keep<K::Doubled, sor<two<'{'>, two<'}'>>> {};
struct Hole : sor<Field, Refuse<Nameless>, Refuse<BadName>, Keyword, Refuse<StrayOpen>, Refuse<StrayClose>> {};
struct Format : star<sor<Keep<K::Text, plus<not_one<'{', '}'>>>, Brace, Hole>> {};

struct Key : seq<identifier_first, star<sor<identifier_other, one<'.', '-'>>>> {};
struct Plain : not_one<' ', '\t', '\n', '%', '{', '}'> {};
struct Doubled : sor<Brace, Keep<K::Doubled, two<'%'>>> {};
struct Before : star<sor<Keep<K::Text, plus<Plain>>, Doubled>> {};
// Stops at a key that is glued to the value.
struct AfterText : if_then_else<at<Key>, seq<Key, not_at<one<'='>>>, Plain> {};
struct After : star<sor<Keep<K::Text, AfterText>, Doubled>> {};
struct PairField : Keep<K::Field, one<'{'>, Keep<K::Word, Key>, one<':'>, must<FieldType>, Arguments, must<HoleEnd>> {};
struct PairValue : sor<Conversion, PairField> {};
struct Assign : one<'='> {};
struct Pair : Keep<K::Pair, Keep<K::Word, Key>, must<Assign>, Before, must<PairValue>, After> {};
struct PairsEnd : eof {};
struct Pairs : seq<star<sor<Keep<K::Blanks, plus<blank>>, Pair, Hole>>, must<PairsEnd>> {};
// clang-format on

} // namespace format_rules

struct ConversionRule {
  std::string_view letters;
  std::string_view flags;
  bool takesPrecision;
};

/// What printf defines, less the flags that it would ignore.
constexpr ConversionRule conversionRules[] = {
    {"di", "-+ 0,'", true}, {"u", "-0,'", true},   {"oxX", "-#0", true},
    {"f", "-+ #0,'", true}, {"eg", "-+ #0", true}, {"s", "-", true},
    {"pcb", "-", false},
};

} // namespace

// clang-format off
template <> constexpr const char *message<format_rules::Assign> = "expected '=' after the key";
template <> constexpr const char *message<format_rules::BadName> = "a field's name is a letter or '_', then letters, digits and '_'";
template <> constexpr const char *message<format_rules::ClassEnd> = "expected ']' to close the class";
template <> constexpr const char *message<format_rules::FieldType> = "expected a conversion, such as '%d', a pattern, such as '[a-z]+', or a def's name";
template <> constexpr const char *message<format_rules::HoleEnd> = "expected '}' to close the hole; a brace in the log is written '{{'";
template <> constexpr const char *message<format_rules::InlineClass> = "a hole can only name a def; define this one before the format, or write a token as in '{name:[a-z]+}'";
template <> constexpr const char *message<format_rules::Letter> = "expected a conversion's letter, such as 'd', 'f' or 's'";
template <> constexpr const char *message<format_rules::Nameless> = "this hole needs a name, as in '{count:%d}'";
template <> constexpr const char *message<format_rules::PairValue> = "expected a conversion, such as '%d', for the key's value";
template <> constexpr const char *message<format_rules::PairsEnd> = "expected a pair, such as 'key=%d'";
template <> constexpr const char *message<format_rules::Position> = "an argument's position is not supported; leave out '@'";
template <> constexpr const char *message<format_rules::StrayClose> = "this '}' closes nothing; a brace in the log is written '}}'";
template <> constexpr const char *message<format_rules::StrayOpen> = "expected a name after '{'; a brace in the log is written '{{'";
// clang-format on

std::vector<Piece> splitFormat(const String &format) {
  return buildTrees<format_rules::Format, PieceKind>(format);
}

std::vector<Piece> splitPairs(const String &pairs) {
  return buildTrees<format_rules::Pairs, PieceKind>(pairs);
}

int readNumber(const Piece &digits, const std::string &what, int min, int max) {
  int number = 0;
  if (llvm::StringRef(digits.text).getAsInteger(10, number) || number < min ||
      number > max)
    throw FatalError{digits.loc, what + " must be a number from " +
                                     std::to_string(min) + " to " +
                                     std::to_string(max)};
  return number;
}

Conversion readConversion(const Piece &conversion) {
  const Piece &letter = conversion.children.back();
  std::string name = quote("%" + std::string(letter.text));
  const auto *rule =
      std::ranges::find_if(conversionRules, [&](const ConversionRule &each) {
        return each.letters.find(letter.text) != std::string_view::npos;
      });
  if (rule == std::end(conversionRules))
    throw FatalError{letter.loc, name + " is not supported; a conversion is "
                                        "one of d i u o x X p f e g s c b"};

  Conversion result;
  result.letter = letter.text == "i" ? 'd' : letter.text.front();
  const Piece &flags = *conversion.find(PieceKind::Flags);
  for (char flag : flags.text) {
    if (rule->flags.find(flag) == std::string_view::npos)
      throw FatalError{
          flags.loc,
          "the flag " + quote({&flag, 1}) + " is not supported with " + name +
              (name == "'%p'" ? "; for zeros, write '0x{name:%016x}'" : "")};
    result.flags |=
        1U << Conversion::flagLetters.find(flag == '\'' ? ',' : flag);
  }

  if (const Piece &width = *conversion.find(PieceKind::Width);
      !width.text.empty() && width.text != "*")
    result.width = static_cast<int16_t>(
        readNumber(width, "a width", 1, Conversion::maxWidth));

  if (const Piece *precision = conversion.find(PieceKind::Precision)) {
    if (!rule->takesPrecision)
      throw FatalError{precision->loc, name + " takes no precision"};
    if (precision->text == "*" && result.letter != 's')
      throw FatalError{precision->loc, "'.*' is only for '%s'"};
    if (precision->text != "*")
      result.precision = static_cast<int16_t>(
          precision->text.empty() ? 0
                                  : readNumber(*precision, "a precision", 0,
                                               Conversion::maxPrecision));
  }
  // Libraries differ on whether such zeros are grouped.
  if (result.has(Conversion::Grouped) &&
      (result.has(Conversion::Zero) || result.has(Conversion::Alternate) ||
       (result.letter != 'f' && result.precision >= 0)))
    throw FatalError{flags.loc,
                     "a number with commas takes no leading zeros and no '#'"};
  return result;
}

Argument readArgument(const Piece &conversion) {
  std::string_view letter = conversion.children.back().text;
  if (letter == "p")
    return Argument::Size;
  if (const Piece *precision = conversion.find(PieceKind::Precision);
      precision && precision->text == "*")
    return Argument::Counted;
  const Piece *length = conversion.find(PieceKind::Length);
  if (!length || !llvm::StringRef("diuoxX").contains(letter))
    return Argument::Plain;
  return llvm::StringSwitch<Argument>(length->text)
      .Cases("hh", "w8", Argument::Int8)
      .Cases("h", "w16", Argument::Int16)
      .Cases("w32", "I32", Argument::Int32)
      .Case("l", Argument::Long)
      .Cases("z", "t", Argument::Size)
      .Default(Argument::Plain);
}

} // namespace tracegen::syntax
