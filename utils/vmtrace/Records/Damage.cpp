#include "Records/Damage.h"

#include "llvm/ADT/StringExtras.h"

namespace tracegen {

namespace {
struct Cure {
  std::string_view wrong;
  std::string_view right;
  std::string_view advice;
};
} // namespace

static constexpr Cure cures[] = {
    {"\u00a0", " ", "its no-break spaces; replace them with blanks"},
    {"\r", "\n", "a carriage return with no line feed; replace each with one"},
};

std::string_view Damage::findIn(std::string_view text) {
  for (const Cure &cure : cures) {
    if (triesLeft == 0 || text.find(cure.wrong) == std::string_view::npos)
      continue;
    --triesLeft;
    llvm::SmallVector<llvm::StringRef> pieces;
    llvm::StringRef(text).split(pieces, cure.wrong);
    std::string mended = llvm::join(pieces, cure.right) + "\n";
    if (!reader)
      reader.emplace(std::string_view(), options);
    reader->restart(mended);
    while (const Record *record = reader->next()) {
      if (record->info->dialect) {
        triesLeft = 0;
        return cure.advice;
      }
    }
  }
  return {};
}

} // namespace tracegen
