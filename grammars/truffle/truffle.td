// Truffle's compilation trace, from 2015's `[truffle]` lines to today's `[engine]` lines.

include "Trace.td"

// Versions are named for about when a layout appeared:
//   2015     `[truffle]`, long keys, and a blank after every value
//   2017     adds CodeAddress, and guest frames in transfers
//   2020     `[engine]`; every event tells the target's profile
//   2021     short keys
//   2021.10  a fixed format for each event, with the target's id and a time stamp
//   2022     adds Addr, and pads the queue's column
//   2024     UTC instead of Timestamp, and wider padding
def Truffle : Dialect<"truffle"> {
  let summary = "GraalVM Truffle's --engine.TraceCompilation, TraceInlining, "
                "TraceTransferToInterpreter and TraceAssumptions";
  let versions = ["2015", "2017", "2020", "2021", "2021.10", "2022", "2024"];
  let printf = Java;
}

include "Columns.td"
include "Compilation.td"
include "Inlining.td"
include "Stacks.td"
include "Statistics.td"

def RedirectNotice : Line<
    "[To redirect Truffle log output to a file use one of the following options:\n"
    "* '--log.file=<path>' if the option is passed using a guest language launcher.\n"
    "* '-Dpolyglot.log.file=<path>' if the option is passed using the host Java launcher.\n"
    "* Configure logging using the polyglot embedding API.]"> {
  let summary = "The hint that precedes the first event when no log file is set.";
  let since = "2020";
  let startsWith = ["[To redirect"];
  let examples = [
    "[To redirect Truffle log output to a file use one of the following options:\n"
    "* '--log.file=<path>' if the option is passed using a guest language launcher.\n"
    "* '-Dpolyglot.log.file=<path>' if the option is passed using the host Java launcher.\n"
    "* Configure logging using the polyglot embedding API.]"];
}
