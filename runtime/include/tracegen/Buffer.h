// A growable run of bytes that is written in place.

#ifndef TRACEGEN_BUFFER_H
#define TRACEGEN_BUFFER_H

#include <algorithm>
#include <cstring>
#include <memory>
#include <string_view>
#include <utility>

namespace tracegen {

/// Unlike std::string, it can hand out room without filling it first.
class Buffer {
public:
  Buffer() = default;
  Buffer(Buffer &&other) noexcept { *this = std::move(other); }
  Buffer &operator=(Buffer &&other) noexcept {
    bytes = std::exchange(other.bytes, nullptr);
    used = std::exchange(other.used, 0);
    capacity = std::exchange(other.capacity, 0);
    return *this;
  }

  /// Returns room for `size` more bytes. `commit` says how much was used.
  char *reserve(size_t size) {
    if (size >= capacity - used)
      grow(size);
    return bytes.get() + used;
  }
  void commit(const char *end) { used = static_cast<size_t>(end - data()); }

  void append(std::string_view text) {
    commit(std::copy_n(text.data(), text.size(), reserve(text.size())));
  }
  void append(char byte, size_t count = 1) {
    commit(std::fill_n(reserve(count), count, byte));
  }

  void truncate(size_t size) { used = size; }
  void clear() { used = 0; }

  char *data() { return bytes.get(); }
  size_t size() const { return used; }
  std::string_view view() const { return {bytes.get(), used}; }

private:
  [[gnu::noinline]] void grow(size_t size) {
    capacity = std::max(2 * capacity, used + size + 64);
    auto larger = std::make_unique_for_overwrite<char[]>(capacity);
    std::copy_n(bytes.get(), used, larger.get());
    bytes = std::move(larger);
  }

  std::unique_ptr<char[]> bytes;
  size_t used = 0;
  size_t capacity = 0;
};

} // namespace tracegen

#endif // TRACEGEN_BUFFER_H
