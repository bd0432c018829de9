// V8's --trace-gc, from GCTracer::Print. A process that runs out of memory
// prints its last few lines without the flag.

include "Trace.td"

def V8Gc : Dialect<"v8-gc"> {
  let summary = "V8's --trace-gc and --trace-gc-verbose";
  let versions = ["3.28", "4.5", "5.1", "5.8", "6.8", "10.2", "11.3", "12.4", "14.1"];
}

def Process : Fragment<"[{pid:%d}{since 4.5}:{isolate:%p}{opt}:{isolate_id:%d}{end}{end}] "> {
  let varies = ["pid"];
}

// Each isolate counts time from its own start.
defvar IsolateClock = "{pid}:{isolate} | pid";

//===----------------------------------------------------------------------===//
// Collections
//===----------------------------------------------------------------------===//

def CollectorWords : Token<"[A-Z][A-Za-z -]+">;
def Collector : Enum<["Scavenge", "Mark-sweep", "Mark-Compact", "Incremental Mark-Compact",
                      "Minor Mark-Compact", "Minor Mark-Sweep"]> {
  let others = CollectorWords;
}

def NoteText : Token<"[A-Za-z][^()]*">;
def Note : Fragment<"({_:NoteText})">;
def Notes : List<Note, " "> { let nonEmpty = true; }

def Mode : Fragment<
    "{opt reduce_memory} (reduce){end}"
    "{opt during_sweeping} ({since 14.1}during sweeping{else}interleaved{end}){end}"
    "{opt} {notes:Notes}{end}"> {
  // The notes are those that no flag has.
  let allow = ["ambiguous-choice"];
}

// Megabytes of objects and, in parentheses, of memory.
def Sizes : Fragment<
    "{size_before:%.1f} ({committed_before:%.1f}) -> {size_after:%.1f} ({committed_after:%.1f}) MB"
    "{since 12.4}, pooled: {since 14.1}{pooled:%.1f}{else}{pooled:%.0f}{end} MB{end}"> {
  let varies = ["*"];
}

// `external` is the time in the embedder's callbacks. 3.28 puts it first, if there is any.
def Times : Fragment<
    "{before 4.5}{opt}{external:%.0f} / {end}{pause:%.1f}"
    "{else}{before 5.1}{pause:%.1f} / {external:%.0f}"
    "{else}{before 11.3}{pause:%.1f} / {external:%.1f}"
    "{else}{pause:%.2f} / {external:%.2f}{end}{end}{end} ms"> {
  let varies = ["*"];
}

// The incremental marking that led up to the pause.
def Steps : Fragment<
    " (+ {steps_took:%.1f} ms in {steps_count:%d} steps since "
    "{opt}start of marking, biggest step {longest_step:%.1f} ms"
    "{opt}, walltime since start of marking {marking_walltime:%.0f} ms{end}"
    "{else}last GC{end})"> {
  let varies = ["*"];
}

// Mutator utilization: the share of time that full collections leave to the program.
def Utilization : Fragment<" (average mu = {average_mu:%.3f}, current mu = {current_mu:%.3f})"> {
  let varies = ["*"];
}

// From 5.8 until 10.2 only a blank parts the two reasons, so their spellings
// must be known. A spelling comes before any that it starts with.
def ReasonWords : Token<"[A-Za-z][A-Za-z0-9 _:/-]*">;
def Reason : Enum<[
    "allocation failure", "allocation limit", "background allocation failure", "context disposal",
    "counters extension", "debugger", "deserialize", "external finalize",
    "external memory pressure", "finalize incremental marking via stack guard",
    "finalize incremental marking via task", "full hash-table", "global allocation limit",
    "heap profiler", "idle task", "last resort gc", "last resort", "low memory notification",
    "make heap iterable", "measure memory", "memory pressure", "memory reducer", "runtime",
    "sampling profiler", "snapshot creator", "task", "testing", "unknown"]> {
  let others = ReasonWords;
}

def CollectorReason : Enum<[
    "GC in old space requested", "GC in old space forced by flags", "promotion limit reached",
    "scavenge might not succeed", "old generations exhausted",
    "incremental marking forced finalization", "Incremental marking forced finalization"]> {
  let open = false;
}

def Bracketed : Token<"[^\\]]+">;
def ReasonText : Token<"[A-Za-z][^;[]*">;

// Why a collection was due, and why it was not a scavenge.
def Reasons : Fragment<
    "{before 5.8}{opt} [{reason:Bracketed}]{opt} [{collector_reason:Bracketed}]{end}{end}."
    "{else}{before 10.2} {reason:Reason} {opt}{collector_reason:CollectorReason}{end}"
    "{else} {reason:ReasonText}; {opt}{collector_reason:ReasonText}{end}{end}{end}">;

// Before 5.8, an out-of-memory report leaves the process out.
def Collection : Line<
    "{since 4.5}{before 5.8}{opt}{Process}{end}{else}{Process}{end}{else}{Process}{end}"
    "{time:%8.0f} ms: {collector:Collector}{Mode} {Sizes}, {Times}"
    "{since 5.8}{before 14.1} {end}{end}{opt}{Steps}{end}"
    "{since 6.8}{Utilization}{opt} {remarks:Notes}{end}{end}{Reasons}"> {
  let summary = "A collection, or the pause that ends an incremental one.";
  let startsWith = ["["];
  let subject = "collector";
  let reason = "reason";
  let timestamp = Millis<["time"]>;
  let duration = Millis<["pause"]>;
  let stampedAfter = duration;
  let clockOf = IsolateClock;
  let stopsProgram = true;
  let sizeBefore = Megabytes<["size_before"]>;
  let sizeAfter = Megabytes<["size_after"]>;
  let capacity = Megabytes<["committed_after"]>;
  let examples = [
    "[19464:0x40a636d0]      393 ms: Scavenge 3.8 (5.0) -> 3.2 (5.0) MB, 1.64 / 0.00 ms  "
      "(average mu = 0.008, current mu = 0.008) allocation failure; ",
    "[11081:0x587f870]      959 ms: Mark-sweep 25.3 (56.0) -> 17.2 (49.0) MB, 32.3 / 0 ms "
      "(+ 29.7 ms in 82 steps since start of marking, biggest step 23.4 ms) "
      "[GC interrupt] [GC in old space requested]."];
}

def LastCollections : Line<"<--- Last few GCs --->"> {
  let summary = "The start of an out-of-memory report.";
  let repeatsEarlier = ["Collection"];
  let examples = ["<--- Last few GCs --->"];
}

include "GcVerbose.td"
