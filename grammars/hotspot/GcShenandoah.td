// Shenandoah's decisions and statistics. Its pauses and phases are those of every collector.

//===----------------------------------------------------------------------===//
// Decisions
//===----------------------------------------------------------------------===//

def Trigger : TaggedLine<"Trigger{notes:Notes}: {reason:%s}"> {
  let summary = "Why Shenandoah starts a cycle.";
  let reason = "reason";
  let varies = ["tags_width", "reason"];
  let examples = ["[0.310s][info][gc] Trigger: Handle Allocation Failure"];
}

def Cancellation : UnifiedLine<"{MaybeGcId}Cancelling GC: {reason:%s}"> {
  let summary = "Shenandoah abandoned its concurrent cycle.";
  let reason = "reason";
  let examples = ["GC(19) Cancelling GC: Upgrade To Full GC"];
}

def AllocationFailure : TaggedLine<"Failed to allocate {kind:Name}, {Quantity}"> {
  let summary = "Shenandoah had no room for an object or a thread's buffer.";
  let subject = "kind";
  let examples = ["[0.912s][info][gc] Failed to allocate TLAB, 24776B"];
}

def Amount : Fragment<"{value:%u}{unit:Unit}"> { let varies = ["*"]; }
def Reserve : Fragment<
  " {name:Name}: {free:Amount}, Max: {largest:Amount}{opt}; Used: {used:Amount}{end}">;
def Reserves : List<Reserve>;

def FreeSet : UnifiedLine<
    "{MaybeGcId}Free: {free:Amount}, Max: {largest:Amount} regular, "
    "{largest_humongous:Amount} humongous, "
    "Frag: {external_percent:%u}% external, {internal_percent:%u}% internal;"
    "{opt} Used: {used:Amount}, Mutator Free: {free_regions:%u}{end}{reserves:Reserves}"> {
  let summary = "Shenandoah's free memory, its largest pieces, and how fragmented it is.";
  let varies = ["*"];
  let examples = [
    "Free: 43520K, Max: 256K regular, 41984K humongous, Frag: 8% external, 0% internal; "
    "Reserve: 3328K, Max: 256K"
  ];
}

def Headroom : UnifiedLine<
    "Free headroom: {free:Amount} (free) - {spike:Amount} (spike) - {penalties:Amount} (penalties) "
    "= {headroom:Amount}"> {
  let summary = "How much may be allocated before a cycle has to start.";
  let examples = ["Free headroom: 22831K (free) - 4915K (spike) - 0B (penalties) = 17916K"];
}

def ErgonomicFlag : UnifiedLine<"Heuristics ergonomically sets -XX:{flag:%s}"> {
  let summary = "A flag that Shenandoah set for itself.";
  let examples = ["Heuristics ergonomically sets -XX:+ExplicitGCInvokesConcurrent"];
}

def NamedFigure : Fragment<
  "{name:Name}: {opt}{Quantity}{opt} ({percent:%u}%){opt}, {regions:%u} regions{end}{end}"
  "{else}{factor:%.1f}x{end}"> {
  let varies = ["*"];
}
def NamedFigures : List<NamedFigure, ", "> { let nonEmpty = true; }
def FigureTags : Closed<["gc,ergo", "gc,ref"]>;

// Each release has other lines of this kind, and other figures in them. A lone one is a Figure.
def Figures : LineWithTags<"FigureTags",
    "{MaybeGcId}{opt}{title:Name}{opt colon}:{else}.{end} {end}{figures:NamedFigures}"> {
  let summary = "The numbers behind Shenandoah's pacing, collection set or references.";
  let subject = "title";
  // No title is a generation's mark.
  let allow = ["shadowed-record", "ambiguous-choice"];
  let examples = [
    "[0.310s][info][gc,ergo] Pacer for Idle. Initial: 1310K, Alloc Tax Rate: 1.0x",
    "[0.310s][info][gc,ergo] GC(0) Collectable Garbage: 13151K (99%), Immediate: 3072K (23%)"
  ];
}

//===----------------------------------------------------------------------===//
// -Xlog:gc+stats, after each cycle and at exit
//===----------------------------------------------------------------------===//

def StatsTags : Closed<["gc,stats"]>;
def TimerName : Token<"[A-Za-z][A-Za-z0-9 :<>()/-]*">;
def Timer : Fragment<"{pad -30}{depth:indent 2}{phase:TimerName}{end}">;

// Dashes stand for a worker that took no part.
def WorkerMicros : Fragment<"{opt}{us:%3u}{else}---{end}, "> { let varies = ["*"]; }
def WorkerMicrosList : List<WorkerMicros> { let nonEmpty = true; }

def PhaseTime : LineWithTags<"StatsTags",
    "{Timer} {duration_us:%8u} us{opt}, parallelism: {parallelism:%.2f}x{end}"
    "{opt}, workers (us): {workers:WorkerMicrosList}{end}"> {
  let summary = "The time of one phase in Shenandoah's last cycle.";
  // No phase is named as the lines above start.
  let allow = ["shadowed-record"];
  let subject = "phase";
  let duration = Micros<["duration_us"]>;
  let nestsBy = "depth";
  let varies = ["*"];
  let examples = [
    "[0.410s][info][gc,stats]   CMR: Thread Roots                 207 us, workers (us): 207, ---, "
  ];
}

def PhaseSummary : UnifiedLine<
    "{Timer} = {total_s:%8.3f} s (a = {avg_us:%8u} us) (n = {count:%5u}) (lvls, us = "
    "{min_us:%8u}, {p25_us:%8u}, {median_us:%8u}, {p75_us:%8u}, {max_us:%8u})"> {
  let summary = "The times of one phase over all of Shenandoah's cycles.";
  // No phase is named as the lines above start.
  let allow = ["shadowed-record"];
  let subject = "phase";
  let varies = ["*"];
  let examples = [
    "Concurrent Evacuation          =    0.031 s (a =     2189 us) (n =    14) "
    "(lvls, us =       44,      383,      908,     1543,    13798)"
  ];
}

def PacingDelay : LineWithTags<"StatsTags",
    "  {delay_ms:%5u} of {span_ms:%5u} ms ({percent:%5.1f}%): {thread:%s}"> {
  let summary = "How long Shenandoah held back a thread that allocates.";
  let subject = "thread";
  let varies = ["*"];
  let examples = ["[0.410s][info][gc,stats]      36 of   272 ms ( 13.3%): main"];
}

def CycleCount : LineWithTags<"StatsTags",
    "{pad count_width}{count:%u}{end} {kind:[A-Za-z][A-Za-z -]*}{opt}({percent:%.2f}%){end}"> {
  let summary = "How many cycles of a kind there were. An indented row is part of the one above.";
  let subject = "kind";
  let varies = ["*"];
  let examples = ["[0.924s][info][gc,stats]    10 successful concurrent GCs"];
}

// With no digit, so that it never takes a row whose blanks were changed.
def Sentence : Token<"[A-Za-z\"][^=0-9]*">;

def Legend : LineWithTags<"StatsTags", "{opt}{depth:indent 1}{text:Sentence}{end}"> {
  let summary = "A title, an empty line, or a sentence that explains the tables.";
  // It takes what the lines above leave.
  let allow = ["shadowed-record"];
  let examples = ["[0.475s][info][gc,stats] Allocation pacing accrued:"];
}

//===----------------------------------------------------------------------===//
// The heap at exit
//===----------------------------------------------------------------------===//

def ShenandoahHeap : UnifiedLine<
    " {max_kb:%u}K max, {opt}{soft_max_kb:%u}K soft max, {end}{committed_kb:%u}K committed, "
    "{used_kb:%u}K used"> {
  let summary = "The size of Shenandoah's heap.";
  let varies = ["*"];
  let examples = [" 98304K max, 98304K soft max, 98304K committed, 3325K used"];
}

def ShenandoahRegions : TaggedLine<" {regions:%u} x {size_kb:%u}K regions"> {
  let summary = "How it is divided.";
  let examples = ["[0.924s][info][gc,heap,exit]  384 x 256K regions"];
}
