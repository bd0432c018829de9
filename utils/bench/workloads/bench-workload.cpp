// Writes a synthetic log of at least a given size.

#include "workloads/Events.h"
#include "workloads/Log.h"

#include <map>

using namespace bench;

static std::string drawMarkCompact(Random &random) {
  char line[maxLine];
  MarkCompactEvent::draw(random).format(line);
  return line;
}

/// What a program might print between a VM's lines.
static std::string drawProse(Random &random) {
  static const char *const words[] = {
      "the",    "request", "was",     "sent",  "to",      "a",     "worker",
      "and",    "took",    "longer",  "than",  "usual,",  "so",    "we",
      "retry",  "(again)", "Loading", "cache", "from",    "disk:", "done.",
      "[note]", "user's",  "session", "of",    "timeout", "in",    "queue"};
  std::string line = random.pick(words);
  for (int count = 4 + random.below(20); count > 0; --count) {
    line += ' ';
    line += random.chance(1, 12) ? std::to_string(random.count(100000))
                                 : random.pick(words);
  }
  return line + '\n';
}

int main(int argc, char **argv) {
  const std::map<std::string_view, std::string (*)(Random &)> kinds = {
      {"mark-compact", drawMarkCompact},
      {"v8-2014", drawV8Of2014},
      {"truffle-2015", drawTruffle},
      {"node-4", drawNode4},
      {"prose", drawProse}};
  if (argc != 3 || !kinds.contains(argv[1])) {
    std::fputs("usage: bench-workload "
               "mark-compact|v8-2014|truffle-2015|node-4|prose BYTES\n",
               stderr);
    return 2;
  }

  Random random;
  auto draw = kinds.at(argv[1]);
  for (long left = std::atol(argv[2]); left > 0;) {
    std::string event = draw(random);
    left -= static_cast<long>(event.size());
    std::fputs(event.c_str(), stdout);
  }
  return std::fflush(stdout) != 0 || std::ferror(stdout) != 0;
}
