// Counts and durations, by kind of event, subject and reason.

#ifndef VMTRACE_STATS_STATISTICS_H
#define VMTRACE_STATS_STATISTICS_H

#include "Events/Gaps.h"
#include "Events/Operand.h"
#include "Stats/Overview.h"
#include "Stats/Timeline.h"

#include <set>

namespace tracegen {

/// A name is empty if its table has no such column, or the events lack it.
struct NamedGroup {
  std::string_view subject;
  std::string_view reason;
  const Group *group = nullptr;
};

/// The values of `Chosen`, which is `--by`, stand where subjects do.
enum class Grouping { Subject, Reason, SubjectAndReason, Chosen };
enum class Ranking { Count, TotalTime };

/// All the events of one kind.
class KindStatistics {
public:
  explicit KindStatistics(EventKind kind) : kind(kind), name(kind.name()) {}

  void add(const Event &event, const std::optional<std::string> &chosenValue);

  /// Greatest first. Empty if no event has what `grouping` needs.
  std::vector<NamedGroup> ranked(Grouping grouping, Ranking ranking) const;

  /// Whether the durations in one of its groups can be added up. Those of
  /// tables that may overlap cannot, though each subject has its own.
  bool hasTotal(const Group &group) const { return !mixed.contains(&group); }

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
  using Groups = NameMap<Group>;
  using Entry = const Groups::Entry *;

  void noteTable(const Group &group, const Event &event);

  Groups subjects;
  Groups reasons;
  Groups chosen;
  bool hasSubjects = false;
  bool hasReasons = false;
  bool hasChosen = false;
  std::map<std::pair<Entry, Entry>, Group> pairs;
  /// The table that a group's events come from, and the groups with several.
  std::map<const Group *, std::string> tables;
  std::set<const Group *> mixed;
};

class Statistics {
public:
  explicit Statistics(const Operand *by) : by(by) {}

  void add(const LoggedEvent &logged, EventKind kind);

  /// Commonest first.
  std::vector<const KindStatistics *> kinds() const;

  const KindStatistics *find(EventKind kind) const;

  /// What `--by` names, or null.
  const Operand *by;
  /// The names of the logs.
  std::vector<std::string> files;
  Overview overview;
  Gaps gaps;

private:
  std::map<EventKind, KindStatistics> byKind;
};

} // namespace tracegen

#endif // VMTRACE_STATS_STATISTICS_H
