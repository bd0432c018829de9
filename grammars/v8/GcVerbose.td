// What V8 says between collections, mostly under --trace-gc-verbose. Sizes are
// in kilobytes unless a line says otherwise.

class HeapLine<string text> : Line<"{Process}" # text> {
  let startsWith = ["["];
  let clockOf = IsolateClock;
  let varies = ["*"];
}

class TimedLine<string text> : HeapLine<"{opt}{time:%8.0f} ms: {end}" # text> {
  let timestamp = Millis<["time"]>;
}

//===----------------------------------------------------------------------===//
// Heap statistics, after each collection
//===----------------------------------------------------------------------===//

def SpaceName : Token<"[A-Z][A-Za-z -]+">;

// A `*` says that the sweeper is still running. Early releases leave out some lines' last blank.
def SpaceUsage : HeapLine<
    "{before 6.8}{pad -19}{space:SpaceName},{end}"
    "{else}{before 14.1}{pad -23}{space:SpaceName},{end}"
    "{else}{pad -27}{space:SpaceName},{end}{end}{end} used: {used:%6zu} KB, available:"
    "{before 14.1} {available:%6zu} KB{opt sweeping}*{end}"
    "{else}{opt sweeping}*{else} {end} {available:%7zu} KB{end}"
    "{opt}, committed: {committed:%6zu}{opt tight}KB{else} KB{end}{end}"> {
  let summary = "The size of one space, of all spaces, or of the memory allocator.";
  let subject = "space";
  let examples = [
    "[4120:0x73a97c0] Old space,              used:   2279 KB, available:    344 KB*, "
      "committed:   2876 KB",
    "[4120:0x73a97c0] Memory allocator,           used:   2816 KB, available:  4289792 KB"];
}

def SpaceChange : HeapLine<
    "{pad -19}{space:SpaceName},{end} start: {start:%6zu} KB, "
    "used: {used:%6zu} KB, available: {available:%6zu} KB, committed: {committed:%6zu} KB"
    "{opt}, promoted: {promoted:%6zu} KB{end}"> {
  let summary = "The size of a space before and after a collection, in alinode.";
  let subject = "space";
  let examples = ["[4120:0x73a97c0] Map space,          start:    310 KB, used:    296 KB, "
                  "available:    720 KB, committed:   1070 KB"];
}

def AllocatorChange : HeapLine<
    "Memory allocator,   start: {start:%6zu} KB, used: {used:%zu} KB, "
    "promotion: {promoted:%zu} KB, available: {available:%6zu} KB"> {
  let summary = "The memory allocator's size before and after a collection, in alinode.";
  let examples = ["[4120:0x73a97c0] Memory allocator,   start:  40960 KB, used: 41984 KB, "
                  "promotion: 512 KB, available: 1457152 KB"];
}

def BufferedChunks : HeapLine<
    "{before 14.1}{since 12.4}Pool{else}Unmapper{end} buffering {chunks:%zu} chunks "
    "of committed: {committed:%6zu} KB"
    "{else}Pool buffering {chunks:%4zu} chunk(s) of committed: {committed:%7zu} KB{end}"> {
  let summary = "Freed pages that are not yet returned to the system.";
  let examples = ["[4120:0x73a97c0] Pool buffering 2 chunks of committed:    512 KB"];
}

def ExternalMemory : HeapLine<
    "External memory reported: {since 14.1}{size:%24ld}{else}{size:%6ld}{end} KB"> {
  let summary = "Memory outside the heap that the embedder says objects hold.";
  let examples = ["[4120:0x73a97c0] External memory reported:     10 KB"];
}

def BackingStoreMemory : HeapLine<
    "Backing store memory: {since 14.1}{size:%28lu}{else}{size:%6lu}{end} KB"> {
  let summary = "The memory of array buffers and external strings.";
  let examples = ["[4120:0x73a97c0] Backing store memory:   1097 KB"];
}

def GlobalExternalMemory : HeapLine<
    "External memory global{since 14.1}: {size:%26zu}{else} {size:%zu}{end} KB"> {
  let summary = "The external memory of the whole process.";
  let examples = ["[4120:0x73a97c0] External memory global 0 KB"];
}

def TotalTime : HeapLine<
    "Total time spent in GC{since 14.1}: {total:%26.1f}{else}  : {total:%.1f}{end} ms"> {
  let summary = "The sum of all pauses so far.";
  let examples = ["[4120:0x73a97c0] Total time spent in GC  : 2.8 ms"];
}

def StillSweeping : HeapLine<
    "(*) Sweeping is still in progress, making available sizes inaccurate."> {
  let summary = "The footnote to a space's `*`.";
  let examples = [
    "[4120:0x73a97c0] (*) Sweeping is still in progress, making available sizes inaccurate."];
}

//===----------------------------------------------------------------------===//
// Sizing the heap
//===----------------------------------------------------------------------===//

def Word : Token<"[A-Za-z]+">;

def GrowingFactor : TimedLine<
    "{opt}[{controller:Word}]{else}Heap growing{end} factor {factor:%.1f} based on mu={mu:%.3f}, "
    "speed_ratio={speed_ratio:%.0f} (gc={gc_speed:%.0f}, mutator={mutator_speed:%.0f})"> {
  let summary = "By how much the heap may grow before the next full collection.";
  let subject = "controller";
  let examples = ["[4120:0x73a97c0]      120 ms: [HeapController] factor 2.7 based on mu=0.970, "
                  "speed_ratio=52 (gc=748292, mutator=14490)"];
}

def LimitChange : Enum<["Limit", "Grow", "Dampen"]> { let open = false; }

def AllocationLimit : TimedLine<
    "{opt}[{controller:Word}] {end}{change:LimitChange}: old size: {old_size:%zu} KB, "
    "{opt}old limit: {old_limit:%zu} KB, {end}new limit: {new_limit:%zu} KB"
    "{opt} ({factor:%.1f}){end}"> {
  let summary = "The size at which the next full collection starts.";
  let subject = "controller";
  let examples = ["[4120:0x73a97c0]      129 ms: [HeapController] Limit: old size: 3029 KB, "
                  "new limit: 14164 KB (4.0)"];
}

def LimitsSet : TimedLine<
    "action={action:Word} old_generation_allocation_limit={old_limit_bytes:%zu} "
    "global_allocation_limit={global_limit_bytes:%zu} reason={reason:%s}"> {
  let summary = "Both limits were set, and by which function (--trace-gc-nvp).";
  let reason = "reason";
  let examples = [
    "[4120:0x73a97c0:0]      273 ms: action=SetOldGenerationAndGlobalAllocationLimit "
    "old_generation_allocation_limit=147276573 global_allocation_limit=294553146 "
    "reason=RecomputeLimits"];
}

def NewSpaceLimit : HeapLine<
    "{opt limited}Limited new space size due to high{else}Unlimited new space size due to low{end} "
    "promotion rate: {megabytes:%d} MB"> {
  let summary = "The young generation was capped, or its cap lifted.";
  let examples = ["[11208] Limited new space size due to high promotion rate: 1 MB"];
}

def MarkingSpeed : HeapLine<"Increasing marking speed to {speed:%d} due to high promotion rate"> {
  let summary = "Incremental marking sped up to keep pace with the program.";
  let examples = ["[11208:0x34d9c890] Increasing marking speed to 3 due to high promotion rate"];
}

def FastPromotion : TimedLine<"Fast promotion mode: {enabled:%b} survival rate: {survival:%zu}%"> {
  let summary = "Whether the next scavenge promotes whole pages without copying.";
  let examples = ["[4120:0x73a97c0] Fast promotion mode: false survival rate: 45%"];
}

//===----------------------------------------------------------------------===//
// Giving memory back
//===----------------------------------------------------------------------===//

def Phrase : Token<"[a-z][a-z ]*">;

def ReducerCheck : TimedLine<
    "Memory reducer: {opt}call rate {call_rate:%.3f}, {end}"
    "{allocation:Word} alloc, {opt background}background{else}foreground{end}"> {
  let summary = "The memory reducer looked whether the program is idle.";
  let examples = ["[4120:0x73a97c0]     8100 ms: Memory reducer: low alloc, foreground"];
}

def ReducerWaiting : TimedLine<"Memory reducer: waiting for {delay:%.0f} ms"> {
  let summary = "The memory reducer set its timer.";
  let examples = ["[4120:0x73a97c0]     8100 ms: Memory reducer: waiting for 8000 ms"];
}

def ReducerStarted : TimedLine<"Memory reducer: started GC #{number:%d}"> {
  let summary = "The memory reducer started a collection.";
  let examples = ["[4120:0x73a97c0]     8100 ms: Memory reducer: started GC #1"];
}

def ReducerFinished : TimedLine<"Memory reducer: finished GC #{number:%d} ({outcome:Phrase})"> {
  let summary = "The memory reducer's collection ended.";
  let reason = "outcome";
  let examples = ["[4120:0x73a97c0]     8130 ms: Memory reducer: finished GC #1 (will do more)"];
}

def PageShrunk : HeapLine<"Shrinking page {page:%p}: end {old_end:%p} -> {new_end:%p}"> {
  let summary = "A page gave up its unused end.";
  let examples = [
    "[4120:0x73a97c0] Shrinking page 0x733bb5c0000: end 0x733bb600000 -> 0x733bb5db000"];
}

def PoolTrimmed : TimedLine<
    "Memory pool: Removed pages: {pages:%zu}{opt}, removed large pages: {large_pages:%zu}{end}"
    "{opt}, removed zone reservations: {zone_reservations:%zu}{end}"> {
  let summary = "Pooled pages were returned to the system (--trace-gc-nvp).";
  let examples = ["[20849:0x5557d2d2a000:0]       93 ms: Memory pool: Removed pages: 0, "
                  "removed large pages: 0"];
}

def ZonesTrimmed : Line<", removed zone reservations: {zone_reservations:%zu}"> {
  let summary = "The end of a PoolTrimmed line, which 14.1 breaks in two.";
  let varies = ["*"];
  let examples = [", removed zone reservations: 0"];
}

//===----------------------------------------------------------------------===//
// Compaction (--trace-fragmentation)
//===----------------------------------------------------------------------===//

def SpaceId : Token<"[A-Z][A-Z_]+">;

let varies = ["*"] in {
  def EvacuationCandidates : Line<
      "Collected {pages:%d} evacuation candidates [{live:%d} KB live] for space {space:SpaceId} "
      "[mode {mode:Phrase}]"> {
    let summary = "Pages were chosen for compaction.";
    let subject = "space";
    let examples = [
      "Collected 2 evacuation candidates [96 KB live] for space OLD_SPACE [mode normal]"];
  }

  def Fragmentation : Line<
      "[{space:SpaceId}]: {pages:%d} pages, {free_bytes:%d} ({free_pct:%.1f}%) free"> {
    let summary = "How much of a space is free.";
    let subject = "space";
    let examples = ["[MAP_SPACE]: 1 pages, 774144 (75.0%) free"];
  }

  def Defragmented : Line<"  Defragmented {pages:%d} pages"> {
    let summary = "Pages were emptied by compaction.";
    let examples = ["  Defragmented 4 pages"];
  }
}
