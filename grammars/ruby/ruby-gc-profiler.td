// The table that CRuby's GC::Profiler.report prints.

include "Trace.td"

def RubyGcProfiler : Dialect<"ruby-gc-profiler"> { let summary = "CRuby's GC::Profiler.report"; }

def Invokes : Line<"GC {count:%u} invokes."> {
  let summary = "How many collections there have been, also before the profiler was on.";
  let varies = ["count"];
  let examples = ["GC 22 invokes."];
}

def Columns : Line<"Index    Invoke Time(sec)       Use Size(byte)     Total Size(byte)         "
                   "Total Object                    GC Time(ms)"> {
  let summary = "The names of the columns.";
  let inBlockOnly = true;
}

def Collection : Line<"{index:%5u} {started_s:%19.3f} {used_bytes:%20u} {heap_bytes:%20u} "
                      "{slots:%20u} {duration_ms:%30.20f}"> {
  let summary = "A collection. Its times are the process's CPU time.";
  let inBlockOnly = true;
  let timestamp = Seconds<["started_s"]>;
  let duration = Millis<["duration_ms"]>;
  let stopsProgram = true;
  let sizeAfter = Bytes<["used_bytes"]>;
  let capacity = Bytes<["heap_bytes"]>;
  let varies = ["slots"];
}

def Report : Block<(seq Invokes:$invokes, Columns:$columns, (many Collection):$collections)> {
  let summary = "The collections since the profiler was turned on or cleared.";
  let examples = [
    "GC 22 invokes.\n"
    "Index    Invoke Time(sec)       Use Size(byte)     Total Size(byte)         Total Object"
    "                    GC Time(ms)\n"
    "    1               0.056               769560               867080                21677"
    "         0.25000000000000000000"
  ];
}
