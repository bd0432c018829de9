// What generated JSON writers are written with. Each function that writes a
// value puts a comma after it; see Note [Trailing commas].

#ifndef TRACEGEN_DETAIL_JSONOUTPUT_H
#define TRACEGEN_DETAIL_JSONOUTPUT_H

#include "tracegen/Buffer.h"
#include "tracegen/Descriptor.h"
#include "tracegen/detail/Word.h"

namespace tracegen {
namespace json {

struct TypePlan;

template <size_t N>
TRACEGEN_FOLD char *key(char *out, const char (&text)[N]) {
  __builtin_memcpy(out, text, N - 1);
  return out + N - 1;
}

TRACEGEN_FOLD char *flag(char *out, bool value) {
  __builtin_memcpy(out, &"false,\0\0true,\0\0"[8 * value], 8);
  return out + 6 - value;
}

char *integer(char *out, int64_t value);
char *integer(char *out, uint64_t value);
char *hex(char *out, uint64_t value);
char *real(char *out, double value, int decimals);

} // namespace json

/// It keeps room for all the keys and numbers of any one struct.
class JsonOutput {
public:
  char *string(char *out, std::string_view text);

  /// Writes the field at `index` of the present struct, with its key, if it is
  /// no scalar and is not left out.
  char *composite(char *out, size_t index, const void *value);

  /// Whether a flag of these versions is written even if it is false.
  bool isIn(VersionSet versions) const { return (inherited & ~versions) == 0; }

protected:
  /// Makes room for `size` bytes at `out`, besides the room that is kept.
  char *reserve(char *out, size_t size) {
    return TRACEGEN_UNLIKELY(limit - out < static_cast<ptrdiff_t>(size))
               ? grow(out, size)
               : out;
  }
  char *grow(char *out, size_t size);

  Buffer *buffer = nullptr;
  size_t keptRoom = 0;
  /// The room that is kept lies beyond it.
  const char *limit = nullptr;
  const json::TypePlan *current = nullptr;
  /// The version that the record being written has from its block, if any.
  VersionSet inherited = 0;
};

} // namespace tracegen

#endif // TRACEGEN_DETAIL_JSONOUTPUT_H
