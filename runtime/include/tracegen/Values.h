// The containers that records are made of. Each C++ emitter holds a copy of
// this file, so it is C++14, and leaves the host's `assert` alone.
//
// Note [Fixed layouts]
// The engine and the tools reach into records through offsets, so these types
// promise a layout, which std::optional, std::span and std::variant do not.
// In a record all are trivially copyable, and all-zero bytes are their default
// value.

#ifndef TRACEGEN_VALUES_H
#define TRACEGEN_VALUES_H

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <new>
#include <type_traits>
#include <utility>

namespace tracegen {

/// A field that a line may lack.
template <typename T>
struct Optional {
  /// For generated code. Setting `held` does not make the field present.
  T held{};
  bool present = false;

  /// A defaulted one would first zero all of a `T` that leaves room unset.
  constexpr Optional() {}

  template <typename U = T,
            typename = std::enable_if_t<std::is_convertible<U, T>::value>>
  constexpr Optional(U &&given)
      : held(static_cast<T>(std::forward<U>(given))), present(true) {}

  template <typename U,
            typename = std::enable_if_t<std::is_convertible<U, T>::value>>
  constexpr Optional(const Optional<U> &other)
      : held(static_cast<T>(U(other.held))), present(other.present) {}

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

namespace detail {

template <typename Range>
constexpr auto itemsOf(const Range &range) -> decltype(range.data()) {
  return range.data();
}
template <typename T, size_t Size>
constexpr const T *itemsOf(const T (&array)[Size]) {
  return array;
}
template <typename T>
constexpr const T *itemsOf(std::initializer_list<T> list) {
  return list.begin();
}

template <typename Range>
constexpr size_t countOf(const Range &range) {
  return range.size();
}
template <typename T, size_t Size>
constexpr size_t countOf(const T (&)[Size]) {
  return Size;
}

} // namespace detail

/// A read-only view of repeated parts.
template <typename T>
class Span {
public:
  constexpr Span() = default;
  constexpr Span(const T *items, size_t length) : first(items), count(length) {}

  /// Views an array or a vector, which must outlive the span.
  template <typename Range,
            typename = std::enable_if_t<std::is_convertible<
                decltype(detail::itemsOf(std::declval<Range &>())),
                const T *>::value>>
  constexpr Span(const Range &range)
      : first(detail::itemsOf(range)), count(detail::countOf(range)) {}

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

namespace detail {

/// The position of the first that holds, or else how many there are.
constexpr size_t firstTrue(std::initializer_list<bool> conditions) {
  size_t index = 0;
  while (index < conditions.size() && !conditions.begin()[index])
    ++index;
  return index;
}

template <typename... Alternatives>
struct PlainChoice {
  template <typename T>
  static constexpr size_t indexOf() {
    return firstTrue({std::is_same<T, Alternatives>::value...});
  }

  template <typename T>
  const T *find() const {
    if (chosen != indexOf<T>())
      return nullptr;
#ifdef __cpp_lib_launder
    return std::launder(reinterpret_cast<const T *>(storage));
#else
    return reinterpret_cast<const T *>(storage);
#endif
  }

  template <typename Visitor>
  void apply(Visitor &&visitor) const {
    (void)std::initializer_list<bool>{
        (find<Alternatives>() && (visitor(*find<Alternatives>()), true))...};
  }

  template <typename T, typename... Arguments>
  T &replace(const Arguments &...arguments) {
    chosen = indexOf<T>();
    return *::new (static_cast<void *>(storage)) T(arguments...);
  }

  uint64_t chosen = 0;
  alignas(8) unsigned char storage[std::max({sizeof(Alternatives)...})] = {};
};

/// An emitter's alternatives may own their strings.
template <typename First, typename... Rest>
struct OwningChoice : PlainChoice<First, Rest...> {
  using Base = PlainChoice<First, Rest...>;

  OwningChoice() { Base::template replace<First>(); }
  OwningChoice(const OwningChoice &other) : OwningChoice() { *this = other; }
  ~OwningChoice() { destroy(); }

  OwningChoice &operator=(const OwningChoice &other) {
    if (this != &other)
      other.apply([this](const auto &held) {
        this->template replace<std::decay_t<decltype(held)>>(held);
      });
    return *this;
  }

  template <typename T, typename... Arguments>
  T &replace(const Arguments &...arguments) {
    destroy();
    return Base::template replace<T>(arguments...);
  }

  void destroy() {
    this->apply([](const auto &held) {
      using Held = std::decay_t<decltype(held)>;
      held.~Held();
    });
  }
};

} // namespace detail

/// Exactly one of `Alternatives`; by default, an empty first one.
template <typename... Alternatives>
class OneOf {
  using Storage = std::conditional_t<
      detail::firstTrue(
          {!std::is_trivially_destructible<Alternatives>::value...}) ==
          sizeof...(Alternatives),
      detail::PlainChoice<Alternatives...>,
      detail::OwningChoice<Alternatives...>>;

  template <typename T>
  using Holds = std::integral_constant<bool, Storage::template indexOf<T>() !=
                                                 sizeof...(Alternatives)>;

public:
  constexpr OneOf() = default;

  template <typename T, typename = std::enable_if_t<Holds<T>::value>>
  OneOf(const T &alternative) {
    state.template replace<T>(alternative);
  }

  /// The position of the held alternative in the grammar's list.
  constexpr size_t index() const { return static_cast<size_t>(state.chosen); }

  /// Returns the alternative if it is a `T`, or else null.
  template <typename T>
  const T *as() const {
    static_assert(Holds<T>::value, "not one of the alternatives");
    return state.template find<T>();
  }

  /// Returns the alternative, which must be a `T`.
  template <typename T>
  const T &get() const {
    if (as<T>() == nullptr)
      std::abort();
    return *as<T>();
  }
  template <typename T>
  T &get() {
    return const_cast<T &>(static_cast<const OneOf &>(*this).get<T>());
  }

  /// Switches to an empty `T`.
  template <typename T>
  T &emplace() {
    return state.template replace<T>();
  }

  /// Calls `visitor` with the held alternative.
  template <typename Visitor>
  void visit(Visitor &&visitor) const {
    state.apply(visitor);
  }

private:
  Storage state;
};

} // namespace tracegen

#endif // TRACEGEN_VALUES_H
