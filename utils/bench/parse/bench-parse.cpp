// Times the parsers on the logs in a folder. Each result's label is its
// checksum.

#include "parse/Contenders.h"

#include <benchmark/benchmark.h>

#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

using namespace bench;

using Parser = Checksum (*)(Format, std::string_view);

static void measure(benchmark::State &state, Parser parser, Format format,
                    const std::string &path) {
  static std::map<std::string, std::string> logs;
  std::string &log = logs[path];
  if (log.empty()) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    log = std::move(bytes).str();
  }
  if (!log.ends_with('\n'))
    return state.SkipWithError((path + " is missing or cut short").c_str());

  Checksum sum;
  for ([[maybe_unused]] auto iteration : state)
    sum = parser(format, log);
  if (sum.unreadLines != 0)
    return state.SkipWithError(
        (std::to_string(sum.unreadLines) + " lines were not read").c_str());
  state.SetBytesProcessed(state.iterations() *
                          static_cast<int64_t>(log.size()));
  state.SetLabel(std::to_string(sum.hash));
}

int main(int argc, char **argv) {
  benchmark::Initialize(&argc, argv);
  if (argc != 2) {
    std::cerr << "usage: bench-parse [--benchmark_filter=REGEX] FOLDER\n";
    return 2;
  }

  auto compare = [&](const std::string &log, Format format) {
    auto enter = [&](const std::string &name, const char *contender,
                     Parser parser) {
      benchmark::RegisterBenchmark((name + '/' + contender).c_str(), measure,
                                   parser, format,
                                   std::string(argv[1]) + '/' + name + ".log")
          ->Unit(benchmark::kMillisecond);
    };
    enter(log, "tracegen", parseWithTracegen);
    enter(log, "PCRE2-JIT", parseWithPcre2);
    enter(log, "re2c", parseWithRe2c);
    enter(log, "PEGTL", parseWithPegtl);
    enter(log + "-collapsed", "tracegen", parseWithTracegen);
    enter(log + "-collapsed", "PCRE2-JIT", parseWithPcre2);
  };
  compare("mark-compact", Format::MarkCompact);
  compare("v8-2014", Format::V8Jit);
  compare("truffle-2015", Format::Truffle);
  benchmark::RunSpecifiedBenchmarks();
}
