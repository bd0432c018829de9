// Text that is prepared once, and then copied in pieces of a fixed size.

#ifndef TRACEGEN_LIB_SUPPORT_SNIPPET_H
#define TRACEGEN_LIB_SUPPORT_SNIPPET_H

#include <cstring>
#include <memory>
#include <string_view>

namespace tracegen {

class Snippet {
public:
  Snippet() = default;
  explicit Snippet(std::string_view text) : length(text.size()) {
    text.copy(head, piece);
    if (length > piece) {
      tail = std::make_unique<char[]>(length);
      text.copy(tail.get(), length, piece);
    }
  }

  size_t room() const { return length + piece; }

  char *write(char *out) const {
    size_t size = length;
    std::memcpy(out, head, piece);
    for (size_t done = piece; done < size; done += piece)
      std::memcpy(out + done, tail.get() + done - piece, piece);
    return out + size;
  }

private:
  static constexpr size_t piece = 32;

  char head[piece] = {};
  size_t length = 0;
  std::unique_ptr<char[]> tail;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_SUPPORT_SNIPPET_H
