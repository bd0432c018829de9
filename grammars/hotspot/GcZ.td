// The Z collector's cycles, stalls and statistics.

//===----------------------------------------------------------------------===//
// Cycles
//===----------------------------------------------------------------------===//

def CollectionKind : Closed<["Garbage", "Major", "Minor"]>;
def CollectionTitle : Fragment<"{kind:CollectionKind} Collection ({cause:Cause})">;
def GenerationKind : Closed<["Young", "Old"]>;

// Only generational Z gives the time.
class CycleEnd<string title> : GcLine<title #
    " {opt aborted}Aborted{else}{before_mb:%u}M({before_percent:%.0f}%)->"
    "{after_mb:%u}M({after_percent:%.0f}%){opt} {duration_s:%.3f}s{end}{end}"> {
  let subject = "kind";
  let duration = Seconds<["duration_s"]>;
  let stampedAfter = duration;
  let sizeBefore = Megabytes<["before_mb"]>;
  let sizeAfter = Megabytes<["after_mb"]>;
  let varies = ["*"];
}

def Collection : CycleEnd<"{CollectionTitle}"> {
  let summary = "A cycle of Z ended. The program ran for nearly all of it.";
  let activity = "collection";
  let reason = "cause";
  let examples = [
    "GC(0) Garbage Collection (Warmup) 38M(40%)->54M(56%)",
    "GC(2) Minor Collection (Allocation Rate) 44M(46%)->54M(56%) 0.100s",
    "GC(25) Minor Collection (Allocation Rate) Aborted"
  ];
}

def CollectionStart : GcLine<"{CollectionTitle}"> {
  let summary = "A cycle of Z began.";
  let subject = "kind";
  let reason = "cause";
  let endedBy = ["Collection"];
  let joinBy = "gc_id";
  let examples = ["GC(6) Major Collection (System.gc())"];
}

def GenerationCollection : CycleEnd<"{kind:GenerationKind} Generation{notes:Notes}"> {
  let summary = "One generation's part of a cycle of Z ended.";
  let nestsIn = ["Collection"];
  let threadOf = "gc_id";
  let examples = ["GC(6) Y: Young Generation (Promote All) 22M(23%)->22M(23%) 0.012s"];
}

def StallKind : Closed<["Allocation", "Relocation"]>;

def Stall : UnifiedLine<"{MaybeGcId}{kind:StallKind} Stall ({thread:%s}){Millis3}"> {
  let summary = "One thread, of the program or of Z itself, waited for Z.";
  let subject = "thread";
  let reason = "kind";
  let duration = Millis<["duration_ms"]>;
  let stampedAfter = duration;
  let activity = "stall";
  let examples = ["[3.110s][info][gc] Allocation Stall (main) 163.029ms"];
}

//===----------------------------------------------------------------------===//
// Statistics
//===----------------------------------------------------------------------===//

def Utilization : Fragment<"{window_ms:%u}ms/{percent:%.1f}%"> { let varies = ["percent"]; }
def Utilizations : List<Utilization, ", "> { let nonEmpty = true; }

let varies = ["*"] in {
  def Load : GcLine<
      "Load: {load_1:%.2f}{opt} ({percent_1:%.0f}%) {end}/{opt} {load_5:%.2f} ({percent_5:%.0f}%) "
      "/ {load_15:%.2f} ({percent_15:%.0f}%){else}{load_5:%.2f}/{load_15:%.2f}{end}"> {
    let summary = "The machine's load averages.";
    let examples = [
      "GC(0) Load: 10.56/5.98/2.66", "GC(0) Y: Load: 9.55 (477%) / 6.97 (349%) / 3.35 (167%)"
    ];
  }

  def Mmu : GcLine<"MMU: {windows:Utilizations}"> {
    let summary = "The least share of time that the program had in any window of each length.";
    let examples = ["GC(0) MMU: 2ms/0.0%, 20ms/26.1%, 100ms/85.2%"];
  }

  def Marking : GcLine<
      "Mark: {stripes:%u} stripe(s), {proactive_flushes:%u} proactive flush(es), "
      "{terminate_flushes:%u} terminate flush(es), {completions:%u} completion(s), "
      "{continuations:%u} continuation(s) "> {
    let summary = "How Z's marking went.";
    let examples = [
      "GC(0) Mark: 1 stripe(s), 2 proactive flush(es), 1 terminate flush(es), 0 completion(s), "
      "0 continuation(s) "
    ];
  }

  def Pages : GcLine<
      "{size:Word} Pages: {candidates:%u} / {size_mb:%u}M, Empty: {empty_mb:%u}M, "
      "Relocated: {relocated_mb:%u}M, In-Place: {in_place:%u}"> {
    let summary = "What became of the pages of one size.";
    let subject = "size";
    let examples = ["GC(0) Small Pages: 6 / 12M, Empty: 0M, Relocated: 1M, In-Place: 0"];
  }
}

//===----------------------------------------------------------------------===//
// Tables
//===----------------------------------------------------------------------===//

// Every cell has a blank after it, the last one too.

def HeapColumns : Fragment<
  "               Mark Start          Mark End        Relocate Start      Relocate End    "
  "{opt extremes}       High               Low         {end}">;
def StallColumns : Fragment<
  "                        Mark Start        Mark End      Relocate Start    Relocate End   ">;
def PageColumns : Fragment<
  "                       Candidates     Selected     In-Place         Size        Empty    "
  "Relocated ">;
def ReferenceColumns : Fragment<"                      Encountered   Discovered     Enqueued ">;
def AgeColumns : Fragment<
  "                   Live             Garbage             Small              Medium             "
  "Large        ">;
def Columns : OneOf<[HeapColumns, StallColumns, PageColumns, ReferenceColumns, AgeColumns]>;

def TableHeader : GcLine<"{table:Columns}"> {
  let summary = "The titles of a table's columns.";
  let examples = ["GC(0) O:                       Encountered   Discovered     Enqueued "];
}

let varies = ["*"] in {
  def SizeCell : Fragment<"{pad -18}{opt}{mb:%8u}M ({percent:%.0f}%){else}        -{end}{end} ">;
  def PagesCell : Fragment<"{pad -18}{candidates:%7u} / {selected:%u}{end} ">;
  def CountCell : Fragment<"{pad -16}{_:%8u}{end} ">;
}
def Age : Closed<["Eden", "Survivor"]>;

let varies = ["*"] in {
  def HeapRow : GcLine<
      "{pad 10}{name:Word}:{end} {mark_start:SizeCell}{mark_end:SizeCell}{relocate_start:SizeCell}"
      "{relocate_end:SizeCell}{opt}{high:SizeCell}{low:SizeCell}{end}"> {
    let summary = "A measure of the heap or of a generation at each point of a cycle.";
    let subject = "name";
    let examples = [
      "GC(0) Y:      Live:         -                 6M (7%)            6M (7%)            "
      "6M (7%)     "
    ];
  }

  def AgeRow : GcLine<
      "{pad -11}{space:Age}{opt} {age:%u}{end}{end} {live:SizeCell}{garbage:SizeCell}"
      "{small:PagesCell}{medium:PagesCell}{large:PagesCell}"> {
    let summary = "The objects and pages of one age.";
    let subject = "space";
    let examples = [
      "GC(2) y: Survivor 1         2M (3%)            3M (3%)           3 / 0              0 / 0"
      "              0 / 0        "
    ];
  }

  def PagesRow : GcLine<
      "{pad -20}{size:Word} Pages:{end} {candidates:%12u} {selected:%12u} {in_place:%12u} "
      "{size_mb:%11u}M {empty_mb:%11u}M {relocated_mb:%11u}M "> {
    let summary = "What became of a generation's pages of one size.";
    let subject = "size";
    let examples = [
      "GC(2) y: Small Pages:                   16           11            0          32M"
      "           0M           3M "
    ];
  }

  def ReferencesRow : GcLine<
      "{pad -20}{strength:Word} References:{end} {encountered:%12u} {discovered:%12u} "
      "{enqueued:%12u} "> {
    let summary = "What became of the references of one strength.";
    let subject = "strength";
    let examples = ["GC(0) O: Weak References:                6            0            0 "];
  }

  def StallsRow : GcLine<
      "Allocation Stalls:   {mark_start:CountCell}{mark_end:CountCell}{relocate_start:CountCell}"
      "{relocate_end:CountCell}"> {
    let summary = "How many threads were stalled at each point of a cycle.";
    let examples = [
      "GC(2) y: Allocation Stalls:          0                0                0                0"
      "         "
    ];
  }
}

//===----------------------------------------------------------------------===//
// The table that -Xlog:gc+stats repeats
//===----------------------------------------------------------------------===//

// Times have three decimals and counts none.
def Sample : Fragment<"{opt}{avg:%9u} / {max:%-9u}{else}{avg_ms:%9.3f} / {max_ms:%-9.3f}{end} "> {
  let varies = ["*"];
}
def StatisticUnit : Closed<["ms", "ops/s", "MB/s", "MB", "threads"]>;

def Statistic : Line<
    " {pad group_width}{group:Name}{end}: {pad -41}{name:%s}{end} {last_10s:Sample}"
    "{last_10m:Sample}{last_10h:Sample}{total:Sample}  {unit:StatisticUnit}"> {
  let summary = "The average and the maximum of one of Z's measures, over four spans of time.";
  let since = "9";
  let startsWith = ["["];
  let subject = "name";
  let examples = [
    "[9.120s][info][gc,stats]      System: Java Threads                                      "
    "9 / 10                9 / 10                9 / 10                9 / 10          threads"
  ];
}
