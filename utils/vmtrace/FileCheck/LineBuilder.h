// Turns the text and the values of one line into pieces.

#ifndef VMTRACE_FILECHECK_LINEBUILDER_H
#define VMTRACE_FILECHECK_LINEBUILDER_H

#include "FileCheck/Pattern.h"

#include "llvm/ADT/ArrayRef.h"

#include <string>

namespace tracegen {

class LineBuilder {
public:
  /// Each of `wildcards` matches anything, wherever a string holds it.
  LineBuilder(Dictionary &dictionary, llvm::ArrayRef<std::string> wildcards)
      : dictionary(dictionary), wildcards(wildcards) {}

  /// FileCheck reads a run of blanks as one.
  void addSpacing(Spacing kind);
  void addLiteral(std::string_view text);
  /// Text in which addresses and wildcards become patterns.
  void addString(std::string_view text, bool numbersVary);
  void addVarying(Breadth breadth);
  void addNumber(std::string_view spelling, Conversion conversion, bool varies);
  void addAddress(std::string_view spelling, Address address);

  /// Moves the pieces into `line`. Returns false if they could match the empty
  /// rest of the line before.
  bool moveTo(LinePattern &line);

private:
  void add(Piece piece);
  void endLiteral();
  /// For all the numbers that the conversion prints.
  Breadth breadthOfAll(Conversion conversion);

  Dictionary &dictionary;
  llvm::ArrayRef<std::string> wildcards;
  std::vector<std::pair<Conversion, Breadth>> breadths;
  std::vector<Piece> pieces;
  std::vector<Address> addresses;
  /// What follows the last piece: the spacing, and then the literal.
  Spacing spacing = Spacing::None;
  std::string literal;
};

} // namespace tracegen

#endif // VMTRACE_FILECHECK_LINEBUILDER_H
