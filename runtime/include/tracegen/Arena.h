// Memory for the repeated parts of records.

#ifndef TRACEGEN_ARENA_H
#define TRACEGEN_ARENA_H

#include "tracegen/Values.h"

#include <cstring>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

namespace tracegen {

/// Hands out memory that is all released at once, and then used again.
class Arena {
public:
  Arena() = default;
  Arena(Arena &&other) noexcept { *this = std::move(other); }
  Arena &operator=(Arena &&other) noexcept {
    slabs = std::exchange(other.slabs, {});
    next = std::exchange(other.next, nullptr);
    limit = std::exchange(other.limit, nullptr);
    used = std::exchange(other.used, 0);
    return *this;
  }

  /// Returns `size` uninitialised bytes, aligned for any record.
  void *allocate(size_t size) {
    size = (size + 7) & ~size_t(7);
    if (size > static_cast<size_t>(limit - next))
      grow(size);
    used += size;
    char *memory = next;
    next += size;
    return memory;
  }

  void *allocateZeroed(size_t size) {
    return std::memset(allocate(size), 0, size);
  }

  template <typename T>
  T *make(const T &value) {
    return new (allocate(sizeof(T))) T(value);
  }

  template <typename T>
  Span<T> copy(Span<T> items) {
    if (items.empty())
      return {};
    T *first = static_cast<T *>(allocate(items.size() * sizeof(T)));
    std::uninitialized_copy(items.begin(), items.end(), first);
    return {first, items.size()};
  }

  template <typename T>
  Span<T> copy(const std::vector<T> &items) {
    return copy(Span<T>(items));
  }

  std::string_view copy(std::string_view text) {
    return {copy(Span<char>(text)).data(), text.size()};
  }

  /// The bytes handed out since the last reset.
  size_t size() const { return used; }

  /// Ends the life of everything handed out.
  void reset() {
    if (used != 0)
      rewind();
  }

private:
  void grow(size_t size);
  void rewind();

  std::vector<std::unique_ptr<char[]>> slabs;
  char *next = nullptr;
  char *limit = nullptr;
  size_t used = 0;
};

} // namespace tracegen

#endif // TRACEGEN_ARENA_H
