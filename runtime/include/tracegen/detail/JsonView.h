// Looks into JSON that is not a record, for the tools.

#ifndef TRACEGEN_DETAIL_JSONVIEW_H
#define TRACEGEN_DETAIL_JSONVIEW_H

#include "tracegen/Values.h"

#include <functional>
#include <memory>
#include <string_view>

namespace tracegen {

/// Reads a value only when asked for it. All that it returns is valid until the
/// next `read`. Asked for what a value is not, it returns nothing.
class JsonView {
public:
  /// A value as it is spelt. A default one stands for "absent".
  struct Value {
    std::string_view text;

    explicit operator bool() const { return !text.empty(); }
  };

  struct Member {
    std::string_view key;
    Value value;
  };

  /// An object with more is not read.
  static constexpr size_t maxMembers = 4096;

  JsonView();
  ~JsonView();

  /// `text` has no blanks around it.
  Value read(std::string_view text);

  Span<Member> members(Value object);
  Optional<std::string_view> string(Value value);

  /// Whether it is an array, and `accept` takes each of its elements.
  bool allElements(Value array, const std::function<bool(Value)> &accept);

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace tracegen

#endif // TRACEGEN_DETAIL_JSONVIEW_H
