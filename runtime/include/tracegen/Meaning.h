// What a grammar says that a record means, and how records make events.

#ifndef TRACEGEN_MEANING_H
#define TRACEGEN_MEANING_H

#include "tracegen/Values.h"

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

/// What an event is to someone who asks how the program fared.
enum class Activity : uint8_t {
  None,
  /// Its sizes are those of the whole heap.
  Collection,
  /// One thread waited, while the others ran.
  Stall,
  Compilation,
  Deoptimization,
};

/// As grammars spell them, in the order of the enumerators.
inline constexpr std::string_view activityNames[] = {
    "", "collection", "stall", "compilation", "deoptimization"};

/// Ways to make a name from a record's fields. Each is a path, or text with
/// paths in braces: `{holder}::{name}`. The first that is not empty counts.
using NameChoices = Span<std::string_view>;

/// Records of the same dialect.
using RecordNames = Span<std::string_view>;

/// Each member is the `let` of the same name; see docs/events.md. Of several
/// measures, the first that is present counts.
struct Meaning {
  NameChoices subject = {};
  NameChoices reason = {};
  Span<Measure> timestamp = {};
  Span<Measure> duration = {};
  Span<Measure> sizeBefore = {};
  Span<Measure> sizeAfter = {};
  Span<Measure> capacity = {};

  Activity activity = Activity::None;
  bool stopsProgram = false;
  /// Every one counts: a stop, a stretch of running, a stop, and so on.
  Span<Measure> stopsAndRuns = {};
  /// Each is `path=value`.
  Span<std::string_view> plainIf = {};

  Span<Measure> stampedAfter = {};
  Span<Measure> startsAfter = {};
  NameChoices clockOf = {};
  bool startsRun = false;
  RecordNames repeatsEarlier = {};

  RecordNames endedBy = {};
  RecordNames addsTo = {};
  NameChoices joinBy = {};

  std::string_view outlineOf = {};
  std::string_view pieceOf = {};
  Span<std::string_view> opensWith = {};
  Span<std::string_view> neverOpensWith = {};
  Span<std::string_view> closesWith = {};

  RecordNames nestsIn = {};
  NameChoices threadOf = {};
  std::string_view startOrder = {};
  std::string_view nestsBy = {};
  bool mayOverlap = false;
};

} // namespace tracegen

#endif // TRACEGEN_MEANING_H
