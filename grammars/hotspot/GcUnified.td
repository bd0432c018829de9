// What -Xlog:gc* says about a collection, apart from its pauses. The general shapes come last, and
// take what the particular ones leave: so they allow "shadowed-record".

//===----------------------------------------------------------------------===//
// Sizes
//===----------------------------------------------------------------------===//

def Regions : GcLine<"{space:Word} regions: {regions_before:%u}->{regions_after:%u}"
                     "{opt}({target:%u}){end}"> {
  let summary = "How many of G1's regions a space had before and after a pause.";
  let subject = "space";
  let varies = ["*"];
  let examples = ["GC(0) Eden regions: 7->0(8)", "GC(0) Old regions: 0->1"];
}

def Subspace : Fragment<" {space:Word}: {SpaceChange}">;
def Subspaces : List<Subspace>;

let sizeBefore = Kilobytes<["before_kb"]>, sizeAfter = Kilobytes<["after_kb"]>,
    capacity = Kilobytes<["capacity_kb"]> in {
  def Metaspace : UnifiedLine<"{MaybeGcId}Metaspace: {SpaceChange}{parts:Subspaces}"> {
    let summary = "The size of the class metadata before and after a pause.";
    let startsWith = ["[", "GC("];
    let examples = [
      "GC(0) Metaspace: 3487K(4864K)->3487K(4864K) NonClass: 3187K(4352K)->3187K(4352K) "
      "Class: 299K(512K)->299K(512K)"
    ];
  }

  def Space : GcLine<"{space:Word}: {SpaceChange}{parts:Subspaces}"> {
    let summary = "The size of a generation before and after a pause.";
    let allow = ["shadowed-record"];
    let subject = "space";
    let examples = ["GC(0) ParOldGen: 0K->4090K(65536K)"];
  }
}

//===----------------------------------------------------------------------===//
// Threads
//===----------------------------------------------------------------------===//

def CpuTime : GcLine<"User={user_s:%.2f}s Sys={sys_s:%.2f}s Real={real_s:%.2f}s"> {
  let summary = "The processor time of a pause.";
  let varies = ["*"];
  let examples = ["GC(0) User=0.01s Sys=0.00s Real=0.04s"];
}

def WorkersWord : Closed<["workers", "Workers"]>;
def TaskName : Token<"[A-Za-z][A-Za-z ()./-]*">;

def Workers : GcLine<
    "Using {workers:%u} {opt}of {of:%u} {end}{noun:WorkersWord}{opt} of {available:%u}{end}"
    "{opt} for {task:TaskName}{else}{opt} to {action:Name}{end}{end}"> {
  let summary = "How many threads work on a task.";
  let subject = "task | action";
  let varies = ["*"];
  let examples = ["GC(0) Using 2 workers of 2 for evacuation", "GC(0) Using 1 workers"];
}

def StepTitle : Token<"[A-Za-z][A-Za-z0-9 /-]*">;

def WholeSpread : Spread<"%.0f", "%4.1f">;
def CoarseSpread : Spread<"%4.1f", "%4.1f">;
def FineSpread : Spread<"%4.2f", "%4.2f">;

def WorkerSpread : GcLine<
    "{depth:indent 2}{pad -title_width}{phase:StepTitle}{opt in_ms} (ms){end}{opt colon}:{end}"
    "{end} {opt}{opt is_count}{WholeSpread}{else}"
    "{since 21}{FineSpread}{else}{CoarseSpread}{end}{end}, "
    "Workers: {workers:%u}{else}skipped{end}"> {
  let summary = "How a time or a count of a G1 pause was spread over the workers, if any ran.";
  let allow = ["shadowed-record", "ambiguous-choice"];
  let subject = "phase";
  let varies = ["*"];
  let examples = [
    "GC(0)     Object Copy (ms):              Min: 1.53, Avg: 1.82, Max: 2.11, Diff: 0.58, "
    "Sum: 3.64, Workers: 2"
  ];
}

//===----------------------------------------------------------------------===//
// Phases
//===----------------------------------------------------------------------===//

// G1 up to JDK 15 repeats the uptimes of its marking.
def ConcurrentTitle : Fragment<
  "Concurrent {phase:Name}{notes:Notes}{opt} ({start_s:%.3f}s{opt}, {end_s:%.3f}s{end}){end}"> {
  // No note is spelt `infs`.
  let allow = ["ambiguous-choice"];
  let varies = ["*"];
}
def PhaseTitle : Fragment<"{opt}Phase {number:%u}: {end}{phase:Name}{notes:Notes}">;

let subject = "phase" in {
  let duration = Millis<["duration_ms"]>, stampedAfter = Millis<["duration_ms"]>,
      threadOf = "gc_id" in {
    def Concurrent : GcLine<"{ConcurrentTitle}{opt} {HeapChange}{end}{Millis3}">, HeapSizes {
      let summary = "Work beside the running program ended: a phase, or G1's whole cycle.";
      let activity = "collection";
      let nestsIn = ["Concurrent", "GenerationCollection", "Collection"];
      let examples = [
        "GC(15) Concurrent Mark From Roots 463.871ms",
        "GC(0) Concurrent cleanup 33M->33M(96M) 0.016ms"
      ];
    }

    def Subphase : GcLine<"{depth:indent 2}{phase:StepTitle}{notes:Notes}: "
                          "{since 21}{duration_ms:%.2f}{else}{duration_ms:%.1f}{end}ms"> {
      let summary = "A part of a G1 pause. Deeper ones are parts of the one above.";
      let nestsBy = "depth";
      let nestsIn = ["Pause"];
      let examples = ["GC(0)   Evacuate Collection Set: 37.9ms", "GC(0)   Other: 2.05ms"];
    }

    def Phase : GcLine<"{PhaseTitle}{Millis3}"> {
      let summary = "A phase of a pause ended.";
      let allow = ["shadowed-record"];
      let nestsIn = ["Phase", "Pause"];
      let examples = ["GC(7) Phase 1: Mark live objects 42.291ms", "GC(5) Summary Phase 0.006ms"];
    }
  }

  def ConcurrentStart : GcLine<"{ConcurrentTitle}"> {
    let summary = "Work beside the running program began, or was abandoned.";
    let allow = ["shadowed-record"];
    let endedBy = ["Concurrent"];
    let joinBy = "{gc_id} {phase}";
    let plainIf = ["phase=Mark Abort", "phase=Mark reset for overflow"];
    let examples = ["GC(15) Concurrent Mark (4.331s)", "GC(10) Concurrent Mark Cycle"];
  }

  def PhaseStart : GcLine<"{PhaseTitle}{opt heading}:{end}"> {
    let summary = "A phase, a table or a condition such as `To-space exhausted` began.";
    let allow = ["shadowed-record"];
    let examples = ["GC(7) Phase 3: Adjust pointers", "GC(2) y: Heap Statistics:"];
  }
}

//===----------------------------------------------------------------------===//
// Figures
//===----------------------------------------------------------------------===//

def Quantity : Fragment<"{value:%u}{opt}{unit:Unit}{end}"> { let varies = ["*"]; }
def Counter : Fragment<"{Quantity} {name:Word}">;
def CounterList : List<Counter, ", "> { let nonEmpty = true; }

def TableCleaning : GcLine<
    "Cleaned string and symbol table, strings: {strings:%u} processed, {strings_removed:%u} "
    "removed, symbols: {symbols:%u} processed, {symbols_removed:%u} removed"> {
  let summary = "Dead strings and symbols were dropped.";
  let varies = ["*"];
  let examples = [
    "GC(7) Cleaned string and symbol table, strings: 1404 processed, 0 removed, "
    "symbols: 16497 processed, 0 removed"
  ];
}

let subject = "name" in {
  def Figure : GcLine<"{name:Name}: {Quantity}{opt}({percent:%.0f}%){end}{notes:Notes}"> {
    let summary = "One named number.";
    let allow = ["shadowed-record"];
    let varies = ["percent"];
    let examples = [
      "GC(0) Min Capacity: 8M(8%)", "GC(0) Y: Using tenuring threshold: 1 (Computed)"
    ];
  }

  def Counters : GcLine<"{name:Name}: {opt}{status:Word}, {end}{counters:CounterList}"> {
    let summary = "Several named numbers about one thing.";
    let examples = ["GC(0) Weak: 7 encountered, 2 discovered, 0 enqueued"];
  }
}
