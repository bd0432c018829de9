// What OCaml's collector prints under OCAMLRUNPARAM=v=MASK. Nothing in it is timed.

include "Trace.td"

// These end no line: `<` and `>` stand around a minor collection, `!` is a slice of marking and `$`
// one of sweeping.
def Progress : Fragment<"{opt}{marks:[<>!$]+}{end}"> { let varies = ["marks"]; }

def OCamlGc : Dialect<"ocaml-gc"> {
  let summary = "OCaml's OCAMLRUNPARAM=v=0x400, and OCaml 4's other v= flags";
  let prefix = Progress;
}

class Closed<list<string> words> : Enum<words> { let open = false; }

def Unit : Closed<["k words", "k bytes", " words", " entries", "%", "u"]>;
def Quantity : Fragment<"{value:%d}{opt}{unit:Unit}{end}"> { let varies = ["value"]; }

def CounterName : Closed<[
  "allocated_words", "minor_words", "promoted_words", "major_words", "minor_collections",
  "major_collections", "forced_major_collections", "heap_words", "heap_chunks", "top_heap_words",
  "compactions", "mean_space_overhead"]>;

def Counter : Line<"{name:CounterName}: {value:%.0f}"> {
  let summary = "A total, at exit.";
  let subject = "name";
  let varies = ["value"];
  let examples = ["minor_collections: 34"];
}

def SettingName : Closed<[
  "minor heap size", "major heap size", "space overhead", "max overhead", "heap increment size",
  "heap increment", "allocation policy", "smoothing window size", "smoothing window",
  "stack limit"]>;

def Setting : Line<"{opt initial}Initial{else}New{end} {name:SettingName}: {Quantity}"> {
  let summary = "A parameter of the collector, at the start or after Gc.set.";
  let subject = "name";
  let examples = ["Initial minor heap size: 256k words"];
}

def Area : Closed<["heap", "page table", "mark stack", "gray_vals", "stack", "ref_table",
                   "ephe_ref_table", "custom_table", "global data"]>;

def Resized : Line<"{opt grew}Growing{else}Shrinking{end} {area:Area} to {Quantity}"> {
  let summary = "The heap, or one of the collector's tables, changed its size.";
  let subject = "area";
  let examples = ["<Growing heap to 1472k bytes"];
}

def FigureName : Closed<[
  "ordered work", "allocated_words", "extra_heap_resources", "raw work-to-do", "work backlog",
  "filtered work-to-do", "computed work", "work-done", "amount of work to do", "Subphase",
  "marked words", "heap size at start of cycle", "overhead at start of cycle",
  "FL size at phase change", "Estimated overhead (lower bound)", "Estimated overhead",
  "Current overhead"]>;

def Figure : Line<"{name:FigureName} = {Quantity}"> {
  let summary = "A step in sizing a slice, or in deciding to compact. A `u` is a millionth.";
  let subject = "name";
  let examples = ["!work-done = 600000u"];
}

def Work : Closed<["Marking", "Sweeping", "Cleaning"]>;

def Slice : Line<"{work:Work} {words:%d} words"> {
  let summary = "A slice of a major collection.";
  let subject = "work";
  let varies = ["words"];
  let examples = ["Marking 340713 words"];
}

def Cycle : Line<"Starting new major GC cycle"> {
  let summary = "A major collection began.";
  let activity = "collection";
  let examples = ["Starting new major GC cycle"];
}

def Compacting : Line<"Compacting heap..."> { let summary = "A compaction began."; }
def Compacted : Line<"done."> {
  let summary = "It ended.";
  let inBlockOnly = true;
}

def Compaction : Block<(seq Compacting:$start, (many Resized):$resized, Compacted:$end)> {
  let summary = "The heap was compacted.";
  let examples = ["Compacting heap...\nShrinking heap to 1636k words\ndone."];
}

def Remark : Closed<[
  "No room for growing mark stack. Pruning..", "Mark stack overflow.", "Heap compaction requested",
  "Full major GC cycle (compaction)", "Full major GC cycle (requested by user)",
  "Full major GC cycle requested", "Major GC cycle requested",
  "Finishing major GC cycle (requested by user)", "Finishing major GC cycle (triggered by compaction)",
  "Automatic compaction triggered.", "Automatic compaction aborted.",
  "Calling finalisation functions.", "Done calling finalisation functions.",
  "ref_table threshold crossed", "ephe_ref_table threshold crossed",
  "custom_table threshold crossed", "Not a bytecode executable"]>;

def Note : Line<"{note:Remark}"> {
  let summary = "Anything else that the runtime says.";
  let reason = "note";
  let examples = ["Heap compaction requested"];
}

def Opening : Line<"Opening bytecode executable {file:%s}"> {
  let summary = "The interpreter looks for its program.";
  let examples = ["Opening bytecode executable shop.byte"];
}
