// What a program built with GHC prints under +RTS -S, -s and -t. Times are in seconds.

include "Trace.td"

def GhcRts : Dialect<"ghc-rts"> { let summary = "GHC's +RTS -S, -s and -t"; }

//===----------------------------------------------------------------------===//
// -S
//===----------------------------------------------------------------------===//

def Header : Line<"    Alloc    Copied     Live     GC     GC      TOT      TOT  Page Flts\n"
                  "    bytes     bytes     bytes   user   elap     user     elap"> {
  let summary = "The names of the columns.";
  let startsRun = true;
}

let varies = ["*"] in {
  def Collection : Line<
      "{allocated:%9u} {copied:%9u} {live:%9u} {cpu:%6.3f} {elapsed:%6.3f} {total_cpu:%8.3f} "
      "{uptime:%8.3f} {faults:%4u} {mutator_faults:%4u}  (Gen: {generation:%2u})"> {
    let summary = "A collection. `allocated` counts the bytes since the last one.";
    let subject = "generation {generation}";
    let timestamp = Seconds<["uptime"]>;
    let duration = Seconds<["elapsed"]>;
    let stampedAfter = duration;
    let stopsProgram = true;
    let sizeAfter = Bytes<["live"]>;
    let examples = [
      "  1043456    271992    304808  0.001  0.002    0.001    0.003    0    0  (Gen:  0)"];
  }

  def LastAllocation : Line<"{allocated:%9u}                      0.000  0.000"> {
    let summary = "What was allocated after the last collection.";
    let loose = false;
    let examples = ["    52040                      0.000  0.000"];
  }

  //===--------------------------------------------------------------------===//
  // -s
  //===--------------------------------------------------------------------===//

  def Allocated : Line<"{bytes:%,16u} bytes allocated in the heap"> {
    let summary = "All that the program allocated.";
    let examples = ["     122,436,584 bytes allocated in the heap"];
  }
}

def Amount : Enum<["copied during GC", "maximum residency", "maximum slop"]> { let open = false; }
def Megabyte : Enum<["MiB", "MB"]> { let open = false; }

let varies = ["*"], inBlockOnly = true in {
  def Memory : Line<"{bytes:%,16u} bytes {name:Amount}{opt} ({samples:%u} sample(s)){end}"> {
    let summary = "A figure of the heap.";
    let examples = ["       3,389,272 bytes maximum residency (8 sample(s))"];
  }

  def InUse : Line<"{total:%16u} {unit:Megabyte} total memory in use "
                   "({fragmented:%u} {fragmented_unit:Megabyte} lost due to fragmentation)"> {
    let summary = "The most memory that the process held.";
  }

  def Generation : Line<
      "  Gen {generation:%2u}     {collections:%5u} colls, {parallel:%5u} par   {cpu:%6.3f}s  "
      "{elapsed:%6.3f}s     {mean_pause:%3.4f}s    {longest_pause:%3.4f}s"> {
    let summary = "All the collections of one generation.";
    let examples = ["  Gen  0       110 colls,     0 par    0.017s   0.043s     0.0004s    0.0042s"];
  }

  def Balance : Line<"  Parallel GC work balance: {percent:%.2f}% (serial 0%, perfect 100%)"> {
    let summary = "How evenly the collector's threads shared their work.";
  }

  def Tasks : Line<"  TASKS: {tasks:%u} ({bound:%u} bound, {peak_workers:%u} peak workers "
                   "({workers:%u} total), using -N{capabilities:%u})"> {
    let summary = "The system's threads that ran Haskell code.";
  }

  def Sparks : Line<"  SPARKS: {sparks:%u} ({converted:%u} converted, {overflowed:%u} overflowed, "
                    "{dud:%u} dud, {collected:%u} GC'd, {fizzled:%u} fizzled)"> {
    let summary = "What became of the work that was offered to other threads.";
  }

  def Phase : Line<"  {pad -8}{name:[A-Z]+}{end}time  {cpu:%7.3f}s  ({elapsed:%7.3f}s elapsed)"> {
    let summary = "A part of the run. `MUT` is the program itself.";
    let subject = "name";
    let duration = Seconds<["elapsed"]>;
    let examples = ["  MUT     time    0.038s  (  0.072s elapsed)"];
  }

  def Total : Line<"  Total   time  {cpu:%7.3f}s  ({elapsed:%7.3f}s elapsed)"> {
    let summary = "The whole run.";
  }

  def GcShare : Line<"  %GC     time     {cpu_percent:%5.1f}%  ({elapsed_percent:%3.1f}% elapsed)"> {
    let summary = "The collector's share of it.";
  }

  def Rate : Line<"  Alloc rate    {bytes:%,u} bytes per MUT second"> {
    let summary = "How fast the program allocated.";
  }

  def Productivity : Line<"  Productivity {cpu_percent:%5.1f}% of total user, "
                          "{elapsed_percent:%.1f}% of total elapsed"> {
    let summary = "The program's share of the run.";
  }
}

def Columns : Line<"                                     Tot time (elapsed)  Avg pause  Max pause"> {
  let summary = "The names of the generations' columns.";
  let inBlockOnly = true;
}

def Blank : Line<""> {
  let summary = "An empty line.";
  let inBlockOnly = true;
}

def Summary : Block<(seq Allocated:$allocated, (many Memory):$memory, (opt InUse):$in_use,
                         (many (any Columns, Generation, Balance, Tasks, Sparks, Blank)):$work,
                         (many Phase):$phases, Total:$total,
                         (many (any GcShare, Rate, Productivity, Blank)):$shares)> {
  let summary = "The run's totals, at exit.";
  let duration = Seconds<["total.elapsed"]>;
  let examples = ["     122,436,584 bytes allocated in the heap\n"
                  "  Total   time    0.067s  (  0.140s elapsed)"];
}

//===----------------------------------------------------------------------===//
// -t
//===----------------------------------------------------------------------===//

def Times : Fragment<"({_:%.3f} elapsed)">;

def OneLine : Line<
    "<<ghc: {allocated:%u} bytes, {collections:%u} GCs, {mean_residency:%u}/{max_residency:%u} "
    "avg/max bytes residency ({samples:%u} samples), {in_use_mb:%u}M in use, "
    "{init_cpu:%.3f} INIT {init_elapsed:Times}, {mutator_cpu:%.3f} MUT {mutator_elapsed:Times}, "
    "{gc_cpu:%.3f} GC {gc_elapsed:Times} :ghc>>"> {
  let summary = "The run's totals, in one line.";
  let duration = Seconds<["init_elapsed", "mutator_elapsed", "gc_elapsed"]>;
  let varies = ["*"];
  let examples = [
    "<<ghc: 122436584 bytes, 118 GCs, 2244902/3389272 avg/max bytes residency (8 samples), 11M in "
    "use, 0.000 INIT (0.000 elapsed), 0.038 MUT (0.085 elapsed), 0.028 GC (0.049 elapsed) :ghc>>"
  ];
}
