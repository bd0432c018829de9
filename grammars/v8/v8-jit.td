// What V8 prints as it optimizes, deoptimizes and replaces code on the stack.

include "Trace.td"

def V8Jit : Dialect<"v8-jit"> {
  let summary = "V8's --trace-opt, --trace-deopt and --trace-osr";
  // V8's own numbers. A change is filed under the first of these that has it.
  let versions = [
    "3.1", "3.2.6",
    "3.28",  // node 0.12
    "4.1",
    "4.5",   // node 4
    "5.1",   // node 6
    "5.6",
    "6.2",   // node 8
    "6.8",   // node 10
    "7.8",   // node 12
    "8.6",   // node 15
    "9.4",   // node 16
    "10.2",  // node 18
    "11.3",  // node 20
    "12.4",  // node 22
    "13.6",  // node 24
    "14.6"   // node 26
  ];
}

include "JitValues.td"
include "JitOptimization.td"
include "JitInputFrames.td"
include "JitOutputFrames.td"
include "JitDeopt.td"
include "JitInvalidation.td"
include "JitOsr.td"
