// What SGen, Mono's collector, logs under MONO_LOG_LEVEL=debug MONO_LOG_MASK=gc.

include "Trace.td"

// Android's log has the name as its tag instead.
def Domain : Fragment<"{opt named}Mono: {end}">;

def MonoGc : Dialect<"mono-gc"> {
  let summary = "Mono's MONO_LOG_LEVEL=debug MONO_LOG_MASK=gc";
  let prefix = Domain;
}

def Reason : Token<"[^()]+">;

// An overflow is a second collection in the stop of the first, whose `pause_ms` includes it.
def Times : Fragment<
  "({reason:Reason}) time {time_ms:%.2f}ms, {opt}stw {pause_ms:%.2f}ms{end}">;
def LargeObjects : Fragment<"los size: {los_kb:%u}K in use: {los_used_kb:%u}K"> {
  let varies = ["*"];
}
def MajorHeap : Fragment<"major size: {major_kb:%u}K in use: {major_used_kb:%u}K"> {
  let varies = ["*"];
}
def MajorKind : Enum<["MAJOR_CONCURRENT_FINISH", "MAJOR_OVERFLOW", "MAJOR"]> { let open = false; }

let startsWith = ["Mono: GC_", "GC_"], varies = ["*"] in {
  let reason = "reason", duration = Millis<["pause_ms"]>, stopsProgram = true in {
    def Minor : Line<
        "GC_MINOR{opt overflow}_OVERFLOW{end}: {Times} promoted {promoted_kb:%u}K {MajorHeap} "
        "{LargeObjects}"> {
      let summary = "The nursery was emptied. What remains is the major heap and the large objects.";
      let sizeAfter = Kilobytes<["major_used_kb", "los_used_kb"]>;
      let capacity = Kilobytes<["major_kb", "los_kb"]>;
      let plainIf = ["overflow=true"];
      let examples = [
        "Mono: GC_MINOR: (Nursery full) time 11.91ms, stw 11.92ms promoted 2128K "
        "major size: 2640K in use: 2139K los size: 2048K in use: 1891K"
      ];
    }

    def Major : Line<"GC_{kind:MajorKind}: {Times} {LargeObjects}"> {
      let summary = "The whole heap was marked. A concurrent `time_ms` counts from its start.";
      let subject = "kind";
      let plainIf = ["kind=MAJOR_OVERFLOW"];
      let examples = [
        "Mono: GC_MAJOR: (user request) time 9.52ms, stw 18.67ms los size: 2792K in use: 2062K"
      ];
    }
  }

  def ConcurrentStart : Line<"GC_MAJOR_CONCURRENT_START: ({reason:Reason})"> {
    let summary = "Marking began beside the program, in the stop of the line before.";
    let reason = "reason";
    let examples = ["Mono: GC_MAJOR_CONCURRENT_START: (Minor allowance)"];
  }

  def Sweep : Line<"GC_MAJOR_SWEEP: {MajorHeap}"> {
    let summary = "The major heap was swept.";
    let examples = ["Mono: GC_MAJOR_SWEEP: major size: 3712K in use: 3132K"];
  }
}
