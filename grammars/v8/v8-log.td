// V8's log file, v8.log, which --prof and the --log-* flags write. Times are in microseconds since
// the log was opened. A string has its commas and line breaks escaped, and is kept so.

include "Trace.td"

def V8Log : Dialect<"v8-log"> {
  let summary = "v8.log, from V8's --prof, --log-code, --log-deopt, --log-ic and the like";
}

class Closed<list<string> words> : Enum<words> { let open = false; }

def Cell : Token<"[^,]*">;
def Word : Token<"[A-Za-z][A-Za-z0-9_.-]*">;

// Nothing else writes to the file, and its commas are never decimal ones.
class Row<string cells> : Line<cells> {
  let midLine = false;
  let loose = false;
}

class TimedRow<string cells> : Row<cells> { let timestamp = Micros<["time_us"]>; }

//===----------------------------------------------------------------------===//
// The process and its heap
//===----------------------------------------------------------------------===//

def Version : Row<
    "v8-version,{major:%u},{minor:%u},{build:%u},{patch:%u},{opt}{embedder:Cell},{end}"
    "{candidate:%u}"> {
  let summary = "Which V8 wrote the log.";
  let startsRun = true;
  let examples = ["v8-version,11,3,244,8,-node.38,0"];
}

def Platform : Row<"v8-platform,{os:Cell},{target_os:Cell}"> {
  // No cell spells a title of Subzero's, or an exception of Ruby's.
  let allow = ["shadowed-record"];
  let summary = "The system that V8 runs on, and the one that it compiles for.";
  let examples = ["v8-platform,linux,linux"];
}

def SharedLibrary : Row<
    "shared-library{opt},{path:Cell},0x{start:%x},0x{limit:%x},{slide:%d}{else}-end{end}"> {
  let summary = "Where native code is mapped. A row with no `path` ends the list.";
  let subject = "path";
  let examples = ["shared-library,/usr/bin/node,0x556b2949e000,0x556b294a0000,0"];
}

def HeapFigure : Closed<["capacity", "available"]>;

def Heap : Row<"heap-{figure:HeapFigure},{bytes:%u}"> {
  let summary = "The heap's size at start-up.";
  let subject = "figure";
  let varies = ["*"];
  let examples = ["heap-capacity,1030880"];
}

def Chunk : Row<"{opt}new,{kind:Word},0x{address:%x},{bytes:%u}"
                "{else}delete,{kind:Word},0x{address:%x}{end}"> {
  let summary = "The heap took so many `bytes` from the system, or gave a chunk back.";
  let examples = ["new,MemoryChunk,0x2b22d9400000,262144", "delete,MemoryChunk,0x340117600000"];
}

def Collector : Closed<["scavenge", "markcompact"]>;

class CollectorRow<string moment> : Row<
    "{collector:Collector}," # moment # ",{user_s:%u},{user_us:%u},{date_ms:%u}"> {
  let subject = "collector";
  let timestamp = Millis<["date_ms"]>;
  let varies = ["*"];
}

def Pause : CollectorRow<"end"> {
  let summary = "A collection ended. Its stamps are whole milliseconds since 1970.";
  let stopsProgram = true;
  let examples = ["scavenge,end,0,133947,1798558660334"];
}

def PauseStart : CollectorRow<"begin"> {
  let summary = "A collection began.";
  let endedBy = ["Pause"];
  let joinBy = "collector";
  let examples = ["scavenge,begin,0,133138,1798558660333"];
}

//===----------------------------------------------------------------------===//
// --prof and --log-timer-events
//===----------------------------------------------------------------------===//

def ProfilerAction : Closed<["begin", "end", "pause", "resume"]>;

def Profiler : Row<"profiler,{action:ProfilerAction}{opt},{interval_us:%u}{end}"> {
  let summary = "Sampling began or ended.";
  let examples = ["profiler,begin,1000"];
}

def Frame : Fragment<",0x{_:%x}">;
def Frames : List<Frame>;

def Tick : TimedRow<
    "tick,0x{pc:%x},{time_us:%u},{in_callback:%u},0x{top:%x},{state:%u}{opt overflow},overflow{end}"
    "{stack:Frames}"> {
  let summary = "A sample of the stack. `state` is 0 in JavaScript and 1 in the collector.";
  let reason = "state";
  let varies = ["*"];
  let examples = ["tick,0x7fe35910657f,121043,0,0x0,3,0x7fe35942fb10,0x20cd8104f2f"];
}

let subject = "name" in {
  def Timer : TimedRow<"timer-event{opt ended}-end{end},{name:Cell},{time_us:%u}"> {
    let summary = "Something that V8 times has ended, or has happened.";
    let nestsIn = ["Timer"];
    let examples = ["timer-event-end,V8.GCScavenger,18582"];
  }

  def TimerStart : TimedRow<"timer-event-start,{name:Cell},{time_us:%u}"> {
    let summary = "Something that V8 times began.";
    let endedBy = ["Timer"];
    let joinBy = "name";
    let examples = ["timer-event-start,V8.GCScavenger,17975"];
  }
}

include "LogCode.td"
include "LogFeedback.td"
