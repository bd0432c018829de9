// Follows each function of a source file, to find the lines that it prints.

#ifndef TRACEGEN_DRAFT_SOURCE_STATEMENTS_H
#define TRACEGEN_DRAFT_SOURCE_STATEMENTS_H

#include "Draft/Source/Calls.h"

#include <map>

namespace tracegen::draft {

struct Printing {
  std::vector<Pieces> lines;
  /// Each call that could not be followed: its line, and why.
  std::multimap<unsigned, std::string> obstacles;
  /// Other functions that are given a format, with the first line that does.
  std::map<std::string, unsigned> suspects;
};

/// Of two callees with one name, the first counts.
Printing findPrinting(Lexemes file, const std::vector<Callee> &callees);

} // namespace tracegen::draft

#endif // TRACEGEN_DRAFT_SOURCE_STATEMENTS_H
