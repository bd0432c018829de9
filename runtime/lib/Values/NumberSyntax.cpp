#include "tracegen/detail/NumberSyntax.h"

#include "Support/Blanks.h"
#include "tracegen/WriteNumber.h"

#include <algorithm>
#include <array>
#include <bitset>

namespace tracegen {

using Part = NumberSyntax::Part;
using State = NumberSyntax::State;

static constexpr State dead = {Part::Dead};
static constexpr unsigned digitsInThousand = 3;
/// Windows prints a pointer with all its digits, and no `0x`.
static constexpr unsigned shortPointer = 8;
static constexpr unsigned longPointer = 16;

namespace {
struct NumberWord {
  std::string_view text;
  /// The conversions that have it, and whether C's and Java's printf print it.
  std::string_view letters;
  bool inC = false;
  bool inJava = false;
};
} // namespace

static constexpr NumberWord words[] = {
    {"(nil)", "p", true, true},
    {"nan", "feg", true},
    {"inf", "feg", true},
    {"NaN", "feg", false, true},
    {"Infinity", "feg", false, true},
    {"NAN", "feg"},
    {"INF", "feg"},
    {"infinity", "feg"},
    {"INFINITY", "feg"},
};

static bool mayOpenWord(char byte) {
  static constexpr auto opens = [] {
    std::array<bool, 256> firstBytes = {};
    for (const NumberWord &word : words)
      firstBytes[static_cast<uint8_t>(word.text.front())] = true;
    return firstBytes;
  }();
  return opens[static_cast<uint8_t>(byte)];
}

NumberSyntax::NumberSyntax(Conversion conversion, Spellings spellings)
    : conversion(conversion), isLoose(spellings != Spellings::Printed),
      counts(spellings != Spellings::Outline),
      isFloat(detail::isFloat(conversion)),
      radix(detail::isHex(conversion)  ? 16
            : conversion.letter == 'o' ? 8
                                       : 10) {
  if (counts &&
      (hasFixedDecimals(conversion) || (conversion.letter == 'e' && !isLoose)))
    decimals = conversion.floatPrecision();
}

bool NumberSyntax::isOwnDigit(char byte) const {
  if (radix != 16)
    return byte >= '0' && byte < '0' + radix;
  bool isUpper = byte >= 'A' && byte <= 'F';
  bool isLower = byte >= 'a' && byte <= 'f';
  if (isLoose)
    return isDigit(byte) || isUpper || isLower;
  return isDigit(byte) || (conversion.letter == 'X' ? isUpper : isLower);
}

/// Takes the byte after any sign.
State NumberSyntax::first(char byte) const {
  if (!isOwnDigit(byte))
    return isFloat && mayOpenWord(byte) ? word({}, byte) : dead;
  if (radix == 16)
    return byte == '0' ? State{Part::Zero} : unprefixed(0, byte);
  return {Part::Whole,
          counts && conversion.has(Conversion::Grouped) && byte != '0'};
}

/// Takes a hexadecimal digit that follows `count` others, and no `0x`.
State NumberSyntax::unprefixed(unsigned count, char byte) const {
  if (!isOwnDigit(byte))
    return dead;
  if (conversion.letter == 'p') {
    if (!counts)
      return {Part::Whole};
    return isLoose && count < longPointer
               ? State{Part::Unprefixed, static_cast<uint8_t>(count + 1)}
               : dead;
  }
  if (!conversion.has(Conversion::Alternate))
    return {Part::Whole};
  // `%#x` prints only zero so. Any word of the letters a to f would pass.
  return byte == '0' ? State{Part::Unprefixed} : dead;
}

State NumberSyntax::afterWhole(char byte) const {
  if (!isFloat)
    return dead;
  if (byte == '.')
    return pointDecimals() != 0 || conversion.has(Conversion::Alternate)
               ? State{Part::Point}
               : dead;
  if (byte == ',')
    return isLoose && !conversion.has(Conversion::Grouped)
               ? State{Part::DecimalComma}
               : dead;
  return pointDecimals() <= 0 ? exponent(byte) : dead;
}

/// Takes a decimal that follows `count` others.
State NumberSyntax::decimal(Part part, unsigned count, int exactly) const {
  if (exactly < 0)
    return {part};
  return static_cast<int>(count) < exactly
             ? State{part, static_cast<uint8_t>(count + 1)}
             : dead;
}

State NumberSyntax::exponent(char byte) const {
  return (byte == 'e' || byte == 'E') && (isLoose || conversion.letter != 'f')
             ? State{Part::E}
             : dead;
}

State NumberSyntax::word(State state, char byte) const {
  std::string_view before = words[state.word].text.substr(0, state.count);
  for (uint8_t index = 0; index < uint8_t{std::size(words)}; ++index) {
    const NumberWord &known = words[index];
    if (known.text.size() > state.count && known.text[state.count] == byte &&
        known.text.starts_with(before) &&
        known.letters.find(conversion.letter) != std::string_view::npos &&
        (isLoose ||
         (conversion.style == PrintfStyle::C ? known.inC : known.inJava)))
      return {Part::Word, static_cast<uint8_t>(state.count + 1), index};
  }
  return dead;
}

State NumberSyntax::next(State state, char byte) const {
  switch (state.part) {
  case Part::Start:
    if (byte == '-')
      return isFloat || conversion.letter == 'd' ? State{Part::Sign} : dead;
    if (byte == '+')
      return detail::positiveSign(conversion) == '+' || (isLoose && radix != 16)
                 ? State{Part::Sign}
                 : dead;
    return byte == '(' ? word(state, byte) : first(byte);
  case Part::Sign:
    return first(byte);
  case Part::Zero:
    if (isLoose ? byte == 'x' || byte == 'X'
                : byte == (conversion.letter == 'X' ? 'X' : 'x') &&
                      detail::hasHexPrefix(conversion, 1))
      return {Part::HexPrefix};
    return unprefixed(1, byte);
  case Part::HexPrefix:
    return isOwnDigit(byte) ? State{Part::Whole} : dead;
  case Part::Unprefixed:
    return unprefixed(state.count, byte);
  case Part::Whole:
    // The digits are counted while they could be the first of the thousands.
    if (isOwnDigit(byte))
      return {Part::Whole, static_cast<uint8_t>(
                               state.count == 0 ? 0
                                                : (state.count + 1) %
                                                      (digitsInThousand + 1))};
    if (byte == ',' && conversion.has(Conversion::Grouped))
      return state.count != 0 || !counts ? State{Part::Comma} : dead;
    return afterWhole(byte);
  case Part::Comma:
  case Part::Thousands:
    if (isDigit(byte))
      return decimal(Part::Thousands, state.count,
                     counts ? int{digitsInThousand} : -1);
    if (state.part == Part::Comma ||
        (counts && state.count != digitsInThousand))
      return dead;
    return byte == ',' ? State{Part::Comma} : afterWhole(byte);
  case Part::Point:
  case Part::Decimals:
    if (isDigit(byte))
      return decimal(Part::Decimals, state.count, pointDecimals());
    return accepts(state) ? exponent(byte) : dead;
  case Part::DecimalComma:
  case Part::CommaDecimals:
    if (isDigit(byte))
      return {Part::CommaDecimals,
              static_cast<uint8_t>(
                  decimals < 0
                      ? 0
                      : std::min(state.count + 1U, digitsInThousand + 1))};
    return accepts(state) ? exponent(byte) : dead;
  case Part::E:
    if (byte == '+' || byte == '-')
      return {Part::ExponentSign};
    [[fallthrough]];
  case Part::ExponentSign:
  case Part::Exponent:
    return isDigit(byte) ? State{Part::Exponent} : dead;
  case Part::Word:
    return word(state, byte);
  case Part::Dead:
    break;
  }
  return dead;
}

bool NumberSyntax::accepts(State state) const {
  bool needsPoint =
      isFloat && !isLoose &&
      (pointDecimals() > 0 || conversion.has(Conversion::Alternate));
  bool printsZeroAsNothing =
      !isFloat && conversion.precision == 0 && conversion.letter != 'p';
  switch (state.part) {
  case Part::Start:
    return printsZeroAsNothing;
  case Part::Sign:
    return printsZeroAsNothing && detail::positiveSign(conversion) == '+';
  case Part::HexPrefix:
    return printsZeroAsNothing && detail::hasHexPrefix(conversion, 0);
  case Part::Zero:
    return conversion.letter != 'p' || !counts;
  case Part::Unprefixed:
    return conversion.letter != 'p' || state.count == shortPointer ||
           state.count == longPointer;
  case Part::Whole:
    return !needsPoint;
  case Part::Thousands:
    // `1,250` could be thousands or decimals. It is what the format prints, and
    // so under `%,.3f` it is in doubt.
    return !counts || (state.count == digitsInThousand && !needsPoint &&
                       decimals != int{digitsInThousand});
  case Part::Point:
    return conversion.has(Conversion::Alternate) && pointDecimals() <= 0;
  case Part::Decimals:
    return pointDecimals() < 0 || state.count == pointDecimals();
  case Part::CommaDecimals:
    return state.count != digitsInThousand || decimals == int{digitsInThousand};
  case Part::Exponent:
    return true;
  case Part::Word:
    return state.count == words[state.word].text.size() ||
           std::ranges::any_of(words, [&](const NumberWord &other) {
             return isLoose &&
                    other.text == words[state.word].text.substr(0, state.count);
           });
  case Part::Comma:
  case Part::DecimalComma:
  case Part::E:
  case Part::ExponentSign:
  case Part::Dead:
    break;
  }
  return false;
}

State NumberSyntax::after(std::string_view text) const {
  State state;
  for (size_t index = 0; index < text.size() && state.isAlive(); ++index)
    state = next(state, text[index]);
  return state;
}

/// Whether a number that ended before `byte` would be only part of one.
bool NumberSyntax::runsOn(State state, char byte) const {
  if (state.part != Part::Word)
    return isDigit(byte) || isOwnDigit(byte);
  return isFloat &&
         (isDigit(byte) || (isLoose && (isLetter(byte) || byte == '_')));
}

[[gnu::flatten]] const char *NumberSyntax::scan(const char *p,
                                                const char *end) const {
  const char *longest = nullptr;
  for (State state; p != end && (state = next(state, *p++)).isAlive();)
    if ((p == end || !runsOn(state, *p)) && accepts(state))
      longest = p;
  return longest;
}

bool NumberSyntax::canGoOn(std::string_view text) const {
  return !bytesAfter(after(text)).empty();
}

std::string NumberSyntax::bytesAfter(State state) const {
  std::string bytes;
  for (char byte = '!'; byte <= '~'; ++byte)
    if (next(state, byte).isAlive())
      bytes += byte;
  return bytes;
}

std::vector<State> NumberSyntax::states() const {
  std::vector<State> found = {State()};
  for (size_t index = 0; index < found.size(); ++index)
    for (char byte : bytesAfter(found[index]))
      if (State to = next(found[index], byte);
          std::ranges::find(found, to) == found.end())
        found.push_back(to);
  return found;
}

std::string NumberSyntax::alphabet() const {
  std::string bytes;
  for (State state : states())
    bytes += bytesAfter(state);
  std::ranges::sort(bytes);
  bytes.erase(std::unique(bytes.begin(), bytes.end()), bytes.end());
  return bytes;
}

namespace {
/// What is a number in any text, whatever its format says.
struct AnyNumber {
  NumberSyntax decimal{{.letter = 'g'}, NumberSyntax::Spellings::Outline};
  NumberSyntax hex{{.letter = 'x', .flags = Conversion::Alternate},
                   NumberSyntax::Spellings::Outline};
  std::bitset<256> laterBytes;

  AnyNumber() {
    for (const NumberSyntax &syntax : {decimal, hex})
      for (std::string_view start : {"0", "0x", "0e"})
        for (char byte : syntax.bytesAfter(syntax.after(start)))
          laterBytes.set(static_cast<unsigned char>(byte));
  }

  static const AnyNumber &get() {
    static const AnyNumber any;
    return any;
  }
};
} // namespace

bool canContinueNumber(char byte) {
  return AnyNumber::get().laterBytes[static_cast<unsigned char>(byte)];
}

bool isInsideNumber(const char *begin, const char *p) {
  if (p != begin && isDigit(*p) && isDigit(p[-1]))
    return true;
  if (!canContinueNumber(*p))
    return false;
  const AnyNumber &any = AnyNumber::get();
  const char *earliest = p - std::min(p - begin, numberLookBehind);
  for (const char *start = p; start != earliest && canContinueNumber(*--start);)
    if (std::string_view text = between(start, p + 1);
        isDigit(*start) && (any.decimal.accepts(any.decimal.after(text)) ||
                            any.hex.accepts(any.hex.after(text))))
      return true;
  return false;
}

} // namespace tracegen
