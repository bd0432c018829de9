// The grammar of the TableGen subset.

#include "Syntax/Ast.h"

#include "Syntax/TreeBuilder.h"

namespace tracegen::syntax {
namespace {
namespace rules {

using namespace pegtl;
using K = AstKind;

// clang-format off
struct BlockComment;
struct CommentRest : until<string<'*', '/'>, sor<BlockComment, any>> {};
struct OpenComment : string<'/', '*'> {};
struct BlockComment : seq<at<OpenComment>, sor<Nested<OpenComment, CommentRest>, Refuse<OpenComment>>> {};
struct LineComment : seq<two<'/'>, star<not_one<'\n', '\r'>>> {};
struct NoBreakSpace : string<'\xc2', '\xa0'> {};
struct CurlyQuote : seq<string<'\xe2', '\x80'>, one<'\x9c', '\x9d'>> {};
struct Skip : star<sor<one<' ', '\t', '\n', '\r'>, LineComment, BlockComment,
                       Refuse<NoBreakSpace>, Refuse<CurlyQuote>>> {};

template <char c> struct Mark : seq<one<c>, Skip> {};
template <char... cs> struct Word : seq<keyword<cs...>, Skip> {};
using Comma = Mark<','>;
using Semicolon = Mark<';'>;
using Equals = Mark<'='>;

using Class = Word<'c', 'l', 'a', 's', 's'>;
using Def = Word<'d', 'e', 'f'>;
using Defvar = Word<'d', 'e', 'f', 'v', 'a', 'r'>;
using In = Word<'i', 'n'>;
using Include = Word<'i', 'n', 'c', 'l', 'u', 'd', 'e'>;
using Let = Word<'l', 'e', 't'>;
using ListWord = Word<'l', 'i', 's', 't'>;
struct Truth : sor<keyword<'t', 'r', 'u', 'e'>, keyword<'f', 'a', 'l', 's', 'e'>> {};
struct Builtin : sor<keyword<'b', 'i', 't'>, keyword<'i', 'n', 't'>, keyword<'d', 'a', 'g'>,
                     keyword<'s', 't', 'r', 'i', 'n', 'g'>> {};
struct OtherKeyword : sor<
    keyword<'a', 's', 's', 'e', 'r', 't'>, keyword<'b', 'i', 't', 's'>, keyword<'c', 'o', 'd', 'e'>,
    keyword<'d', 'e', 'f', 'm'>, keyword<'d', 'e', 'f', 's', 'e', 't'>,
    keyword<'d', 'e', 'f', 't', 'y', 'p', 'e'>, keyword<'d', 'u', 'm', 'p'>, keyword<'e', 'l', 's', 'e'>,
    keyword<'f', 'i', 'e', 'l', 'd'>, keyword<'f', 'o', 'r', 'e', 'a', 'c', 'h'>, keyword<'i', 'f'>,
    keyword<'m', 'u', 'l', 't', 'i', 'c', 'l', 'a', 's', 's'>, keyword<'t', 'h', 'e', 'n'>> {};
struct Keyword : sor<Class, Def, Defvar, In, Include, Let, ListWord, Truth, Builtin, OtherKeyword> {};

struct Name : seq<not_at<Keyword>, Keep<K::Name, identifier>, Skip> {};
struct KeywordAsName : identifier {};
struct DigitName : seq<plus<digit>, identifier> {};
struct NewName : sor<Name, Refuse<KeywordAsName>, Refuse<DigitName>> {};

struct Type;
struct ElementType : if_must<Mark<'<'>, Type, Mark<'>'>> {};
struct ListType : Keep<K::ListType, ListWord, Nested<must<ElementType>>> {};
struct Type : sor<seq<Keep<K::BuiltinType, Builtin>, Skip>, ListType, Name, Refuse<OtherKeyword>> {};

struct BadEscape : one<'\\'> {};
struct Escape : seq<one<'\\'>, one<'\\', '"', '\'', 't', 'n'>> {};
struct Character : sor<not_one<'"', '\\', '\n', '\r'>, Escape, Refuse<BadEscape>> {};
struct CloseQuote : one<'"'> {};
struct StringPiece : seq<one<'"'>, Keep<K::StringPiece, star<Character>>, must<CloseQuote>, Skip> {};

struct Fraction : seq<opt<one<'+', '-'>>, plus<digit>, one<'.'>, plus<digit>> {};
struct OddNumber : seq<digit, star<identifier_other>> {};
struct Digits : sor<seq<string<'0', 'x'>, plus<xdigit>>, seq<opt<one<'+', '-'>>, plus<digit>>> {};
struct Integer : seq<Keep<K::Integer, Digits>, not_at<identifier_other>, Skip> {};

struct Value;
struct NamedArgument : seq<identifier, at<Skip, one<'='>>> {};
struct Argument : sor<Refuse<NamedArgument>, Value> {};
struct Arguments : seq<Mark<'<'>, Nested<opt<list_must<Argument, Comma>>>, must<Mark<'>'>>> {};
struct List : Keep<K::List, Mark<'['>, Nested<opt<list_tail<Value, Comma>>>, must<Mark<']'>>, opt<ElementType>> {};
struct Label : seq<one<'$'>, Keep<K::Label, identifier>, Skip> {};
struct DagArgument : Keep<K::DagArgument, sor<Label, seq<Value, opt_must<Mark<':'>, Label>>>> {};
struct DagOperator : seq<at<sor<identifier, one<'?', '!'>>>, DagArgument> {};
struct DagItems : seq<must<DagOperator>, opt<list_must<DagArgument, Comma>>> {};
struct Dag : Keep<K::Dag, Mark<'('>, Nested<DagItems>, must<Mark<')'>>> {};

struct BangOperator : seq<one<'!'>, identifier> {};
struct CodeBlock : string<'[', '{'> {};
struct Bits : one<'{'> {};
struct Suffix : one<'.', '['> {};
struct Operand : sor<
    Keep<K::String, plus<StringPiece>>, Keep<K::Unset, Mark<'?'>>, seq<Keep<K::Boolean, Truth>, Skip>,
    Refuse<Fraction>, Integer, Refuse<OddNumber>, Refuse<CodeBlock>, List, Dag,
    Keep<K::Instance, Name, Arguments>, Name, Refuse<BangOperator>, Refuse<Bits>> {};
struct PrintfMacro : seq<string<'P', 'R', 'I'>, plus<identifier_other>> {};
struct Term : seq<Operand, opt<sor<Refuse<Suffix>, Refuse<PrintfMacro>>>> {};
struct Value : Keep<K::Value, list_must<Term, Mark<'#'>>> {};

struct Initializer : opt_must<Equals, Value> {};
struct Binding : Keep<K::Let, NewName, must<Equals, Value>> {};
struct Variable : Keep<K::Defvar, if_must<Defvar, NewName, Equals, Value, Semicolon>> {};
struct Field : seq<Keep<K::Field, Type, must<NewName>, Initializer>, must<Semicolon>> {};
struct MissingLet : seq<identifier, at<Skip, one<'='>>> {};
struct BodyItem : sor<if_must<Let, Binding, Semicolon>, Variable, Refuse<Include>, Refuse<MissingLet>, Field> {};
struct BodyEnd : Mark<'}'> {};
struct StraySemicolon : one<';'> {};
struct Body : sor<Semicolon, seq<Mark<'{'>, star<BodyItem>, must<BodyEnd>, opt<Refuse<StraySemicolon>>>> {};

struct Parameter : Keep<K::Parameter, Type, must<NewName>, Initializer> {};
struct Parameters : opt<Mark<'<'>, must<Parameter>, star_must<Comma, Parameter>, must<Mark<'>'>>> {};
struct Parent : Keep<K::Parent, Name, opt<Arguments>> {};
struct Parents : opt<Mark<':'>, must<Parent>, star_must<Comma, Parent>> {};

struct NoName : one<':', ';', '{'> {};
struct ComputedName : one<'"', '!', '#'> {};
struct DefName : seq<opt<sor<Refuse<NoName>, Refuse<ComputedName>>>, must<NewName>, opt<Refuse<ComputedName>>> {};

struct Statement;
struct GroupEnd : Mark<'}'> {};
struct LetScope : sor<seq<Mark<'{'>, star<Statement>, must<GroupEnd>>, Statement> {};
struct LetIn : Keep<K::LetIn, Let, must<Binding>, star_must<Comma, Binding>, must<In>, Nested<must<LetScope>>> {};
struct UnknownDirective : seq<one<'#'>, star<identifier_other>> {};
struct Statement : sor<
    Keep<K::Def, Def, DefName, Parents, must<Body>>,
    Keep<K::Class, Class, must<NewName>, Parameters, Parents, must<Body>>,
    Keep<K::Include, if_must<Include, StringPiece>>,
    Variable, LetIn, Refuse<OtherKeyword>, Refuse<UnknownDirective>, Refuse<StraySemicolon>> {};
struct FileEnd : eof {};
struct File : seq<Skip, star<Statement>, must<FileEnd>> {};

// The first pass knows only enough to tell directives from comments and strings.
using D = DirectiveKind;
struct Gap : star<sor<blank, BlockComment>> {};
struct Macro : Keep<D::Macro, identifier> {};
struct DirectiveEnd : seq<Gap, opt<LineComment>, at<eolf>> {};
template <D kind, typename... Rules> struct Hash : seq<Keep<kind, one<'#'>, Rules...>, must<DirectiveEnd>> {};
template <D kind, char... cs> struct MacroHash : Hash<kind, keyword<cs...>, star<blank>, must<Macro>> {};
struct Directive : sor<
    MacroHash<D::Ifdef, 'i', 'f', 'd', 'e', 'f'>, MacroHash<D::Ifndef, 'i', 'f', 'n', 'd', 'e', 'f'>,
    MacroHash<D::Define, 'd', 'e', 'f', 'i', 'n', 'e'>,
    Hash<D::Else, keyword<'e', 'l', 's', 'e'>>, Hash<D::Endif, keyword<'e', 'n', 'd', 'i', 'f'>>> {};
struct Quoted : star<sor<not_one<'"', '\\', '\n'>, seq<one<'\\'>, not_one<'\n'>>>> {};
struct IncludedName : seq<Include, one<'"'>, Keep<D::Include, Quoted>, one<'"'>> {};
struct Piece : sor<LineComment, BlockComment, IncludedName, seq<opt<one<'$'>>, identifier>,
                   seq<one<'"'>, Quoted, opt<one<'"'>>>, not_one<'\n'>> {};
template <typename Content> struct Section
    : Keep<D::Section, until<sor<eof, seq<Gap, Directive>>, Gap, star<Content>, opt<one<'\n'>>>> {};
using ActiveSection = Section<Piece>;
using SkippedSection = Section<not_one<'\n'>>;
// clang-format on

} // namespace rules
} // namespace

// clang-format off
template <> constexpr const char *message<rules::Argument> = "expected a value";
template <> constexpr const char *message<rules::BadEscape> = R"(unknown escape; a string has only \\, \", \', \t and \n; in a format, any byte is written as '{byte 1b}')";
template <> constexpr const char *message<rules::BangOperator> = "the operator '@' is not supported";
template <> constexpr const char *message<rules::Binding> = "expected a field's name after 'let'";
template <> constexpr const char *message<rules::Bits> = "a sequence of bits is not supported; a list is written in '[' and ']'";
template <> constexpr const char *message<rules::Body> = "expected ';' or '{'";
template <> constexpr const char *message<rules::BodyEnd> = "expected 'let', a field or '}'";
template <> constexpr const char *message<rules::CloseQuote> = "expected '\"' before the end of the line";
template <> constexpr const char *message<rules::CodeBlock> = "a code block is not supported; write a string";
template <> constexpr const char *message<rules::ComputedName> = "a computed name is not supported; a def's name is one word";
template <> constexpr const char *message<rules::CurlyQuote> = "this is a curly quote; a string is written in '\"'";
template <> constexpr const char *message<rules::DagArgument> = "expected a dag's argument";
template <> constexpr const char *message<rules::DagOperator> = "expected a dag's operator, such as 'seq'";
template <> constexpr const char *message<rules::DigitName> = "a name that starts with a digit is not supported";
template <> constexpr const char *message<rules::DirectiveEnd> = "only a comment may follow a directive on its line";
template <> constexpr const char *message<rules::ElementType> = "expected '<' and the type of the list's elements";
template <> constexpr const char *message<rules::Equals> = "expected '='";
template <> constexpr const char *message<rules::FileEnd> = "expected 'def', 'class', 'defvar', 'let' or 'include'";
template <> constexpr const char *message<rules::Fraction> = "TableGen has no fractions; did you mean \"@\"?";
template <> constexpr const char *message<rules::GroupEnd> = "expected 'def', 'class', 'defvar', 'let' or '}'";
template <> constexpr const char *message<rules::In> = "expected 'in' after a 'let' that is outside a body";
template <> constexpr const char *message<rules::Include> = "an include inside a body is not supported; put it between statements";
template <> constexpr const char *message<rules::KeywordAsName> = "'@' is a TableGen keyword, so it cannot be a name";
template <> constexpr const char *message<rules::Label> = "expected a label, such as '$name'";
template <> constexpr const char *message<rules::LetScope> = "expected a def or '{' after 'in'";
template <> constexpr const char *message<rules::Macro> = "expected a macro's name";
template <> constexpr const char *message<rules::Mark<')'>> = "expected ',' or ')'";
template <> constexpr const char *message<rules::Mark<'>'>> = "expected '>'";
template <> constexpr const char *message<rules::Mark<']'>> = "expected ',' or ']'";
template <> constexpr const char *message<rules::MissingLet> = "expected 'let' before '@'";
template <> constexpr const char *message<rules::NamedArgument> = "a named argument is not supported; give the arguments in order";
template <> constexpr const char *message<rules::NewName> = "expected a name";
template <> constexpr const char *message<rules::NoBreakSpace> = "this is a no-break space; replace each with a blank";
template <> constexpr const char *message<rules::NoName> = "a def without a name is not supported";
template <> constexpr const char *message<rules::OddNumber> = "'@' is not supported; write a decimal or hexadecimal number";
template <> constexpr const char *message<rules::OpenComment> = "this comment is never closed";
template <> constexpr const char *message<rules::OtherKeyword> = "'@' is not supported";
template <> constexpr const char *message<rules::Parameter> = "expected a template argument's type and name";
template <> constexpr const char *message<rules::Parent> = "expected a class";
template <> constexpr const char *message<rules::PrintfMacro> = "C's macro '@' is not supported; write its letter in the string, as every number has 64 bits";
template <> constexpr const char *message<rules::Semicolon> = "expected ';'";
template <> constexpr const char *message<rules::StraySemicolon> = "unexpected ';'; none follows a '}' or an include";
template <> constexpr const char *message<rules::StringPiece> = "expected a file's name in quotes";
template <> constexpr const char *message<rules::Suffix> = "taking part of a value with '@' is not supported";
template <> constexpr const char *message<rules::Term> = "a '#' with no value after it is not supported";
template <> constexpr const char *message<rules::Type> = "expected a type";
template <> constexpr const char *message<rules::UnknownDirective> = "'@' is not supported here; a comment starts with '//', and 'include' has no '#'";
template <> constexpr const char *message<rules::Value> = "expected a value";
// clang-format on

Directive parseSection(std::string_view text, bool active) {
  auto locate = llvm::SMLoc::getFromPointer;
  std::vector<Directive> sections =
      active ? buildTrees<rules::ActiveSection, DirectiveKind>(text, locate)
             : buildTrees<rules::SkippedSection, DirectiveKind>(text, locate);
  return std::move(sections.front());
}

std::vector<Ast> parseStatements(std::string_view text, const char *original) {
  return buildTrees<rules::File, AstKind>(text, [=](const char *where) {
    return llvm::SMLoc::getFromPointer(original + (where - text.data()));
  });
}

void appendStringPiece(const Ast &piece, String &string) {
  auto locAt = [&](size_t index) {
    return llvm::SMLoc::getFromPointer(piece.loc.getPointer() + index);
  };
  string.locs.resize(string.text.size());
  for (size_t index = 0; index < piece.text.size(); ++index) {
    string.locs.push_back(locAt(index));
    char byte = piece.text[index];
    if (byte == '\\') {
      byte = piece.text[++index];
      byte = byte == 'n' ? '\n' : byte == 't' ? '\t' : byte;
    }
    string.text += byte;
  }
  string.locs.push_back(locAt(piece.text.size()));
}

} // namespace tracegen::syntax
