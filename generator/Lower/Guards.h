// Cheap tests that spare a generated parser ways that cannot match.

#ifndef TRACEGEN_LOWER_GUARDS_H
#define TRACEGEN_LOWER_GUARDS_H

#include "Lower/Lookahead.h"

#include <array>
#include <optional>
#include <string>

namespace tracegen {

/// What a canonical line must have next, to match from some step on.
struct Guard {
  std::string text;
  /// The byte after `text`.
  std::optional<Bytes> then;
  /// A line that has this cannot match the other way, so there is no choice.
  bool decides = false;
};

class Guards {
public:
  /// If `steps` are only the start of a line, anything may follow them.
  explicit Guards(Span<Step> steps);

  /// For going on at `first`, when `second` is the other way or 0.
  Guard between(size_t first, size_t second) const;

  const Bytes &firstBytes(size_t step) const { return outlooks[step][0]; }

  /// The bytes that the record's first line can end in, if they are few.
  std::optional<Bytes> lastBytes() const;

private:
  /// The bytes that can stand at each of the next few places.
  using Outlook = std::array<Bytes, 8>;

  Outlook outlookAt(size_t index, const Bytes &first) const;

  Span<Step> steps;
  std::vector<Outlook> outlooks;
};

} // namespace tracegen

#endif // TRACEGEN_LOWER_GUARDS_H
