// What a record says about the VM: its subject, its times and its sizes.

#ifndef TRACEGEN_MEANING_H
#define TRACEGEN_MEANING_H

#include "tracegen/Values.h"

#include <cstdint>
#include <string_view>

namespace tracegen {

/// One way to read a time, in seconds, or a size, in bytes.
///
/// A path is field names joined by dots; a name may itself hold dots. It goes
/// through a OneOf into the held alternative, and through a list into its
/// first element. A duration or a size adds up all the elements.
struct Measure {
  enum class Kind : uint8_t {
    Scaled,    ///< The sum of those `paths` that are present, times `scale`.
    UnitField, ///< `paths[0]` in the unit that `paths[1]` names: `K`, `ms`…
    Date,      ///< `paths[0]` is an ISO 8601 date and time.
  };
  Kind kind = Kind::Scaled;
  Span<std::string_view> paths = {};
  double scale = 1;
  /// It is a term of the same sum as the one before it.
  bool addsToPrevious = false;
};

/// What a record says. In each list, the first entry that is present counts.
struct Meaning {
  /// Each is a path, or text with paths in braces: `{holder}::{name}`.
  Span<std::string_view> subject = {};
  Span<std::string_view> reason = {};
  Span<Measure> timestamp = {};
  Span<Measure> duration = {};
  Span<Measure> sizeBefore = {};
  Span<Measure> sizeAfter = {};
  Span<Measure> capacity = {};
};

} // namespace tracegen

#endif // TRACEGEN_MEANING_H
