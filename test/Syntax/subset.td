// Every construct of the subset. The examples check the formats that result.
// RUN: trace-tblgen -check %s

include "Trace.td"
include "Trace.td"

#define WITH_SECOND /* a /* nested */ comment */

defvar allVersions = ["1"] # ["2",];

def Toy : Dialect<"toy"> { let versions = allVersions; }

class Tagged { string tag = ?; }

class Counter<string word, int number = 0x2, string open = "[" # word>
    : Line<open # " " # number # "] " "{count:%d}">, Tagged {
  defvar tail = "] 7";
  let tag = word;
  let summary = format;
  let examples = [open # " " # number # tail];
}

let loose = false, varies = []<string> in
def First : Counter<"it\'s \"first\"", -1> {
  let duration = Millis<["count"]>;
}

#ifdef WITH_SECOND
let inBlockOnly = true in {
  def Second : Counter<"second">;
}
#else
  This is never read, so lib/*.td opens no comment. But the next line does.
  /*
#endif
  */
#endif

def Both : Block<(seq First:$first, (many Second):$rest)> {
  let summary = "Two counters.";
  let examples = ["[it's \"first\" -1] 1\n[second 2] 2"];
}
