// Any file gives the same text, in whatever pieces a pipe delivers it.

#include "Containers/UnpackedSource.h"
#include "Fuzzer.h"

#include <optional>

using namespace tracegen;

namespace {
class Pipe final : public Source {
public:
  Pipe(std::string_view bytes, size_t piece) : bytes(bytes), piece(piece) {}

  size_t read(char *buffer, size_t capacity) override {
    size_t count = bytes.copy(buffer, std::min(capacity, piece));
    bytes.remove_prefix(count);
    return count;
  }

private:
  std::string_view bytes;
  size_t piece;
};
} // namespace

/// Returns nothing for a damaged file, and for one that holds a great deal.
static std::optional<std::string> unpack(std::string_view file,
                                         const char *textKey, size_t piece) {
  constexpr size_t mostText = 20'000;
  bool isDamaged = false;
  Pipe pipe(file, piece);
  UnpackedSource source(pipe, textKey,
                        {[&](std::string_view) { isDamaged = true; },
                         [](std::string_view, uint64_t) {}});
  std::string text, room(piece, '\0');
  while (size_t count = source.read(room.data(), room.size()))
    if (text.append(room, 0, count).size() > mostText)
      return std::nullopt;
  return isDamaged ? std::nullopt : std::optional(text);
}

void fuzz(std::string_view input) {
  for (const char *textKey : {"", "a.b"}) {
    std::optional<std::string> whole = unpack(input, textKey, 4096);
    std::optional<std::string> pieced =
        unpack(input, textKey, 1 + input.size() % 5);
    if (whole && pieced && whole != pieced)
      expectNothing("the text depends on the pieces");
  }
}
