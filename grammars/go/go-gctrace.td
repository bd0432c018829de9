// The Go runtime's GODEBUG=gctrace=1, gcpacertrace=1 and scavtrace=1.

include "Trace.td"

def GoGcTrace : Dialect<"go-gctrace"> {
  let summary = "Go's GODEBUG=gctrace=1, gcpacertrace=1 and scavtrace=1";
  let versions = ["1.5", "1.6", "1.18"];
}

//===----------------------------------------------------------------------===//
// Collections
//===----------------------------------------------------------------------===//

// Go prints two significant digits, with at most three decimals.
def Ms : Fragment<"{_:%.3f digits 2}">;

// The world is stopped for the first phase and the last.
def Clock : Fragment<"{sweep_termination:Ms}+{before 1.6}{scan:Ms}+{sync:Ms}+{end}"
                     "{mark:Ms}+{mark_termination:Ms} ms clock">;

def Cpu : Fragment<"{sweep_termination_cpu:Ms}+{before 1.6}{scan_cpu:Ms}+{sync_cpu:Ms}+{end}"
                   "{assist_cpu:Ms}/{background_cpu:Ms}/{idle_cpu:Ms}+"
                   "{mark_termination_cpu:Ms} ms cpu">;

def Heap : Fragment<"{heap_start:%u}->{heap_end:%u}->{heap_live:%u} MB, {heap_goal:%u} MB goal"
                    "{since 1.18}, {stacks:%u} MB stacks, {globals:%u} MB globals{end}">;

// Figures that a later release adds.
def NewFigure : Token<"[^,]+">;
def Trigger : Enum<["forced"]>;

def Collection : Line<
    "gc {number:%u} @{uptime:%.3f}s {cpu_percent:%u}%{opt} ({note:%s}){end}: {Clock}, {Cpu}, "
    "{Heap}, {opt}{extra:NewFigure}, {end}{processors:%u} P{opt} ({reason:Trigger}){end}"
    "{opt}, {rest:%s}{end}"> {
  let summary = "One cycle, in milliseconds and megabytes. Its duration is its two pauses.";
  let startsWith = ["gc "];
  let reason = "reason";
  let timestamp = Seconds<["uptime"]>;
  let duration = Millis<["sweep_termination", "mark_termination"]>;
  let stopsAndRuns = [Millis<["sweep_termination"]>, Millis<["scan", "sync", "mark"]>,
                      Millis<["mark_termination"]>];
  let sizeBefore = Megabytes<["heap_start"]>;
  let sizeAfter = Megabytes<["heap_live"]>;
  let varies = ["*"];
  let examples = [
    "gc 1 @0.615s 0%: 0.055+127+11 ms clock, 0.11+0.23/85/0+22 ms cpu, 15->17->6 MB, "
    "16 MB goal, 0 MB stacks, 0 MB globals, 16 P",
    "gc 2 @0.104s 3%: 0.12+1.5+0.003+2.5+0.44 ms clock, 0.24+1.5+0+0.31/2.2/4.1+0.88 ms cpu, "
    "4->5->2 MB, 4 MB goal, 2 P (forced)"];
}

def PeriodicTrigger : Line<"GC forced"> {
  let summary = "Two minutes have passed without a cycle, so one is started.";
  let midLine = false;
  let examples = ["GC forced"];
}

//===----------------------------------------------------------------------===//
// The scavenger
//===----------------------------------------------------------------------===//

def Scavenger : Fragment<"{opt forced}forced {end}scvg{opt}{number:%d}{end}: ">;
def Unit : Enum<["MB", "KB"]> { let open = false; }
def TotalWord : Enum<["total", "now"]> { let open = false; }

let varies = ["*"] in {
  let before = "1.18", startsWith = ["scvg"] in {
    def Released : Line<"{Scavenger}{released:%u} {unit:Unit} released"> {
      let summary = "Memory went back to the system.";
      let examples = ["scvg3: 12 MB released"];
    }

    def HeapUse : Line<"{Scavenger}inuse: {in_use:%u}, idle: {idle:%u}, sys: {system:%u}, "
                       "released: {released:%u}, consumed: {consumed:%u} (MB)"> {
      let summary = "The heap after scavenging, in megabytes.";
      let examples = ["scvg3: inuse: 20, idle: 43, sys: 63, released: 12, consumed: 51 (MB)"];
    }
  }

  def Scavenge : Line<
      "scav {opt}{number:%u} {end}{work:%u} KiB work"
      "{opt} (bg), {eager_work:%u} KiB work (eager){end}, {released:%u} KiB {label:TotalWord}, "
      "{utilization_percent:%u}% util{opt} ({reason:Trigger}){end}{opt} [{note:%s}]{end}"> {
    let summary = "What the scavenger returned since its last line and in all, in kilobytes.";
    let reason = "reason";
    let examples = ["scav 64 KiB work (bg), 8 KiB work (eager), 2048 KiB now, 91% util"];
  }
}

//===----------------------------------------------------------------------===//
// The pacer, which decides when a cycle starts and how much of it the program does
//===----------------------------------------------------------------------===//

// Up to 1.25, Go gives an exponent three digits. `_layout` keeps the extra one.
def Real : Fragment<"{_:%+.6e}">;

let varies = ["*"], startsWith = ["pacer: "] in {
  def PacerStart : Line<"pacer: assist ratio={assist_ratio:Real} (scan {scan_mb:%u} MB in "
                        "{heap_mb:%u}->{goal_mb:%u} MB) workers={workers:%u}+{fractional:Real}"> {
    let summary = "The plan for a cycle that starts.";
    let examples = ["pacer: assist ratio=+2.272195e+00 (scan 0 MB in 3->4 MB) "
                    "workers=0++2.500000e-01"];
  }

  def PacerEnd : Line<
      "pacer: {cpu_percent:%u}% CPU ({expected_percent:%u} exp.) for {heap_work:%u}+"
      "{stack_work:%u}+{globals_work:%u} B work ({expected_work:%u} B exp.) in {trigger:%u} B -> "
      "{live:%u} B (∆goal {past_goal:%d}, cons/mark {cons_mark:Real})"> {
    let summary = "How the cycle went against its plan, in bytes.";
    let examples = ["pacer: 58% CPU (25 exp.) for 571504+5096+409504 B work (409504 B exp.) in "
                    "4014080 B -> 4980736 B (∆goal -786, cons/mark +1.500000e+00)"];
  }

  def PacerFeedback : Line<
      "pacer: H_m_prev={marked_before:%u} h_t={trigger_ratio:Real} H_T={trigger:%u} "
      "h_a={actual_ratio:Real} H_a={live:%u} h_g={goal_ratio:Real} H_g={goal:%d} "
      "u_a={utilization:Real} u_g={utilization_goal:Real} W_a={work:%d} goalΔ={goal_delta:Real} "
      "actualΔ={actual_delta:Real} u_a/u_g={utilization_ratio:Real}"> {
    let summary = "The same, up to Go 1.17.";
    let examples = [
      "pacer: H_m_prev=2236962 h_t=+8.750000e-01 H_T=4194304 h_a=+9.000000e-01 H_a=4250228 "
      "h_g=+1.000000e+00 H_g=4473924 u_a=+2.500000e-01 u_g=+3.000000e-01 W_a=120448 "
      "goalΔ=+1.250000e-01 actualΔ=+2.500000e-02 u_a/u_g=+8.333333e-01"];
  }

  def PacerSweep : Line<
      "pacer: sweep done at heap size {heap_mb:%u}MB; allocated {allocated_mb:%u}MB during sweep; "
      "swept {pages:%u} pages at {pages_per_byte:Real} pages/byte"> {
    let summary = "The last cycle's garbage has all been swept.";
    let examples = ["pacer: sweep done at heap size 4MB; allocated 1MB during sweep; "
                    "swept 620 pages at +4.100000e-04 pages/byte"];
  }
}
