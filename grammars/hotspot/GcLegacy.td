// What JDK 8 and before say about a collection, apart from its pauses.

//===----------------------------------------------------------------------===//
// Concurrent work
//===----------------------------------------------------------------------===//

def ConcurrentCollector : Closed<["GC ", "CMS-"]>;

// JDK 6 spells the unit otherwise, or leaves it out.
def OldEnding : Closed<[" sec]", "]"]>;

let subject = "phase" in {
  def G1Concurrent : LegacyLine<
      "[GC concurrent-{phase:Word}-end, {duration_s:%.7f}{opt}{ending:OldEnding}{else} secs]{end}"> {
    let summary = "A phase of G1 that runs beside the program ended.";
    let duration = Seconds<["duration_s"]>;
    let stampedAfter = duration;
    let examples = ["2.390: [GC concurrent-mark-end, 0.0876320 secs]"];
  }

  def CmsConcurrent : LegacyLine<
      "[CMS-concurrent-{phase:Word}: {active_s:%.3f}/{duration_s:%.3f} secs]{opt}{Times}{end}"> {
    let summary = "A phase of CMS that runs beside the program ended.";
    let duration = Seconds<["duration_s"]>;
    let stampedAfter = duration;
    let varies = ["*"];
    let examples = ["3.120: [CMS-concurrent-sweep: 0.020/0.031 secs]"];
  }

  def ConcurrentEvent : LegacyLine<
      "[{collector:ConcurrentCollector}concurrent-{opt started}{phase:Word}-start"
      "{else}{phase:Word}{end}]"> {
    let summary = "A phase that runs beside the program began, or was abandoned.";
    // No phase ends in `-start`.
    let allow = ["ambiguous-choice"];
    let examples = ["2.302: [GC concurrent-mark-start]", "2.350: [GC concurrent-mark-abort]"];
  }

  def LegacyConcurrent : LegacyLine<"[{ConcurrentTitle}{opt} {HeapChange}{end}{BracketedMillis}">,
                         HeapSizes {
    let summary = "Work of Shenandoah on JDK 8 beside the running program ended.";
    let duration = Millis<["duration_ms"]>;
    let stampedAfter = duration;
    let activity = "collection";
    let examples = ["3.344: [Concurrent cleanup 1613M->1361M(1636M), 0.092 ms]"];
  }

  def LegacyConcurrentStart : LegacyLine<"[{ConcurrentTitle}, start]"> {
    let summary = "Work of Shenandoah on JDK 8 beside the running program began.";
    let endedBy = ["LegacyConcurrent"];
    let joinBy = "phase";
    let examples = ["2.472: [Concurrent marking (process weakrefs), start]"];
  }
}

//===----------------------------------------------------------------------===//
// The details of a G1 pause
//===----------------------------------------------------------------------===//

// These follow their pause, with no stamps, three blanks deeper for each level.
class Detail<string message> : Line<message> {
  let before = "9";
  let prefixed = false;
  let startsWith = [" ["];
  let varies = ["*"];
}

def Inset : Fragment<"{pad inset}[{end}">;

// Times have one decimal and counts none.
def TimeSpread : Spread<"%.1f", "%.1f">;
def CountSpread : Spread<"%.0f", "%.1f">;

// Early JDK 7, and a lone worker, give each worker's value instead.
def WorkerTime : Fragment<"  {_:%.1f}">;
def WorkerTimeList : List<WorkerTime> { let nonEmpty = true; }
def WorkerCount : Fragment<" {_:%u}">;
def WorkerCountList : List<WorkerCount> { let nonEmpty = true; }
def Counted : Closed<["Processed Buffers", "Termination Attempts"]>;

let subject = "phase" in {
  def G1Phase : Detail<
      "{Inset}{phase:Name}: {duration_ms:%.1f} ms{opt}, GC Workers: {workers:%u}{end}]"> {
    let summary = "A part of a G1 pause.";
    let duration = Millis<["duration_ms"]>;
    let nestsBy = "inset";
    let examples = ["   [Parallel Time: 31.7 ms, GC Workers: 2]", "      [Ref Proc: 6.2 ms]"];
  }

  def WorkerTimes : Detail<
      "{Inset}{phase:Name} (ms):{opt} {TimeSpread}]{else}{each:WorkerTimeList}{opt closed}]{end}"
      "{end}"> {
    let summary = "The milliseconds that G1's workers spent on a part of a pause.";
    let examples = [
      "      [Object Copy (ms): Min: 2.0, Avg: 12.5, Max: 23.0, Diff: 21.1, Sum: 25.0]",
      "      [Scan RS (ms):  0.4  1.2"
    ];
  }

  def WorkerCounts : Detail<
      "{Inset}{phase:Counted}{opt}: {CountSpread}]{else}{opt}:  {count:%u}]"
      "{else} :{each:WorkerCountList}{end}{end}"> {
    let summary = "How much of something G1's workers did in a pause.";
    let examples = ["         [Processed Buffers: Min: 0, Avg: 0.5, Max: 1, Diff: 1, Sum: 1]"];
  }
}

def WorkerSummary : Detail<
    "       {opt}   Sum: {sum:%.0f}, Avg: {avg:%.0f}, Min: {min:%.0f}, Max: {max:%.0f}, "
    "Diff: {diff:%.0f}{else}Avg: {avg:%5.1f}, Min: {min:%5.1f}, Max: {max:%5.1f}, "
    "Diff: {diff:%5.1f}{end}]"> {
  let summary = "The spread of the workers' values on the line above.";
  let midLine = false;
  let examples = ["       Avg:   0.8, Min:   0.4, Max:   1.2, Diff:   0.8]"];
}

def Size : Fragment<"{value:%.1f}{unit:Unit}"> { let varies = ["*", "unit"]; }

def G1Heap : Detail<
    "   [Eden: {eden_before:Size}({eden_capacity_before:Size})->{eden_after:Size}"
    "({eden_capacity:Size}) Survivors: {survivors_before:Size}->{survivors_after:Size} "
    "Heap: {heap_before:Size}({heap_capacity_before:Size})->{heap_after:Size}"
    "({heap_capacity:Size})]{opt}{metadata:Step}{end}"> {
  let summary = "The sizes of G1's spaces before and after a pause.";
  let sizeBefore = WithUnit<"heap_before.value", "heap_before.unit">;
  let sizeAfter = WithUnit<"heap_after.value", "heap_after.unit">;
  let capacity = WithUnit<"heap_capacity.value", "heap_capacity.unit">;
  let addsTo = ["Pause"];
  let examples = [
    "   [Eden: 7168.0K(7168.0K)->0.0B(7168.0K) Survivors: 0.0B->1024.0K "
    "Heap: 11074.3K(98304.0K)->5674.8K(98304.0K)]"
  ];
}

def G1CpuTime : Detail<"{Times}"> {
  let summary = "The processor time of a G1 pause.";
  let midLine = false;
  let examples = [" [Times: user=0.00 sys=0.00, real=0.03 secs] "];
}

// -XX:+PrintAdaptiveSizePolicy.
def Clause : Token<"[^,:]+">;
def InputUnit : Closed<["ms", "bytes", "regions", "%"]>;
def Input : Fragment<
  ", {name:Clause}: {opt}{count:%u}{else}{amount:%.2f}{end}{opt} {unit:InputUnit}{end}"
  "{opt} ({percent:%.2f} %){end}"> {
  let varies = ["*"];
}
def Inputs : List<Input>;

def G1Ergonomics : Detail<
    " {uptime:%.3f}: [G1Ergonomics ({topic:Name}) {action:Clause}{opt}, reason: {reason:Clause}"
    "{end}{inputs:Inputs}{opt}, source: {source:Name}{end}]"> {
  let summary = "A decision of G1's, and the numbers behind it.";
  // No input is named `reason` or `source`.
  let allow = ["ambiguous-choice"];
  let startsWith = [" "];
  let subject = "action";
  let reason = "reason";
  let timestamp = Seconds<["uptime"]>;
  let examples = [
    " 1.250: [G1Ergonomics (Heap Sizing) shrink the heap, requested shrinking amount: 4096 bytes]"
  ];
}
