// What PyPy, or any RPython VM, prints at exit with PYPYLOG=jit-summary:-.

include "Trace.td"

def PyPyJitSummary : Dialect<"pypy-jit-summary"> { let summary = "PyPy's PYPYLOG=jit-summary:-"; }

def Begin : Line<"[{ticks:%x}] {{jit-summary"> {
  let summary = "The summary opens, at this count of the processor's clock.";
  let startsWith = ["["];
  let examples = ["[1bf4a57bdd8] {jit-summary"];
}

def End : Line<"[{ticks:%x}] jit-summary}}"> {
  let summary = "The summary closes.";
  let examples = ["[1bf4a5a568f] jit-summary}"];
}

// Rows are named by a field, since most releases add some.
def Name : Token<"[A-Za-z][A-Za-z0-9 #:_()-]*">;
def CallsName : Enum<["calls"]> { let open = false; }

let inBlockOnly = true, varies = ["*"] in {
  def Phase : Line<"{pad -14}{name:Name}:{end}\t{count:%d}\t{seconds:%f}"> {
    let summary = "How often a phase of the JIT ran, and for how long.";
    let subject = "name";
    let duration = Seconds<["seconds"]>;
    let activity = "compilation";
    let plainIf = ["name=Running asm", "name=Blackhole"];
    let examples = ["Tracing:      \t42\t0.694150"];
  }

  def Total : Line<"TOTAL:      \t\t{seconds:%f}"> {
    let summary = "The whole run's time.";
    let examples = ["TOTAL:      \t\t1.620519"];
  }

  def Calls : Line<"  {name:CallsName}:         \t{count:%d}"> {
    let summary = "How many of the recorded operations were calls.";
    let examples = ["  calls:         \t1116"];
  }

  def Counter : Line<"{pad -17}{name:Name}:{end}\t{count:%d}"> {
    let summary = "A count of operations, guards, aborts, loops or bridges.";
    let examples = ["abort: bad loop: \t0"];
  }
}

def Summary : Block<(seq Begin:$begin, (many Phase):$phases, (opt Total):$total,
                         (many (any Calls, Counter, Phase)):$counters, End:$end)> {
  let summary = "The JIT's times and counters for one run.";
  // A counter with a time is a phase.
  let allow = ["ambiguous-choice"];
  let examples = ["[1bf4a57bdd8] {jit-summary\n"
                  "Tracing:      \t42\t0.694150\n"
                  "TOTAL:      \t\t1.620519\n"
                  "guards:          \t1940\n"
                  "[1bf4a5a568f] jit-summary}"];
}
