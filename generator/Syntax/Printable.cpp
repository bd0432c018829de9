#include "Syntax/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Unicode.h"

namespace tracegen {

std::string printable(llvm::StringRef text) {
  std::string result;
  while (!text.empty()) {
    llvm::StringRef character =
        text.take_front(llvm::getNumBytesForUTF8(text.front()));
    if (llvm::sys::unicode::columnWidthUTF8(character) >= 0) {
      result += character;
      text = text.drop_front(character.size());
      continue;
    }
    if (text.front() == '\t')
      result += ' ';
    else if (text.front() == '\n')
      result += "\\n";
    else
      result += "<" + llvm::toHex(text.take_front()) + ">";
    text = text.drop_front();
  }
  return result;
}

} // namespace tracegen
