// The keys of V8's `key=value` lines, in each version's order and precision.
//
// A field is named as its key. A count or a size that V8 renamed keeps its first
// name, so that one query reads every version. Times are in milliseconds, sizes
// in bytes, and throughputs in bytes a millisecond.

// What every collector prints about the heap. `allocated` is a difference of two
// unsigned sizes, which wraps around when the heap shrank.
class TextKeys<string phases, string survivalKey, string last,
               string afterPromoted = ""> : Pairs<
    phases #
    "{before 13.6}"
      "total_size_before=%zu total_size_after=%zu holes_size_before=%zu holes_size_after=%zu "
    "{else}"
      "start_object_size={total_size_before:%zu} end_object_size={total_size_after:%zu} "
      "start_memory_size=%zu end_memory_size=%zu "
      "start_holes_size={holes_size_before:%zu} end_holes_size={holes_size_after:%zu} "
    "{end}"
    "allocated=%zu promoted=%zu " # afterPromoted #
    "{since 3.28}"
      "{before 11.3}semi_space_copied=%zu {else}new_space_survived={semi_space_copied:%zu} {end}"
      "nodes_died_in_new=%d nodes_copied_in_new=%d nodes_promoted=%d "
      "{since 4.5}promotion_ratio=%.1f%% average_survival_ratio=%.1f%% {end}"
      "promotion_rate=%.1f%% "
      "{before 11.3}semi_space_copy_rate=%.1f%% "
      "{else}" # survivalKey # "={semi_space_copy_rate:%.1f}%% {end}"
    "{end}"
    "{since 5.1}new_space_allocation_throughput=%.1f "
    "{else}{since 4.5}new_space_allocation_throughput=%.0f {end}{end}"
    "{since 13.6}"
      "new_space_capacity=%zu old_gen_allocation_limit=%zu global_allocation_limit=%zu "
      "allocation_throughput=%.1f pool_local_chunks=%zu pool_shared_chunks=%zu "
      "pool_total_chunks=%zu "
    "{else}{since 12.4}pool_chunks={pool_total_chunks:%zu} "
    "{else}{since 6.2}unmapper_chunks=%d {before 6.8}unmapper_delayed_chunks=%d {end}"
    "{end}{end}{end}"
    "{since 4.5}{before 9.4}context_disposal_rate=%.1f {end}{end}" # last> {
  let varies = ["*"];
}

//===----------------------------------------------------------------------===//
// Up to 4.8
//===----------------------------------------------------------------------===//

// Mark-compact's phases. Until 4.6 a scavenge prints them too.
defvar earlyPhases =
    "{before 3.28}"
      "external=%.0f mark=%.0f sweep=%.0f sweepns=%.0f evacuate=%.0f new_new=%.0f root_new=%.0f "
      "old_new=%.0f compaction_ptrs=%.0f intracompaction_ptrs=%.0f misc_compaction=%.0f "
    "{else}"
      "external=%.1f mark=%.1f "
      "{since 4.8-mark-timers}"
        "mark_inc=%.1f mark_prepcodeflush=%.1f mark_root=%.1f mark_topopt=%.1f "
        "mark_retainmaps=%.1f mark_weakclosure=%.1f mark_stringtable=%.1f mark_weakrefs=%.1f "
        "mark_globalhandles=%.1f mark_codeflush=%.1f "
      "{end}"
      "{since 4.8}mark_optimizedcodemaps=%.1f store_buffer_clear=%.1f slots_buffer_clear=%.1f {end}"
      "sweep=%.2f sweepns=%.2f sweepos=%.2f sweepcode=%.2f sweepcell=%.2f sweepmap=%.2f "
      "{since 4.6}{before 4.7}rescan_lo=%.2f {end}{end}"
      "{since 4.8}sweepaborted=%.2f {end}"
      "evacuate=%.1f new_new=%.1f root_new=%.1f old_new=%.1f compaction_ptrs=%.1f "
      "intracompaction_ptrs=%.1f misc_compaction=%.1f "
      "{since 4.5}{before 4.8}weak_closure=%.1f {end}inc_weak_closure=%.1f {end}"
      "weakcollection_process=%.1f weakcollection_clear=%.1f weakcollection_abort=%.1f "
      "{since 4.7}weakcells=%.1f nonlive_refs=%.1f {end}"
    "{end}";

// `early` is an argument because TableGen pastes no global name after a string.
class EarlyKeys<string until, string phases, string survivalKey, string last,
                string afterPromoted = "", string early = earlyPhases> : TextKeys<
    "{since 4.8-dev}reduce_memory=%d {end}"
    "{before " # until # "}" # early # "{end}" # phases,
    survivalKey,
    "{before 3.28}stepscount={steps_count:%d} stepstook={steps_took:%.0f} "
    "{else}{before 4.6}steps_count=%d steps_took=%.1f {end}{end}" # last,
    afterPromoted>;

//===----------------------------------------------------------------------===//
// Scavenge
//===----------------------------------------------------------------------===//

defvar scavengePhases =
    "{since 4.6}{before 6.2}"
      "scavenge=%.2f {since 5.8}evacuate=%.2f {end}"
      "old_new=%.2f weak=%.2f roots=%.2f code=%.2f semispace=%.2f "
      "{since 5.8}"
        "external.prologue={external_prologue:%.2f} external.epilogue={external_epilogue:%.2f} "
      "{else}"
        "object_groups=%.2f {since 5.1}external_prologue=%.2f external_epilogue=%.2f {end}"
      "{end}"
      "{since 5.1}external_weak_global_handles=%.2f {end}"
      "steps_count=%d steps_took=%.1f scavenge_throughput=%.0f "
    "{end}{end}"
    "{since 6.2}"
      "{since 12.4}interleaved=%d {end}"
      "{since 9.4}time_to_safepoint=%.2f {else}{since 8.6}stop_the_world=%.2f {end}{end}"
      "heap.prologue=%.2f heap.epilogue=%.2f {before 13.6}heap.epilogue.reduce_new_space=%.2f {end}"
      "heap.external.prologue=%.2f heap.external.epilogue=%.2f "
      "heap.external_weak_global_handles=%.2f {before 12.4}fast_promote=%.2f {end}"
      "{since 8.4}complete.sweep_array_buffers=%.2f {end}"
      "scavenge=%.2f {since 6.8}{before 9.4}scavenge.process_array_buffers=%.2f {end}{end}"
      "{since 8.4}scavenge.free_remembered_set=%.2f {end}"
      "scavenge.roots=%.2f scavenge.weak=%.2f "
      // 6.2 leaves out two blanks.
      "{before 6.8}"
        "scavenge.weak_global_handles.identify=%.2f"
        "scavenge.weak_global_handles.process=%.2fscavenge.parallel=%.2f "
      "{else}"
        "scavenge.weak_global_handles.identify=%.2f "
        "scavenge.weak_global_handles.process=%.2f scavenge.parallel=%.2f "
        "{since 7.0}scavenge.update_refs=%.2f {end}"
        "{since 8.4}scavenge.sweep_array_buffers=%.2f {end}"
        "{since 13.6}scavenge.resize_new_space=%.2f {end}"
        "background.scavenge.parallel=%.2f "
        "{before 9.4}background.array_buffer_free=%.2f background.store_buffer=%.2f {end}"
        "{before 12.4}background.unmapper=%.2f {since 9.4}unmapper=%.2f {end}{end}"
      "{end}"
      "incremental.steps_count={steps_count:%d} incremental.steps_took={steps_took:%.1f} "
      "scavenge_throughput=%.0f "
    "{end}";

// The young collectors misspell their survival rate with a final `_`.
def ScavengeKeys : EarlyKeys<"4.6", scavengePhases, "new_space_survive_rate_",
    "{since 4.5}{before 4.6}scavenge_throughput=%.0f {end}{end}",
    "{since 13.6}quarantined_size=%zu quarantined_pages=%zu {end}">;

//===----------------------------------------------------------------------===//
// Mark-compact
//===----------------------------------------------------------------------===//

defvar markCompactPhases =
    "{since 4.6}{before 5.1}"
      "steps_count=%d steps_took=%.1f longest_step=%.1f incremental_marking_throughput=%.0f "
    "{end}{end}"
    "{since 6.2}"
      "{since 9.4}time_to_safepoint=%.2f {else}{since 8.6}stop_the_world=%.2f {end}{end}"
      "heap.prologue=%.2f {since 7.8}heap.embedder_tracing_epilogue=%.2f {end}"
      "heap.epilogue=%.2f {before 13.6}heap.epilogue.reduce_new_space=%.2f {end}"
      "heap.external.prologue=%.1f heap.external.epilogue=%.1f "
      "heap.external.weak_global_handles=%.1f "
    "{end}"
    "{since 5.1}"
      // V8 has `%1.f` for `%.1f` here.
      "clear=%.0f {before 6.2}clear.code_flush=%.1f {end}"
      "{since 11.3}"
        "clear.external_string_table=%.1f clear.string_forwarding_table=%.1f "
        "clear.weak_global_handles=%.1f "
      "{end}"
      "clear.dependent_code=%.1f {before 5.8}clear.global_handles=%.1f {end}"
      "clear.maps=%.1f clear.slots_buffer=%.1f {before 9.4}clear.store_buffer=%.1f {end}"
      "{before 11.3}clear.string_table=%.1f {end}{before 7.0}clear.weak_cells=%.1f {end}"
      "clear.weak_collections=%.1f clear.weak_lists=%.1f "
      "{since 13.6}"
        "clear.weak_references_trivial=%.1f clear.weak_references_non_trivial=%.1f "
        "clear.weak_references_filter_non_trivial=%.1f clear.js_weak_references=%.1f "
        // 13.6 leaves out a blank.
        "clear.join_filter_job=%.1fclear.join_job=%.1f weakness_handling=%.1f "
      "{else}"
        "{since 6.8}clear.weak_references=%.1f {end}{since 11.3}clear.join_job=%.1f {end}"
      "{end}"
      "{since 8.4}complete.sweep_array_buffers=%.1f {end}{since 11.3}complete.sweeping=%.1f {end}"
      "{since 5.8}epilogue=%.1f {end}"

      "evacuate=%.1f {since 13.6}evacuate.pin_pages=%.1f {end}"
      "evacuate.candidates=%.1f evacuate.clean_up=%.1f evacuate.copy=%.1f "
      "{since 5.8}evacuate.prologue=%.1f evacuate.epilogue=%.1f evacuate.rebalance=%.1f {end}"
      "evacuate.update_pointers=%.1f "
      "{before 6.2}"
        "{before 5.8}evacuate.update_pointers.between_evacuated=%.1f {end}"
        "evacuate.update_pointers.to_evacuated=%.1f evacuate.update_pointers.to_new=%.1f "
      "{else}"
        "evacuate.update_pointers.to_new_roots=%.1f evacuate.update_pointers.slots.main=%.1f "
        "{before 9.4}evacuate.update_pointers.slots.map_space=%.1f {end}"
      "{end}"
      "evacuate.update_pointers.weak=%.1f "
      "{before 6.2}"
        "{since 5.8}external.prologue=%.1f external.epilogue=%.1f "
        "{else}"
          "external.mc_prologue=%.1f external.mc_epilogue=%.1f "
          "external.mc_incremental_prologue=%.1f external.mc_incremental_epilogue=%.1f "
        "{end}"
        "external.weak_global_handles=%.1f "
      "{end}"
      "finish=%.1f {since 8.4}finish.sweep_array_buffers=%.1f {end}"

      "mark=%.1f mark.finish_incremental=%.1f {before 6.2}mark.prepare_code_flush=%.1f {end}"
      "mark.roots=%.1f "
      "{since 11.3}"
        "mark.full_closure_parallel=%.1f mark.full_closure=%.1f "
        "mark.ephemeron.marking=%.1f mark.ephemeron.linear=%.1f "
      "{else}"
        "{since 6.8}mark.main=%.1f {end}mark.weak_closure=%.1f "
        "{before 7.0}mark.weak_closure.ephemeral=%.1f "
        "{else}"
          "mark.weak_closure.ephemeron=%.1f mark.weak_closure.ephemeron.marking=%.1f "
          "mark.weak_closure.ephemeron.linear=%.1f "
        "{end}"
        "mark.weak_closure.weak_handles=%.1f mark.weak_closure.weak_roots=%.1f "
        "mark.weak_closure.harmony=%.1f "
      "{end}"
      "{since 5.8}"
        "{since 7.8}mark.embedder_prologue=%.1f mark.embedder_tracing=%.1f "
        "{else}mark.wrapper_prologue=%.1f mark.wrapper_epilogue=%.1f mark.wrapper_tracing=%.1f "
        "{end}"
        "prologue=%.1f "
      "{end}"

      "sweep=%.1f sweep.code=%.1f sweep.map=%.1f {since 11.3}sweep.new=%.1f sweep.new_lo=%.1f {end}"
      "sweep.old=%.1f {since 12.4}sweep.start_jobs=%.1f {end}"

      "{before 5.8}"
        // Named apart from the later `incremental.finalize`, which is the same name in C++.
        "incremental_finalize={finalize:%.1f} "
        "steps_count=%d steps_took=%.1f longest_step=%.1f finalization_steps_count=%d "
        "finalization_steps_took=%.1f finalization_longest_step=%.1f "
      "{else}"
        "incremental=%.1f {before 13.6}incremental.finalize=%.1f {end}"
        "{before 11.3}incremental.finalize.body=%.1f {end}"
        "incremental.finalize.external.prologue=%.1f incremental.finalize.external.epilogue=%.1f "
        "{since 7.8}incremental.layout_change=%.1f {before 9.4}incremental.start=%.1f {end}{end}"
        "{since 8.4}incremental.sweep_array_buffers=%.1f {end}incremental.sweeping=%.1f "
        "{before 7.8}incremental.wrapper_prologue=%.1f incremental.wrapper_tracing=%.1f "
        "{else}"
          "{before 12.4}incremental.embedder_prologue=%.1f {end}incremental.embedder_tracing=%.1f "
        "{end}"
        "incremental_wrapper_tracing_longest_step=%.1f "
        "{before 11.3}"
          "incremental_finalize_longest_step={finalization_longest_step:%.1f} "
          "incremental_finalize_steps_count={finalization_steps_count:%d} "
        "{end}"
        "incremental_longest_step={longest_step:%.1f} incremental_steps_count={steps_count:%d} "
      "{end}"
      "incremental_marking_throughput=%.0f {since 5.8}incremental_walltime_duration=%.0f {end}"
    "{end}"
    "{since 6.8}"
      "background.mark=%.1f background.sweep=%.1f background.evacuate.copy=%.1f "
      "background.evacuate.update_pointers=%.1f "
      "{before 9.4}background.array_buffer_free=%.2f background.store_buffer=%.2f {end}"
      "{before 12.4}background.unmapper=%.1f {since 9.4}unmapper=%.1f {end}"
      "{else}conservative_stack_scanning=%.2f {end}"
    "{end}";

def MarkCompactKeys : EarlyKeys<"5.1", markCompactPhases, "new_space_survive_rate",
    "{since 3.28}{before 4.6}longest_step=%.1f incremental_marking_throughput=%.0f {end}{end}"
    "{since 13.6}compaction_speed=%.1f{else}{since 4.8}compaction_speed=%.0f{end}{end}">;

//===----------------------------------------------------------------------===//
// Other collectors
//===----------------------------------------------------------------------===//

def MinorMarkSweepKeys : TextKeys<
    "reduce_memory=%d {since 12.4}minor_ms=%.2f {else}minor_mc={minor_ms:%.2f} {end}"
    "time_to_safepoint=%.2f "
    "mark=%.2f {since 12.4}mark.incremental_seed=%.2f {else}mark.incremental_roots=%.2f {end}"
    "mark.finish_incremental=%.2f mark.seed=%.2f {since 12.4}mark.traced_handles=%.2f {end}"
    "mark.closure_parallel=%.2f mark.closure=%.2f {since 12.4}mark.conservative_stack=%.2f {end}"
    "clear=%.2f clear.string_forwarding_table=%.2f clear.string_table=%.2f "
    "clear.global_handles=%.2f complete.sweep_array_buffers=%.2f complete.sweeping=%.2f "
    "sweep=%.2f sweep.new=%.2f sweep.new_lo=%.2f sweep.update_string_table=%.2f "
    "sweep.start_jobs=%.2f sweep.array_buffers=%.2f "
    "finish=%.2f finish.ensure_capacity=%.2f {since 12.4}finish.sweep_array_buffers=%.2f {end}"
    "background.mark=%.2f background.sweep=%.2f background.sweep.array_buffers=%.2f "
    "{since 12.4}conservative_stack_scanning=%.2f "
    "{else}background.evacuate.copy=%.2f background.unmapper=%.2f unmapper=%.2f {end}",
    "new_space_survive_rate_", "">;

def OtherKeys : TextKeys<"mutator=%.1f gc=%s reduce_memory=%d ", "new_space_survive_rate", "">;
