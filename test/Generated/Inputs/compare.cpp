// Holds each record of random.td to the laws, on the lines of NAME.log.

#include "Laws.h"
#include "random.h"

#include <fstream>
#include <iostream>
#include <sstream>

using namespace tracegen;

int main() {
  size_t agreeing = 0;
  size_t matched = 0;
  for (const RecordInfo &record : random_lines::dialect.records) {
    std::ostringstream log;
    log << std::ifstream(std::string(record.name) + ".log").rdbuf();
    // Alone, so that no other record takes its lines.
    DialectInfo alone = random_lines::dialect;
    alone.records = {&record, 1};
    ReaderOptions options{{&alone}};
    if (std::string problem = Laws(options).findBroken(log.str());
        !problem.empty()) {
      std::cout << record.name << ": " << problem << '\n';
      continue;
    }
    ++agreeing;
    std::string text = log.str();
    Reader reader(text, options);
    while (const Record *found = reader.next())
      matched += found->info == &record;
  }
  std::cout << agreeing << " records agree, on " << matched
            << " lines that match\n";
}
