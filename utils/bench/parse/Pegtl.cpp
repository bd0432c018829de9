// PEGTL: left-factored grammars with actions, and lazy position tracking. No
// rule backtracks over a field.

#include "parse/Contenders.h"

#include <tao/pegtl.hpp>

using namespace bench;
using namespace tao::pegtl;

#define LIT TAO_PEGTL_STRING

namespace {

template <typename... Rules>
struct Text : seq<Rules...> {};
struct Dec : seq<opt<one<'-'>>, plus<digit>> {};
struct HexDigits : plus<ranges<'0', '9', 'a', 'f'>> {};
struct Real : seq<plus<digit>, opt<one<'.'>, plus<digit>>> {};
struct Unread : until<one<'\n'>> {};

template <typename Rule>
struct Action : nothing<Rule> {};

template <auto add>
struct Add {
  static void apply(const auto &in, Checksum &sum) {
    (sum.*add)(in.begin(), in.end());
  }
};
template <typename... Rules>
struct Action<Text<Rules...>> : Add<&Checksum::addText> {};
template <>
struct Action<Dec> : Add<&Checksum::addInteger> {};
template <>
struct Action<HexDigits> : Add<&Checksum::addHex> {};
template <>
struct Action<Real> : Add<&Checksum::addReal> {};
template <>
struct Action<Unread> {
  static void apply0(Checksum &sum) { ++sum.unreadLines; }
};

// clang-format off
template <char... Stops> using UpTo = Text<plus<not_one<Stops..., '\n'>>>;
template <typename... Lines> using Log = until<eof, sor<seq<sor<Lines...>, one<'\n'>>, Unread>>;
struct Blanks : star<one<' '>> {};
struct Hex : seq<LIT("0x"), HexDigits> {};
using Word = Text<plus<identifier_other>>;

template <typename Type, bool isPercent>
using Number = seq<std::conditional_t<std::is_integral_v<Type>, Dec, Real>,
                   std::conditional_t<isPercent, one<'%'>, success>>;
struct MarkCompact : seq<
    one<'['>, Dec, one<':'>, Hex, LIT("] [I:"), Hex, one<']'>, Blanks, Real,
    LIT(" ms: pause="), Real, LIT(" mutator="), Real, LIT(" gc="), Word
#define KEY(name, type, conversion, limit)                                     \
    , LIT(" " #name "="), Number<type, std::string_view(conversion).ends_with('%')>
#include "workloads/MarkCompactKeys.def"
    > {};

using Name = UpTo<' ', '(', '>', ']'>;
using Phrase = UpTo<',', ')', ']'>;
struct Closure : seq<LIT("<JS Function "), opt<Name, one<' '>>, LIT("(SharedFunctionInfo "), Hex, LIT(")>")> {};
struct Function : seq<Hex, one<' '>, Closure> {};
struct Shared : seq<Hex, LIT(" <SharedFunctionInfo"), opt<one<' '>, Name>, one<'>'>> {};
struct Share : seq<Dec, one<'/'>, Dec, LIT(" ("), Dec, LIT("%)")> {};
struct Instance : seq<Text<one<'a'>, opt<one<'n'>>, at<one<' '>>>, any, Name, LIT(" with map "), Hex> {};
struct Sized : seq<UpTo<'['>, one<'['>, Dec, one<']'>> {};
struct Object : sor<Closure, seq<one<'<'>, sor<Instance, Text<plus<lower>>, Sized>, one<'>'>>> {};
struct Place : sor<seq<LIT("[sp + "), Dec, one<']'>>, Word> {};
using Role = Text<sor<LIT("caller's pc"), LIT("caller's fp"), LIT("context"), LIT("function")>>;
struct Tagged : sor<seq<Hex, one<' '>, Object>, Dec> {};
struct AfterWord : sor<seq<LIT("; "), sor<Role, seq<Place, one<' '>, Tagged>>>,
                       seq<Object, LIT(" ; "), Text<LIT("literal")>>> {};
struct Slot : seq<LIT("    0x"), HexDigits, LIT(": [top + "), Dec, LIT("] <- "),
                  sor<seq<Hex, opt<one<' '>>, AfterWord>,
                      seq<Dec, LIT(" ; "), Place, LIT(" ("), Word, one<')'>>>> {};
struct Marking : seq<LIT("[marking "), Function, LIT(" for recompilation, reason: "), Phrase,
                     LIT(", ICs with typeinfo: "), Share, LIT(", generic ICs: "), Share, one<']'>> {};
struct Optimizing : seq<LIT("[optimizing "), Function, LIT(" - took "), Real, LIT(", "), Real,
                        LIT(", "), Real, LIT(" ms]")> {};
struct Disabled : seq<LIT("[disabled optimization for "), Shared, LIT(", reason: "), Phrase, one<']'>> {};
struct Begin : seq<LIT("[deoptimizing (DEOPT "), Word, LIT("): begin "), Hex, one<' '>, opt<Name>,
                   LIT(" (opt #"), Dec, LIT(") @"), Dec, LIT(", FP to SP delta: "), Dec, one<']'>> {};
struct Reason : seq<LIT("            ;;; deoptimize: "), UpTo<>> {};
struct Translating : seq<LIT("  translating "), opt<Name>, LIT(" => node="), Dec, LIT(", height="), Dec> {};
struct End : seq<LIT("[deoptimizing ("), Word, LIT("): end "), Hex, one<' '>, opt<Name>, LIT(" @"), Dec,
                 LIT(" => node="), Dec, LIT(", pc="), Hex, LIT(", state="), Word,
                 LIT(", alignment="), Phrase, LIT(", took "), Real, LIT(" ms]")> {};
struct Removing : seq<LIT("[removing optimized code for: "), opt<Name>, one<']'>> {};
struct Evicting : seq<LIT("[evicting entry from optimizing code map ("), Phrase, LIT(") for "), Shared,
                      opt<LIT(" (osr ast id "), Dec, one<')'>>, one<']'>> {};
struct Global : seq<LIT("[deoptimize global object @ "), Hex, one<']'>> {};
struct V8Log : Log<Slot, Marking, Optimizing, Disabled, Begin, Reason, Translating, End, Removing,
                   Evicting, Global> {};

/// Words, up to `Stop` or the column's padding. `Stop` starts with `Hint`.
template <char Hint, typename Stop>
using Words = Text<plus<sor<not_one<' ', '|', '\n', Hint>, seq<not_at<Stop>, one<Hint>>,
                            seq<one<' '>, at<not_one<' ', '<', '|', '\n'>>>>>>;
struct Value : seq<Blanks, Words<'|', success>> {};
struct Target : seq<Blanks, Words<'<', LIT("<OSR>")>, opt<Text<LIT("<OSR>")>>,
                    opt<one<' '>, Text<LIT("<opt>")>>,
                    opt<LIT(" <split-"), Word, one<'-'>, Word, one<'>'>>, Blanks> {};
struct Pair : seq<Blanks, Dec, one<'/'>, Blanks, Dec> {};
struct Source : seq<Blanks, Words<':', seq<one<':'>, plus<digit>, LIT(" \n")>>, opt<one<':'>, Dec>> {};
struct Done : seq<LIT("[truffle] opt done "), Target, LIT("|ASTSize"), Pair,
                  LIT(" |Time"), Blanks, Real, one<'('>, Blanks, Real, one<'+'>, Real, Blanks,
                  LIT(")ms |DirectCallNodes I"), Blanks, Dec, LIT("/D"), Blanks, Dec,
                  LIT(" |GraalNodes"), Pair, LIT(" |CodeSize"), Blanks, Dec,
                  LIT(" |Source"), Source, one<' '>> {};
struct Invalidated : seq<LIT("[truffle] opt invalidated "), Target, LIT("|SourceClass"), Value,
                         LIT(" |Source"), Value, LIT(" |Reason"), Value, one<' '>> {};
struct Call : seq<Word, one<'('>, UpTo<':'>, one<':'>, Dec, one<')'>> {};
struct Package : list<seq<lower, star<identifier_other>>, one<'.'>> {};
struct Directive : seq<LIT("com.oracle.truffle.api.CompilerDirectives."), Call> {};
struct Frame : seq<LIT("  "), Text<Package>, one<'.'>, UpTo<'.'>, one<'.'>, Call> {};
struct TruffleLog : Log<Frame, Done, Directive, LIT("  ..."), Invalidated> {};
// clang-format on

} // namespace

template <typename Grammar>
[[gnu::flatten]] static Checksum read(std::string_view log) {
  Checksum sum;
  memory_input<tracking_mode::lazy, eol::lf, const char *> input(
      log.data(), log.size(), "log");
  parse<Grammar, Action>(input, sum);
  return sum;
}

Checksum bench::parseWithPegtl(Format format, std::string_view log) {
  if (format == Format::MarkCompact)
    return read<Log<MarkCompact>>(log);
  return format == Format::V8Jit ? read<V8Log>(log) : read<TruffleLog>(log);
}
