// MOZ_GCTIMER: a report after each major collection.

def Word : Token<"[A-Za-z]+">;
def Collected : Fragment<"{collected:%d} of {total:%d} (-{freed:%d})"> { let varies = ["*"]; }

let inBlockOnly = true, varies = ["*"] in {
  def Summary : Line<
      "GC(T+{uptime:%.3f}s) =================================================================\n"
      "  Invocation Kind: {kind:Word}\n"
      "  Reason: {reason:Reason}\n"
      "  Incremental: {opt}no - {nonincremental_reason:Word}{else}yes{end}\n"
      "  Zones Collected: {zones:Collected}\n"
      "  Compartments Collected: {compartments:Collected}\n"
      "  MinorGCs since last GC: {minor_collections:%d}\n"
      "  Store Buffer Overflows: {store_buffer_overflows:%d}\n"
      "  MMU 20ms:{mmu_20ms_percent:%.1f}%; 50ms:{mmu_50ms_percent:%.1f}%\n"
      "  SCC Sweep Total (MaxPause): {scc_sweep_ms:%.3f}ms ({scc_sweep_max_ms:%.3f}ms)\n"
      "  HeapSize: {heap_before_mb:%.3f} MiB\n"
      "  Chunk Delta (magnitude): {chunks_gained:%+d}  ({chunks_changed:%d})\n"
      "  Arenas Relocated: {relocated_mb:%.3f} MiB"> {
    let summary = "Why a collection began, and what it covered.";
    let inBlockOnly = false;
  }

  def SliceHead : Line<
      "  ---- Slice {number:%u} ----\n"
      "    Reason: {reason:Reason}\n"
      "    Trigger: {opt}{trigger_mb:%.3f} MiB of {threshold_mb:%.3f} MiB threshold\n{else}n/a{end}\n"
      "    Reset: {opt}yes - {reset_reason:Word}{else}no{end}\n"
      "    State: {state_before:Word} -> {state_after:Word}\n"
      "    Page Faults: {page_faults:%d}\n"
      "    Pause: {duration_ms:%.3f}ms of {opt}{budget_ms:%u}ms{else}{budget:%s}{end} budget "
      "(@ {offset_ms:%.3f}ms)"> {
    let summary = "A slice's reason, and its time. It starts `offset_ms` into its collection.";
  }

  def Totals : Line<
      "  ---- Totals ----\n"
      "    Total Time: {paused_ms:%.3f}ms\n"
      "    Max Pause: {max_pause_ms:%.3f}ms"> {
    let summary = "The sum of the slices' times, and the greatest.";
  }
}

def PhaseName : Token<"[A-Z][^:]*">;

class PhaseLine : Line<"      {depth:indent 2}{name:PhaseName}: {duration_ms:%.3f}ms"> {
  let inBlockOnly = true;
  let varies = ["duration_ms"];
}

def Phase : PhaseLine {
  let summary = "A part of a slice. Deeper ones are parts of the one above.";
  let subject = "name";
  let duration = Millis<["duration_ms"]>;
  let nestsBy = "depth";
}

def PhaseTotal : PhaseLine {
  let summary = "A phase's time in all the slices, or in the minor collections before them.";
}

def SliceReport : Block<(seq SliceHead:$head, (many Phase):$phases)> {
  let summary = "A slice, for which the program was stopped.";
  let inBlockOnly = true;
  let reason = "head.reason";
  let duration = Millis<["head.duration_ms"]>;
  let stopsProgram = true;
}

def Collection : Block<(seq Summary:$summary, (some SliceReport):$slices, Totals:$totals,
                            (many PhaseTotal):$phases)> {
  let summary = "A major collection. Its size is that of the heap outside the nursery.";
  let subject = "summary.kind";
  let reason = "summary.reason";
  let timestamp = Seconds<["summary.uptime"]>;
  let sizeBefore = Megabytes<["summary.heap_before_mb"]>;
  let activity = "collection";
  let examples = [
    "GC(T+0.340s) =================================================================\n"
    "  Invocation Kind: Normal\n"
    "  Reason: API\n"
    "  Incremental: no - NonIncrementalRequested\n"
    "  Zones Collected: 2 of 2 (-0)\n"
    "  Compartments Collected: 1 of 1 (-0)\n"
    "  MinorGCs since last GC: 34\n"
    "  Store Buffer Overflows: 6\n"
    "  MMU 20ms:0.0%; 50ms:27.0%\n"
    "  SCC Sweep Total (MaxPause): 0.056ms (0.056ms)\n"
    "  HeapSize: 22.074 MiB\n"
    "  Chunk Delta (magnitude): +9  (45)\n"
    "  Arenas Relocated: 0.000 MiB\n"
    "  ---- Slice 0 ----\n"
    "    Reason: API\n"
    "    Trigger: n/a\n"
    "    Reset: no\n"
    "    State: NotActive -> NotActive\n"
    "    Page Faults: 0\n"
    "    Pause: 36.490ms of unlimited budget (@ 0.000ms)\n"
    "      Mark: 11.360ms\n"
    "  ---- Totals ----\n"
    "    Total Time: 36.490ms\n"
    "    Max Pause: 36.490ms\n"
    "      Mark: 11.360ms"
  ];
}
