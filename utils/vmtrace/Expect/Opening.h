// What the start of a record's line looks like, whatever became of the rest.

#ifndef VMTRACE_EXPECT_OPENING_H
#define VMTRACE_EXPECT_OPENING_H

#include "tracegen/Descriptor.h"

#include <set>
#include <string>

namespace tracegen {

class Openings {
public:
  explicit Openings(const DialectInfo &dialect);

  /// Returns regular expressions for a line whose blanks were collapsed. One of
  /// them matches if it begins as the record does, in some version.
  std::set<std::string> of(const RecordInfo &record) const;

private:
  /// Those that would be so many lines' openings that they are a prefix.
  std::set<std::string> prefixes;
};

} // namespace tracegen

#endif // VMTRACE_EXPECT_OPENING_H
