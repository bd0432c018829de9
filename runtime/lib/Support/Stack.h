// A stack of plain values whose push is a comparison and the stores.

#ifndef TRACEGEN_LIB_SUPPORT_STACK_H
#define TRACEGEN_LIB_SUPPORT_STACK_H

#include "tracegen/Values.h"
#include "tracegen/detail/Word.h"

#include <vector>

namespace tracegen {

template <typename T>
class Stack {
public:
  Stack() = default;
  Stack(const Stack &) = delete;
  Stack &operator=(const Stack &) = delete;

  /// Returns the new top, which holds whatever was there.
  TRACEGEN_FOLD T &push() {
    if (top == limit) [[unlikely]]
      grow();
    return *top++;
  }
  const T &pop() { return *--top; }
  void truncate(size_t size) { top = room.data() + size; }

  bool empty() const { return top == room.data(); }
  size_t size() const { return top - room.data(); }
  T &operator[](size_t index) { return room[index]; }
  T *begin() { return room.data(); }
  T *end() { return top; }
  Span<T> items() const { return {room.data(), size()}; }

private:
  [[gnu::noinline]] void grow() {
    size_t used = size();
    room.resize(std::max<size_t>(2 * used, 32));
    top = room.data() + used;
    limit = room.data() + room.size();
  }

  std::vector<T> room;
  T *top = nullptr;
  T *limit = nullptr;
};

} // namespace tracegen

#endif // TRACEGEN_LIB_SUPPORT_STACK_H
