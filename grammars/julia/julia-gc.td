// What Julia's collector prints after GC.enable_logging(true).

include "Trace.td"

def JuliaGc : Dialect<"julia-gc"> { let summary = "Julia's GC.enable_logging(true)"; }

def Kind : Enum<["incr", "full"]> { let open = false; }

def Pause : Line<"GC: pause {duration_ms:%.2f}ms. collected {collected_mb:%f}MB. {kind:Kind} "
                 "{opt recollect}recollect{end}"> {
  let summary = "A collection. `recollect` says that another follows at once.";
  let startsWith = ["GC: pause "];
  let subject = "kind";
  let duration = Millis<["duration_ms"]>;
  let stopsProgram = true;
  let varies = ["collected_mb"];
  let examples = ["GC: pause 31.28ms. collected 30.903816MB. full recollect"];
}

def Heap : Line<
    "Heap stats: bytes_mapped {mapped_mb:%.2f} MB, bytes_resident {resident_mb:%.2f} MB,\n"
    "heap_size {size_mb:%.2f} MB, heap_target {target_mb:%.2f} MB, Fragmentation {density:%.3f}"> {
  let summary = "The heap after that collection, since 1.11. `density` is the share that is live.";
  let sizeAfter = Megabytes<["size_mb"]>;
  let capacity = Megabytes<["mapped_mb"]>;
  let addsTo = ["Pause"];
  let varies = ["*"];
  let examples = ["Heap stats: bytes_mapped 128.03 MB, bytes_resident 71.20 MB,\n"
                  "heap_size 84.50 MB, heap_target 140.25 MB, Fragmentation 0.612"];
}
