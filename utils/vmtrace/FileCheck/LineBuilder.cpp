#include "FileCheck/LineBuilder.h"

#include "Records/Sketch.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <utility>

namespace tracegen {

using Kind = Piece::Kind;
using llvm::StringRef;

/// What the patterns of the first breadths take.
static constexpr std::string_view numberBytes[] = {
    "0123456789", "-0123456789", "-.0123456789", "+,-.0123456789e"};

static bool hasOnly(std::string_view text, std::string_view bytes) {
  return text.find_first_not_of(bytes) == std::string_view::npos;
}

/// The narrowest pattern that takes all these bytes.
static Breadth breadthOf(std::string_view bytes) {
  for (Breadth breadth : {Breadth::Unsigned, Breadth::Signed, Breadth::Decimal,
                          Breadth::Scientific})
    if (hasOnly(bytes, numberBytes[static_cast<size_t>(breadth)]))
      return breadth;
  return Breadth::Word;
}

/// Whether a word of a string is an address or a hash: `0x7f3a10`, the end of
/// `Shape@1b6d3586` or of `<code at 6a97bd4d>`, or twelve digits and more.
static bool looksLikeAddress(StringRef word, std::string_view before) {
  bool hasPrefix = word.consume_front("0x");
  if (word.size() > 16 || !llvm::all_of(word, llvm::isHexDigit))
    return false;
  if (hasPrefix)
    return word.size() >= 4;
  if (llvm::none_of(word, llvm::isDigit))
    return false;
  if (before.ends_with('@') || before.ends_with(" at "))
    return word.size() >= 6;
  return word.size() >= 12 && llvm::any_of(word, llvm::isAlpha);
}

/// The length of the `12`, `0.25` or `1.2.3` that `text` starts with.
static size_t numberPrefix(StringRef text) {
  size_t length = text.take_while(llvm::isDigit).size();
  while (length + 1 < text.size() && text[length] == '.' &&
         llvm::isDigit(text[length + 1]))
    length += 1 + text.substr(length + 1).take_while(llvm::isDigit).size();
  return length;
}

void LineBuilder::endLiteral() {
  if (literal.empty())
    return;
  pieces.emplace_back(Kind::Literal, dictionary.add(literal)).before =
      std::exchange(spacing, Spacing::None);
  literal.clear();
}

void LineBuilder::add(Piece piece) {
  endLiteral();
  piece.before = std::exchange(spacing, Spacing::None);
  pieces.push_back(piece);
}

void LineBuilder::addSpacing(Spacing kind) {
  endLiteral();
  if (spacing != Spacing::Blank)
    spacing = kind;
}

void LineBuilder::addLiteral(std::string_view text) {
  for (char byte : text)
    if (byte == ' ' || byte == '\t')
      addSpacing(Spacing::Blank);
    else
      literal += byte;
}

void LineBuilder::addVarying(Breadth breadth) {
  add(Piece(Kind::Varying, 0, breadth));
}

Breadth LineBuilder::breadthOfAll(Conversion conversion) {
  for (auto [known, breadth] : breadths)
    if (known == conversion)
      return breadth;
  Breadth breadth =
      breadthOf(bytesOfNumbers(conversion, NumberSyntax::Spellings::Printed));
  return breadths.emplace_back(conversion, breadth).second;
}

void LineBuilder::addNumber(std::string_view spelling, Conversion conversion,
                            bool varies) {
  Breadth breadth = std::max(breadthOf(spelling), breadthOfAll(conversion));
  if (varies)
    addVarying(breadth);
  else
    add(Piece(Kind::Number, dictionary.add(spelling), breadth));
}

void LineBuilder::addAddress(std::string_view spelling, Address address) {
  if (!hasOnly(spelling, "0123456789abcdefABCDEFxX"))
    return addLiteral(spelling);
  if (spelling.starts_with("0x") || spelling.starts_with("0X")) {
    addLiteral(spelling.substr(0, 2));
    spelling.remove_prefix(2);
  }
  address.upperCase |= !hasOnly(spelling, "0123456789abcdef");
  add(Piece(Kind::Address));
  addresses.push_back(address);
}

void LineBuilder::addString(std::string_view text, bool numbersVary) {
  for (size_t index = 0; index < text.size();) {
    std::string_view rest = text.substr(index);
    size_t length = 0;
    for (const std::string &wildcard : wildcards)
      if (rest.starts_with(wildcard))
        length = std::max(length, wildcard.size());
    StringRef word = StringRef(rest).take_while(
        [](char byte) { return llvm::isAlnum(byte) || byte == '_'; });
    if (length != 0) {
      addVarying(Breadth::Anything);
    } else if (looksLikeAddress(word, text.substr(0, index))) {
      length = word.size();
      addAddress(word, {});
    } else if (numbersVary && llvm::isDigit(rest.front())) {
      length = numberPrefix(rest);
      addVarying(Breadth::Decimal);
    } else {
      length = std::max<size_t>(word.size(), 1);
      addLiteral(rest.substr(0, length));
    }
    index += length;
  }
}

bool LineBuilder::moveTo(LinePattern &line) {
  endLiteral();
  // Editors and wrappers drop the blanks that end a line.
  line.endsInPadding = std::exchange(spacing, Spacing::None) != Spacing::None;
  // A copy has no room to spare.
  line.pieces = pieces;
  line.addresses = addresses;
  pieces.clear();
  addresses.clear();
  return llvm::any_of(line.pieces, [](Piece piece) {
    return piece.kind != Kind::Varying || piece.breadth < Breadth::Word;
  });
}

} // namespace tracegen
