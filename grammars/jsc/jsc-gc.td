// What JavaScriptCore's collector prints under the option logGC.

include "Trace.td"

def JscGc : Dialect<"jsc-gc"> {
  let summary = "JavaScriptCore's --logGC=1, as in jsc, Safari and Bun";
}

// Each worker has a heap of its own.
class HeapLine<string text> : Line<"[GC<{heap:%p}>: " # text # "]"> {
  let startsWith = ["[GC<"];
  let clockOf = "heap";
  let varies = ["*"];
}

//===----------------------------------------------------------------------===//
// The steps of marking, which a pause lists as it takes them
//===----------------------------------------------------------------------===//

def MarkerName : Token<"[A-Z][A-Za-z0-9]*">;
def Marker : Fragment<"{name:MarkerName}:{visited_kb:%u}"> { let varies = ["*"]; }
def Markers : List<Marker, " "> { let nonEmpty = true; }

// Each constraint is a few letters. The one that merges mark stacks adds their size.
def ConstraintNames : Token<"[A-Za-z<>]*">;

let varies = ["*"] in {
  def Progress : Fragment<
    "v={visited_kb:%u}kb ({markers:Markers}) o={opaque_roots:%u} b={barriers:%u} ">;
  def Constraints : Fragment<
    "i#{iteration:%u}:{before_merge:ConstraintNames}"
    "{opt}({merged:%u}){after_merge:ConstraintNames}{end} ">;
  def Stacks : Fragment<"{collector:%u}+{mutator:%u} ">;
  def Pacing : Fragment<
    "a={allocated_kb:%u}kb hf={headroom_fullness:%.3f} mu={mutator_utilization:%.3f} ">;
  def Headroom : Fragment<"ca={allocated_kb:%f}kb h={headroom_kb:%f}kb ">;
  def TargetPause : Fragment<"tp={target_ms:%f}ms ">;
}

def Step : OneOf<[Progress, Constraints, Stacks, Pacing, Headroom, TargetPause]>;
def Steps : List<Step>;

//===----------------------------------------------------------------------===//
// Records
//===----------------------------------------------------------------------===//

// Whether the mutator, which is the program's thread, or the collector's thread does the work.
def Conductor : Enum<["M", "C"]> { let open = false; }
def Scope : Enum<["Eden", "Full"]> { let open = false; }

def Pause : HeapLine<
    "{opt}START {conductor:Conductor} {capacity_kb:%u}kb => {scope:Scope}Collection, "
    "{else}{conductor:Conductor} {end}{steps:Steps}{opt}=> {live_kb:%u}kb, {end}"
    "p={pause_ms:%f}ms (max {max_pause_ms:%f}){opt}, cycle {cycle_ms:%f}ms END{else}...{end}"> {
  let summary = "The program was stopped. A cycle's first pause has its `scope`, and its last has "
                "`live_kb` and `cycle_ms`.";
  let subject = "scope";
  let duration = Millis<["pause_ms"]>;
  let stopsProgram = true;
  let sizeAfter = Kilobytes<["live_kb"]>;
  let capacity = Kilobytes<["capacity_kb"]>;
  let varies = ["*", "conductor"];
  let examples = [
    "[GC<0x7f49cd0000c0>: START M 3556kb => FullCollection, a=0kb hf=0.000 mu=0.600 "
    "v=0kb (C:0 M:0 P1:0) o=0 b=2 i#1:N<CsMsrShDMsm(0)> 512+0 p=0.945871ms (max 1.231936)...]",
    "[GC<0x7f49cd0000c0>: M a=135kb hf=0.256 mu=0.446 v=2173kb (C:1863 M:0 P1:310) o=1 b=0 "
    "i#6:P<Msm(0)CsSh> => 2314kb, p=0.336881ms (max 1.231936), cycle 1.844884ms END]"
  ];
}

def FullSweep : Fragment<
  "Full sweep: {capacity_before_kb:%u}kb => {capacity_kb:%u}kb, {sweep_ms:%f}ms"> {
  let varies = ["*"];
}

def Sweep : HeapLine<"{FullSweep}"> {
  let summary = "Every block was swept at once, because the program asked for a collection.";
  let duration = Millis<["sweep_ms"]>;
  let capacity = Kilobytes<["capacity_kb"]>;
  let examples = ["[GC<0x7f64bb4000c0>: Full sweep: 27999kb => 10799kb, 5.256000ms]"];
}

// Shutting down counts its stages.
def TaskName : Enum<["starting", "finalize", "shutdown 12345"]> { let open = false; }

def Task : HeapLine<"{task:TaskName} {opt}{FullSweep}{end}{duration_ms:%f}ms"> {
  let summary = "The heap was set up or torn down, or a cycle's finalizers ran.";
  let subject = "task";
  let duration = Millis<["duration_ms"]>;
  let examples = ["[GC<0x7f49cd0000c0>: finalize 0.008195ms]"];
}

def Request : Line<
    "Requesting GC because bytes allocated this cycle: {allocated_bytes:%u} exceed "
    "{opt}Options::gcMaxHeapSize(): {max_heap_bytes:%u}{else}bytes allowed: {allowed_bytes:%u}"
    "{opt critical} (critical){end}{opt} normal bytes: {normal_bytes:%u} "
    "oversized bytes: {oversized_bytes:%u} last oversized: {last_oversized_bytes:%u}{end}{end}"> {
  let summary = "The program has allocated enough for a cycle to start.";
  let varies = ["*"];
  let examples = [
    "Requesting GC because bytes allocated this cycle: 4010763 exceed "
    "Options::gcMaxHeapSize(): 4000000"
  ];
}

def CycleEnd : Line<"GC END!"> {
  let summary = "A cycle is over.";
  let midLine = false;
  let examples = ["GC END!"];
}
