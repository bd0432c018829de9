// The containers that records are made of. C++17: emitters include this file.
//
// Note [Fixed layouts]
// The engine and the tools reach into records through offsets, so these types
// promise a layout, which std::optional, std::span and std::variant do not.
// All are trivially copyable, and all-zero bytes are their default value.

#ifndef TRACEGEN_VALUES_H
#define TRACEGEN_VALUES_H

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <new>
#include <type_traits>

namespace tracegen {

/// A field that a line may lack.
template <typename T>
struct Optional {
  /// For generated code. Setting `held` does not make the field present.
  T held{};
  bool present = false;

  constexpr Optional() = default;

  template <typename U = T,
            typename = std::enable_if_t<std::is_convertible_v<const U &, T>>>
  constexpr Optional(const U &given)
      : held(static_cast<T>(given)), present(true) {}

  constexpr explicit operator bool() const { return present; }
  constexpr const T &operator*() const { return held; }
  constexpr T &operator*() { return held; }
  constexpr const T *operator->() const { return &held; }
  constexpr T *operator->() { return &held; }
  constexpr T valueOr(T fallback) const { return present ? held : fallback; }

  friend constexpr bool operator==(const Optional &a, const Optional &b) {
    return a.present == b.present && (!a.present || a.held == b.held);
  }
  friend constexpr bool operator!=(const Optional &a, const Optional &b) {
    return !(a == b);
  }
};

/// A read-only view of repeated parts.
template <typename T>
class Span {
public:
  constexpr Span() = default;
  constexpr Span(const T *items, size_t length) : first(items), count(length) {}

  /// Views an array or a vector, which must outlive the span.
  template <typename Range,
            typename = std::enable_if_t<std::is_convertible_v<
                decltype(std::data(std::declval<Range &>())), const T *>>>
  constexpr Span(const Range &range)
      : first(std::data(range)), count(std::size(range)) {}

  constexpr const T *data() const { return first; }
  constexpr size_t size() const { return count; }
  constexpr bool empty() const { return count == 0; }
  constexpr const T *begin() const { return first; }
  constexpr const T *end() const { return first + count; }
  constexpr const T &operator[](size_t index) const { return first[index]; }
  constexpr const T &front() const { return first[0]; }
  constexpr const T &back() const { return first[count - 1]; }

private:
  const T *first = nullptr;
  size_t count = 0;
};

/// Exactly one of `Alternatives`; by default, an empty first one.
template <typename... Alternatives>
class OneOf {
  template <typename T>
  static constexpr bool holds = (std::is_same_v<T, Alternatives> || ...);

  template <typename T>
  static constexpr uint64_t indexOf() {
    uint64_t index = 0;
    (void)((std::is_same_v<T, Alternatives> || (++index, false)) || ...);
    return index;
  }

public:
  constexpr OneOf() = default;

  template <typename T, typename = std::enable_if_t<holds<T>>>
  OneOf(const T &alternative) : chosen(indexOf<T>()) {
    new (storage) T(alternative);
  }

  /// The position of the held alternative in the grammar's list.
  constexpr size_t index() const { return static_cast<size_t>(chosen); }

  /// Returns the alternative if it is a `T`, or else null.
  template <typename T>
  const T *as() const {
    static_assert(holds<T>, "not one of the alternatives");
    return chosen == indexOf<T>()
               ? std::launder(reinterpret_cast<const T *>(storage))
               : nullptr;
  }

  /// Returns the alternative, which must be a `T`.
  template <typename T>
  T &get() {
    assert(chosen == indexOf<T>());
    return *std::launder(reinterpret_cast<T *>(storage));
  }

  /// Switches to an empty `T`.
  template <typename T>
  T &emplace() {
    chosen = indexOf<T>();
    return *new (storage) T();
  }

  /// Calls `visitor` with the held alternative.
  template <typename Visitor>
  void visit(Visitor &&visitor) const {
    (void)((as<Alternatives>() && (visitor(*as<Alternatives>()), true)) || ...);
  }

private:
  uint64_t chosen = 0;
  alignas(8) unsigned char storage[std::max({sizeof(Alternatives)...})] = {};
};

} // namespace tracegen

#endif // TRACEGEN_VALUES_H
