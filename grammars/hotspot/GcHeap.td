// Lines that every version has: the heap's summary, the age table and safepoints.

//===----------------------------------------------------------------------===//
// The summary at exit, or around a collection
//===----------------------------------------------------------------------===//

class SummaryLine<string message> : Line<"{since 9}{opt}GC({gc_id:%u}) {end}{end}" # message> {
  let startsWith = ["["];
  let varies = ["*"];
}

def AreaName : Enum<["garbage-first heap", "def new generation", "tenured generation",
                     "par new generation", "concurrent mark-sweep generation",
                     "concurrent-mark-sweep perm gen", "compacting perm gen"]> {
  let others = Word;
}
def Addresses : List<Address, ", "> { let nonEmpty = true; }
def TightAddresses : List<Address, ","> { let nonEmpty = true; }

def Area : Fragment<
    " {pad -name_width}{name:AreaName}{end} total {opt}reserved {reserved_kb:%u}K, committed {end}"
    "{capacity_kb:%u}K, used {used_kb:%u}K [{bounds:Addresses})"> {
  let varies = ["*"];
}

def Moment : Closed<["before", "after", "Before", "After"]>;

// Early releases of -Xlog run the first area into this line.
def HeapAtGc : SummaryLine<
    "{opt braced}{{{end}Heap {moment:Moment} GC invocations={invocations:%u} (full {full:%u}):"
    "{opt}{area:Area}{end}"> {
  let summary = "The start of the heap's summary before or after a collection.";
  let startsWith = ["[", "{Heap "];
  let examples = ["{Heap before GC invocations=3 (full 1):"];
}

def HeapArea : SummaryLine<"{Area}"> {
  let summary = "The size and addresses of the heap or of a generation.";
  let subject = "name";
  let examples = [
    " garbage-first heap   total 98304K, used 61354K [0x00000000fa000000, 0x0000000100000000)"
  ];
}

// Parallel leaves out the padding and the blanks that the others have.
def HeapSpace : SummaryLine<
    "  {opt inset} {end}{pad -name_width}{name:Word}{end} space {capacity_kb:%u}K, "
    "{opt}{percent:%3u}% used [{bounds:Addresses}{else}{percent:%u}% used "
    "[{tight_bounds:TightAddresses}{end})"> {
  let summary = "The size and addresses of a space in a generation.";
  // With no decorators, their last blank looks like the inset.
  // A lone bound is both lists.
  let allow = ["ambiguous-version", "ambiguous-choice"];
  let subject = "name";
  let examples = [
    "  to   space 3264K,   0% used [0x00000000fb9a0000, 0x00000000fb9a0000, 0x00000000fbcd0000)"
  ];
}

def HeapRegions : SummaryLine<
    "  region size {region_size:%u}{region_unit:Unit}, {young:%u} young ({young_size:%u}"
    "{young_unit:Unit}), {survivors:%u} survivors ({survivor_size:%u}{survivor_unit:Unit})"> {
  let summary = "How many of G1's regions are young.";
  let examples = ["  region size 1024K, 13 young (13312K), 3 survivors (3072K)"];
}

def MetaspaceUsage : SummaryLine<
    " {opt class_space} class space    {else}Metaspace       {end}used {used_kb:%u}K, "
    "{opt}capacity {capacity_kb:%u}K, {end}committed {committed_kb:%u}K, "
    "reserved {reserved_kb:%u}K"> {
  let summary = "The size of the class metadata.";
  let examples = [" Metaspace       used 92K, committed 320K, reserved 1114112K"];
}

def ZHeap : SummaryLine<
    " ZHeap           used {used_mb:%u}M, capacity {capacity_mb:%u}M, "
    "max capacity {max_capacity_mb:%u}M"> {
  let summary = "The size of Z's heap.";
  let since = "9";
  let examples = [" ZHeap           used 50M, capacity 96M, max capacity 96M"];
}

//===----------------------------------------------------------------------===//
// -XX:+PrintTenuringDistribution, or -Xlog:gc+age*=trace
//===----------------------------------------------------------------------===//

def TenuringThreshold : SummaryLine<
    "Desired survivor size {desired_bytes:%u} bytes, new threshold {threshold:%u} "
    "(max {since 9}threshold {end}{max_threshold:%u})"> {
  let summary = "The age at which objects will be promoted.";
  let examples = ["Desired survivor size 1671168 bytes, new threshold 1 (max 15)"];
}

def AgeTable : GcLine<"Age table with threshold {threshold:%u} (max threshold {max_threshold:%u})"> {
  let summary = "The start of the table of ages.";
  let varies = ["threshold"];
  let examples = ["GC(0) Age table with threshold 15 (max threshold 15)"];
}

def SurvivorAge : SummaryLine<"- age {age:%3u}: {bytes:%10u} bytes, {total_bytes:%10u} total"> {
  let summary = "The size of the objects that have survived so many collections.";
  let examples = ["- age   1:    3342336 bytes,    3342336 total"];
}

//===----------------------------------------------------------------------===//
// -XX:+PrintGCApplicationStoppedTime, or -Xlog:safepoint
//===----------------------------------------------------------------------===//

let midLine = true, varies = ["*"], stampedAfter = Seconds<["duration_s"]> in {
  def Stopped : Line<
      "Total time for which application threads were stopped: {duration_s:%.7f} seconds"
      "{opt}, Stopping threads took: {stopping_s:%.7f} seconds{end}"> {
    let summary = "The program was stopped, for a collection or for anything else.";
    let duration = Seconds<["duration_s"]>;
    let stopsProgram = true;
    let threadOf = "pid";
    let examples = ["Total time for which application threads were stopped: 0.0012000 seconds"];
  }

  def Ran : Line<"Application time: {duration_s:%.7f} seconds"> {
    let summary = "The program ran between two stops.";
    let duration = Seconds<["duration_s"]>;
    let examples = ["1.250: Application time: 0.2500000 seconds"];
  }
}

def SafepointEntered : UnifiedLine<"Entering safepoint region: {operation:%s}"> {
  let summary = "Up to JDK 12, why the program is being stopped.";
  let subject = "operation";
  let examples = ["[0.344s][info][safepoint] Entering safepoint region: G1CollectForAllocation"];
}

def SafepointLeft : UnifiedLine<"Leaving safepoint region"> {
  let summary = "The program goes on. The `Stopped` below gives the time.";
  let examples = ["[0.353s][info][safepoint] Leaving safepoint region"];
}

def Safepoint : Line<
    "Safepoint \"{operation:%s}\", Time since last: {since_last_ns:%u} ns, "
    "Reaching safepoint: {reaching_ns:%u} ns, {opt}Cleanup: {cleanup_ns:%u} ns, {end}"
    "At safepoint: {at_ns:%u} ns, {opt}Leaving safepoint: {leaving_ns:%u} ns, {end}"
    "Total: {duration_ns:%u} ns{opt}, Threads: {runnable:%u} runnable, {threads:%u} total{end}"> {
  let summary = "The program was stopped for an operation of the VM.";
  let since = "9";
  let startsWith = ["["];
  let subject = "operation";
  let duration = Nanos<["duration_ns"]>;
  let stampedAfter = duration;
  let stopsProgram = true;
  let threadOf = "pid";
  let varies = ["*"];
  let examples = [
    "Safepoint \"G1CollectFull\", Time since last: 9000 ns, Reaching safepoint: 300 ns, "
    "At safepoint: 5000 ns, Total: 5300 ns"
  ];
}
