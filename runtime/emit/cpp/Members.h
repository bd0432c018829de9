// The strings and lists of a C++ emitter's structs and calls.

#ifndef TRACEGEN_EMIT_MEMBERS_H
#define TRACEGEN_EMIT_MEMBERS_H

#include "../c/Sink.h"
#include "tracegen/Values.h"

#if __cplusplus >= 201703L || (defined(_MSVC_LANG) && _MSVC_LANG >= 201703L)
#include <string_view>

namespace tracegen {
using StringView = std::string_view;
} // namespace tracegen
#else
namespace tracegen {
/// As much of std::string_view as emitters need.
class StringView : public Span<char> {
public:
  constexpr StringView() = default;
  constexpr StringView(const char *text, size_t length) : Span(text, length) {}
  StringView(const char *text) : Span(text, text ? strlen(text) : 0) {}
  template <typename Given,
            typename = std::enable_if_t<
                std::is_class<Given>::value &&
                std::is_convertible<const Given &, Span<char>>::value>>
  constexpr StringView(const Given &text) : Span(text) {}
};
} // namespace tracegen
#endif

namespace tracegen {
namespace emit {

/// A view that makes its own copy of a temporary. Refusing one instead would
/// also refuse `print(sink, Line{name()})`, which is sound.
template <typename View, typename Item>
class SafeView : public View {
public:
  SafeView() {}
  SafeView(const SafeView &other) : SafeView(other, other.copy != nullptr) {}
  ~SafeView() {
    if (TRACEGEN_RARELY(copy != nullptr))
      release();
  }

  /// An earlier copy stays, as the new view may be a part of it.
  SafeView &operator=(const SafeView &other) {
    View::operator=(other);
    if (other.copy != nullptr && this != &other)
      keep();
    return *this;
  }

protected:
  SafeView(View view, bool isTemporary) : View(view) {
    if (isTemporary)
      keep();
  }

  /// Whether an argument of type `Given &&` may own its items and die first.
  template <typename Given>
  using IsTemporary = std::integral_constant<
      bool, !std::is_lvalue_reference<Given>::value &&
                !std::is_same<std::decay_t<Given>, View>::value>;

  template <typename Given>
  using IfViewable =
      std::enable_if_t<std::is_convertible<Given, View>::value &&
                       !std::is_base_of<SafeView, std::decay_t<Given>>::value>;

private:
  TRACEGEN_OUTLINED void keep() {
    if (copy != nullptr)
      release();
    copied = this->size();
    size_t size = copied * sizeof(Item);
    copy = static_cast<Item *>(
        size <= sizeof shortCopy ? shortCopy : TRACEGEN_MALLOC(size));
    // So does the temporary's own allocation, where there are no exceptions.
    if (copy == nullptr)
      abort();
    for (size_t index = 0; index < copied; ++index)
      ::new (static_cast<void *>(copy + index)) Item(this->data()[index]);
    View::operator=(View(copy, copied));
  }

  TRACEGEN_OUTLINED void release() {
    for (size_t index = 0; index < copied; ++index)
      copy[index].~Item();
    if (static_cast<void *>(copy) != shortCopy)
      tracegen_free(copy);
  }

  Item *copy = nullptr;
  size_t copied = 0;
  /// What a std::string holds with no heap needs none here.
  alignas(Item) unsigned char shortCopy[24];
};

/// A string member. A null one is empty, or absent if it is optional.
class String : public SafeView<StringView, char> {
public:
  String() {}
  String(const char *text)
      : SafeView(text ? StringView(text, strlen(text)) : StringView(), false),
        wasNull(text == nullptr) {}
  String(const char *text, size_t length)
      : SafeView(StringView(text, length), false) {}
  template <
      typename Given, typename = IfViewable<Given>,
      typename = std::enable_if_t<std::is_class<std::decay_t<Given>>::value>>
  String(Given &&text) : SafeView(text, IsTemporary<Given>::value) {}

  bool isNull() const { return wasNull; }

private:
  bool wasNull = false;
};

/// A list member.
template <typename Item>
class List : public SafeView<Span<Item>, Item> {
  using Base = SafeView<Span<Item>, Item>;

public:
  List() {}
  List(const Item *items, size_t length)
      : Base(Span<Item>(items, length), false) {}
  template <typename Given,
            typename = typename Base::template IfViewable<Given>>
  List(Given &&items) : Base(items, Base::template IsTemporary<Given>::value) {}
};

/// A struct whose members are not set. For `T{}`, GCC first clears all of its
/// bytes, which takes a quarter of a short line's time.
template <typename T>
inline T unset() {
  T value;
  return value;
}

/// A string argument, which outlasts its call and so is never copied.
class StringArgument {
public:
  StringArgument() = default;
  StringArgument(const char *text) : first(text) {}
  StringArgument(const char *text, size_t length)
      : first(text ? text : ""), count(length) {}
  template <typename Given,
            typename = std::enable_if_t<
                std::is_class<Given>::value &&
                std::is_convertible<const Given &, StringView>::value>>
  StringArgument(const Given &text) {
    StringView view = text;
    *this = StringArgument(view.data(), view.size());
  }

  bool isNull() const { return first == nullptr; }

  /// What `%s` prints or, given a precision, `%.*s`.
  StringView text(int precision = -1, bool isJava = false) const {
    const char *bytes = tracegen_or_null(first, precision);
    if (precision >= 0)
      return {bytes, tracegen_cut(bytes, count, precision, isJava)};
    return {bytes, count == SIZE_MAX ? strlen(bytes) : count};
  }

private:
  const char *first = nullptr;
  size_t count = SIZE_MAX;
};

} // namespace emit
} // namespace tracegen

#endif // TRACEGEN_EMIT_MEMBERS_H
