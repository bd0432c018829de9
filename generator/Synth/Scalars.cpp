#include "Synth/Scalars.h"

#include "tracegen/Record.h"
#include "tracegen/WriteNumber.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <charconv>

namespace tracegen {

/// None starts with a letter that a number before it could take.
static constexpr std::string_view plainWords[] = {
    "lorem", "ipsum", "quux", "zork",  "wombat", "oryx",
    "kiwi",  "yurt",  "myth", "tulip", "jujube", "vortex"};

static constexpr std::string_view plausibleWords[] = {
    "main",         "render",     "walk",       "update",       "parseHeader",
    "toString",     "hash_code",  "kernel_7",   "Point",        "Worker",
    "TreeNode",     "HTTP",       "MAX_DEPTH",  "util.sort",    "app.js",
    "lib/queue.rb", "Outer$Item", "slow-path",  "out of range", "Second Pass",
    "größe",        "r12",        "not needed", "Cache::get"};

static constexpr std::string_view dates[] = {"2026-03-04T10:15:00.441+0000",
                                             "2019-11-28T23:59:07.020-0800",
                                             "2024-02-29T06:30:41.907+0530"};

static uint64_t powerOfTen(unsigned exponent) {
  uint64_t power = 1;
  while (exponent-- != 0)
    power *= 10;
  return power;
}

std::string spellNumber(Conversion conversion, const void *value) {
  std::string text(maxNumberLength(conversion), '\0');
  char *out = text.data();
  ValueKind kind = conversion.kind();
  char *end = kind == ValueKind::Float
                  ? writeNumber(out, conversion, at<double>(value))
              : kind == ValueKind::Signed
                  ? writeNumber(out, conversion, at<int64_t>(value))
                  : writeNumber(out, conversion, at<uint64_t>(value));
  text.resize(end - out);
  return text;
}

double roundToFormat(double value, Conversion conversion) {
  conversion.flags &= ~Conversion::Grouped;
  std::string text = spellNumber(conversion, &value);
  llvm::StringRef digits = llvm::StringRef(text).ltrim(" +");
  std::from_chars(digits.begin(), digits.end(), value);
  return value;
}

/// Every length is as likely as any other.
uint64_t ScalarSource::drawDigits(unsigned most) {
  uint64_t limit = powerOfTen(random.between(1, most));
  return random.between(numbers == Variety::Plain ? 1 : 0, limit - 1);
}

uint64_t ScalarSource::drawDecimal(Conversion conversion) {
  bool isSigned = conversion.kind() == ValueKind::Signed;
  if (isExtreme()) {
    uint64_t bits = random.next();
    uint64_t edges[] = {0, bits, UINT64_MAX, uint64_t(INT64_MAX),
                        uint64_t(INT64_MIN)};
    return random.pick(edges);
  }
  unsigned most = numbers == Variety::Plain ? 2 : 5;
  // A padded column is wider than its numbers.
  if (conversion.width > 1)
    most = std::min<unsigned>(most, conversion.width -
                                        !conversion.has(Conversion::Zero));
  uint64_t value = drawDigits(most);
  return isSigned && isExtreme() ? -value : value;
}

uint64_t ScalarSource::drawHex(Conversion conversion) {
  if (isExtreme())
    return random.chance(50) ? 0 : random.next();
  unsigned digits = conversion.width != 0 ? std::min<int>(conversion.width, 12)
                    : numbers == Variety::Plain ? 4
                                                : 4 * random.between(2, 3);
  if (conversion.width > 1 && !conversion.has(Conversion::Zero))
    --digits;
  // A figure first and a letter last, so that it is neither word nor decimal.
  uint64_t value = random.between(1, 7);
  for (unsigned index = 1; index < digits; ++index)
    value = value << 4 | random.between(index + 1 == digits ? 10 : 0, 15);
  return value;
}

double ScalarSource::drawFloat(Conversion conversion) {
  if (isExtreme()) {
    auto whole = static_cast<double>(drawDigits(15));
    double edges[] = {0, whole, whole, -whole / 1000, 1 / (whole + 1)};
    return roundToFormat(random.pick(edges), conversion);
  }
  int decimals =
      conversion.letter == 'f' ? std::min(conversion.floatPrecision(), 9) : 2;
  int most = numbers == Variety::Plain ? 1 : 3;
  if (conversion.width != 0)
    most = std::clamp(conversion.width - decimals - 2, 1, most);
  uint64_t scale = powerOfTen(decimals);
  uint64_t units = drawDigits(most) * scale;
  units += random.below(scale) | (numbers == Variety::Plain ? 1 : 0);
  return roundToFormat(static_cast<double>(units) / static_cast<double>(scale),
                       conversion);
}

void ScalarSource::drawNumber(Conversion conversion, void *value) {
  ValueKind kind = conversion.kind();
  if (kind == ValueKind::Bool)
    at<bool>(value) = random.chance(50);
  else if (kind == ValueKind::Float)
    at<double>(value) = drawFloat(conversion);
  else if (kind == ValueKind::Signed || kind == ValueKind::Unsigned)
    at<uint64_t>(value) = drawDecimal(conversion);
  else
    at<uint64_t>(value) = drawHex(conversion);
}

std::string ScalarSource::drawWord() {
  return std::string(strings == Variety::Plain ? random.pick(plainWords)
                                               : random.pick(plausibleWords));
}

/// Returns the bytes of the set that look best in a log.
static std::string bytesOf(const ByteSet &set, const ByteSet &avoided,
                           bool wild) {
  auto rankOf = [&](char byte) {
    if (wild && llvm::isPrint(byte) && !avoided.contains(byte))
      return 0;
    return llvm::isAlnum(byte) ? 1 : llvm::isPrint(byte) ? 2 : 3;
  };
  std::string byRank[4];
  for (unsigned code = 0; code < 256; ++code)
    if (auto byte = static_cast<char>(code);
        set.contains(byte) && byte != '\n' && byte != '\r')
      byRank[rankOf(byte)] += byte;
  for (std::string &bytes : byRank)
    if (!bytes.empty())
      return std::move(bytes);
  return {};
}

std::string ScalarSource::drawFromClass(const TextRule &rule, size_t longest) {
  bool wild = strings == Variety::Wild;
  std::string first = bytesOf(rule.first, rule.follow, wild);
  std::string rest = bytesOf(rule.rest, rule.follow, wild);
  if (first.empty() || longest == 0)
    return {};
  std::string text(1, random.pick(first));
  // Every byte at once gets past any narrower rule that is tried earlier.
  if (wild && random.chance(50))
    text += rest + first.back();
  size_t length = std::max<size_t>(random.between(2, 5), rule.minLength);
  while (text.size() < length && !rest.empty())
    text += random.pick(rest);
  text.erase(std::remove_if(text.begin() + 1, text.end(),
                            [&](char c) { return !rule.rest.contains(c); }),
             text.end());
  return text.substr(0, longest);
}

/// Makes well-nested text of `text`, which may show the nesting off.
std::string ScalarSource::nest(const TextNesting &nesting, std::string text,
                               size_t longest) {
  std::string special = std::string(nesting.brackets) +
                        std::string(nesting.quotes) + nesting.escape +
                        nesting.closer;
  std::erase_if(text,
                [&](char byte) { return llvm::is_contained(special, byte); });
  if (strings == Variety::Plain || random.chance(50))
    return text;
  std::string inner{nesting.escape, nesting.closer};
  if (nesting.closer == 0) {
    std::string_view pair =
        nesting.brackets.substr(2 * random.below(nesting.brackets.size() / 2));
    inner = text;
    if (!nesting.quotes.empty() && random.chance(50))
      inner = {nesting.quotes.front(), pair[1], nesting.quotes.front()};
    inner = pair[0] + inner + pair[1];
  }
  return text.size() + inner.size() <= longest ? text + inner : text;
}

std::string ScalarSource::drawString(const TextRule &rule,
                                     Conversion conversion) {
  size_t longest = rule.maxLength;
  if (conversion.precision >= 0)
    longest = std::min<size_t>(longest, conversion.precision);
  std::string text = drawText(rule, longest);
  // Every plain word may be vetoed, so the later draws are of any bytes.
  constexpr unsigned mostDraws = 32;
  for (unsigned draws = 1; draws < mostDraws && rule.isVetoed(text); ++draws)
    text = drawFromClass(rule, longest);
  return rule.nesting.empty() ? text : nest(rule.nesting, text, longest);
}

std::string ScalarSource::drawText(const TextRule &rule, size_t longest) {
  auto fits = [&](std::string_view word) {
    return word.size() >= rule.minLength && word.size() <= longest &&
           rule.first.contains(word.front()) &&
           llvm::all_of(word.substr(1),
                        [&](char byte) { return rule.rest.contains(byte); });
  };
  constexpr unsigned wordsToTry = 6;
  bool wantsWord = strings != Variety::Wild || random.chance(40);
  for (unsigned attempt = 0; wantsWord && attempt < wordsToTry; ++attempt) {
    std::string word = drawWord();
    if (!rule.first.contains(word.front()))
      word.front() = llvm::toUpper(word.front());
    if (fits(word))
      return word;
  }
  if (wantsWord && !rule.rest.contains('a'))
    if (std::string_view date = random.pick(dates); fits(date))
      return std::string(date);
  return drawFromClass(rule, longest);
}

} // namespace tracegen
