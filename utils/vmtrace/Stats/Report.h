// Statistics as tables, for a terminal or a page.

#ifndef VMTRACE_STATS_REPORT_H
#define VMTRACE_STATS_REPORT_H

#include "Stats/Comparison.h"
#include "Support/Table.h"

namespace tracegen {

/// About one kind of event, or about them all.
struct Section {
  struct Figure {
    std::string label;
    std::string value;
    std::string note = {};
  };

  std::string title;
  std::vector<Figure> figures = {};
  std::vector<Table> tables = {};
  /// What to chart; null in a comparison.
  const KindStatistics *statistics = nullptr;
  /// What could not be counted.
  std::vector<std::string> remarks = {};
};

struct Report {
  std::string title;
  Section overview;
  Table kinds;
  /// Those that have most to say come first.
  std::vector<Section> sections = {};

  std::string render() const;
};

/// Each table of subjects or reasons has at most `top` rows.
Report summarise(const Statistics &statistics, size_t top);
Report summariseChanges(const Statistics &baseline, const Statistics &current,
                        size_t top);

Section summariseOverview(const Statistics &statistics, size_t top);

/// A sentence for each thing that could not be counted.
std::vector<std::string> describeGaps(const Statistics &statistics);

/// Their names, or how many they are.
std::string nameFiles(const Statistics &statistics);

/// A record may lack its subject, as an anonymous function does.
std::string displaySubject(std::string_view subject);

} // namespace tracegen

#endif // VMTRACE_STATS_REPORT_H
