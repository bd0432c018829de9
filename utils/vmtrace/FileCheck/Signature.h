// Regular expressions that tell the lines of one type from those of others.

#ifndef VMTRACE_FILECHECK_SIGNATURE_H
#define VMTRACE_FILECHECK_SIGNATURE_H

#include "Records/Sketch.h"

namespace tracegen {

/// What a field holds in the records that are wanted. It may span several
/// fields and the text between them, as `{holder}::{method}` does.
struct Pin {
  std::string firstPath;
  std::string lastPath;
  std::string regex;
  /// Text that it matches, as far as that is known.
  std::string example;
};

/// Returns the ways for `sketch` to have all the pinned fields, with each pin
/// in the place of its fields.
std::vector<Sketch> applyPins(const Sketch &sketch, llvm::ArrayRef<Pin> pins);

/// Each matches every line that the sketch does, and later ones little else.
struct Signatures {
  /// The pins and the text beside them, which many types of line may share.
  /// Empty if there is no pin.
  std::string pins;
  /// More and more of the text that every line has.
  std::vector<std::string> outlines;
  /// The whole format.
  std::string exact;
  /// Whether the outlines have so little text that prose would match them.
  bool outlinesAreWeak = true;
};

/// With `startsLine`, nothing can stand before the line.
Signatures signaturesOf(const Sketch &sketch, bool startsLine);

/// A made-up line with all the text that the sketch's lines can have.
std::string fullestLine(const Sketch &sketch);

} // namespace tracegen

#endif // VMTRACE_FILECHECK_SIGNATURE_H
