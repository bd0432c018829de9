// Counts and durations, by kind of event, subject and reason.

#ifndef VMTRACE_STATS_STATISTICS_H
#define VMTRACE_STATS_STATISTICS_H

#include "Stats/Distribution.h"
#include "Stats/Timeline.h"

#include "llvm/ADT/StringMap.h"

namespace tracegen {

/// Some events, of which some may have durations.
struct Group {
  uint64_t count = 0;
  /// In seconds.
  Distribution durations;

  bool isTimed() const { return durations.count() != 0; }
};

/// A name is empty if its table has no such column, or the events lack it.
struct NamedGroup {
  std::string_view subject;
  std::string_view reason;
  const Group *group = nullptr;
};

enum class Grouping { Subject, Reason, SubjectAndReason };
enum class Ranking { Count, TotalTime };

/// All the events of one kind.
class KindStatistics {
public:
  explicit KindStatistics(EventKind kind) : kind(kind), name(kind.name()) {}

  void add(const Event &event);

  /// Greatest first. Empty if no event has what `grouping` needs.
  std::vector<NamedGroup> ranked(Grouping grouping, Ranking ranking) const;

  EventKind kind;
  std::string name;
  Group all;
  /// In seconds.
  std::optional<double> firstTime;
  std::optional<double> lastTime;
  /// The highest of each, in bytes.
  std::optional<double> peakBefore;
  std::optional<double> peakAfter;
  std::optional<double> peakCapacity;
  /// Events with a duration or a size; those without a time go by their line.
  Timeline overTime;
  Timeline overLines;

private:
  using Groups = llvm::StringMap<Group>;
  using Entry = const Groups::value_type *;

  Groups subjects;
  Groups reasons;
  bool hasSubjects = false;
  bool hasReasons = false;
  std::map<std::pair<Entry, Entry>, Group> pairs;
};

class Statistics {
public:
  void add(const Event &event) {
    byKind.try_emplace(event.kind, event.kind).first->second.add(event);
  }

  /// Commonest first.
  std::vector<const KindStatistics *> kinds() const;

  const KindStatistics *find(EventKind kind) const;

  /// The names of the logs.
  std::vector<std::string> files;

private:
  std::map<EventKind, KindStatistics> byKind;
};

} // namespace tracegen

#endif // VMTRACE_STATS_STATISTICS_H
