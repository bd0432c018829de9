#include "Containers/Utf8Source.h"

#include "llvm/Support/ConvertUTF.h"

#include <utility>
#include <vector>

namespace tracegen {

static constexpr size_t markBytes = 2;
static constexpr size_t chunkBytes = size_t(64) << 10;

void Utf8Source::readMore(size_t most) {
  size_t kept = raw.size();
  raw.resize(kept + most);
  size_t count = source.read(raw.data() + kept, most);
  raw.resize(kept + count);
  atEnd = count == 0;
}

void Utf8Source::readMark() {
  while (raw.size() < markBytes && !atEnd)
    readMore(markBytes - raw.size());
  encoding = raw == "\xff\xfe"   ? Encoding::LittleEndian
             : raw == "\xfe\xff" ? Encoding::BigEndian
                                 : Encoding::Bytes;
  if (encoding == Encoding::Bytes)
    ready = raw;
  raw.clear();
}

void Utf8Source::convert() {
  size_t high = encoding == Encoding::LittleEndian ? 1 : 0;
  std::vector<llvm::UTF16> units(raw.size() / 2);
  for (size_t i = 0; i < units.size(); ++i)
    units[i] = static_cast<llvm::UTF16>(uint8_t(raw[2 * i + high]) << 8 |
                                        uint8_t(raw[2 * i + 1 - high]));

  // The conversion stops before half of a surrogate pair, which stays in `raw`.
  ready.resize(3 * units.size());
  const llvm::UTF16 *from = units.data();
  auto *first = reinterpret_cast<llvm::UTF8 *>(ready.data());
  llvm::UTF8 *to = first;
  llvm::ConvertUTF16toUTF8(&from, from + units.size(), &to, to + ready.size(),
                           llvm::lenientConversion);
  ready.resize(static_cast<size_t>(to - first));
  raw.erase(0, 2 * static_cast<size_t>(from - units.data()));
  taken = 0;

  // The file was cut inside a character.
  if (atEnd && !raw.empty())
    ready += "\uFFFD";
}

size_t Utf8Source::read(char *buffer, size_t capacity) {
  if (encoding == Encoding::Unknown)
    readMark();
  while (taken == ready.size() && !atEnd) {
    if (encoding == Encoding::Bytes)
      return source.read(buffer, capacity);
    readMore(chunkBytes);
    convert();
  }
  size_t count = ready.copy(buffer, capacity, taken);
  taken += count;
  return count;
}

} // namespace tracegen
