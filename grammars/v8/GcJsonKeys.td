// The keys of the JSON object that V8 14.1 prints in place of `key=value` pairs.
// They fill the same fields as those of GcTextKeys.td, except where a 0 or 1
// became a boolean.

class JsonKeys<string phases, string first = ""> : Pairs<
    first #
    "reduce_memory={is_reduce_memory:%b} "
    "time_to_safepoint=%g stack=%b reason=\"%s\" collector_reason=\"%s\" "
    "start_object_size={total_size_before:%zu} end_object_size={total_size_after:%zu} "
    "start_memory_size=%zu end_memory_size=%zu start_holes_size={holes_size_before:%zu} "
    "end_holes_size={holes_size_after:%zu} pool_local_chunks=%zu pool_shared_chunks=%zu "
    "pool_total_chunks=%zu new_space_capacity=%zu old_gen_allocation_limit=%zu "
    "global_allocation_limit=%zu allocation_throughput=%g new_space_allocation_throughput=%g "
    "new_space_survive_rate={semi_space_copy_rate:%g} allocated=%zu promoted=%zu "
    "new_space_survived={semi_space_copied:%zu} nodes_died_in_new=%d nodes_copied_in_new=%d "
    "nodes_promoted=%d promotion_ratio=%g average_survival_ratio=%g promotion_rate=%g " # phases> {
  let separator = ",";
  let assign = ":";
  let quote = "\"";
  let varies = ["*"];
}

def ScavengeJson : JsonKeys<
    "during_sweeping=%b heap.prologue=%g heap.epilogue=%g heap.external.prologue=%g "
    "heap.external.epilogue=%g heap.external_weak_global_handles=%g "
    "complete.sweep_array_buffers=%g scavenge=%g scavenge.free_remembered_set=%g "
    "scavenge.roots=%g scavenge.weak=%g scavenge.weak_global_handles.identify=%g "
    "scavenge.weak_global_handles.process=%g scavenge.parallel=%g "
    "scavenge.update_refs=%g scavenge.pin_objects=%g "
    "scavenge.pin_objects_conservative=%g scavenge.pin_objects_precise=%g "
    "scavenge.restore_pinned=%g scavenge.sweep_array_buffers=%g scavenge.resize_new_space=%g "
    "background.scavenge.parallel=%g incremental.steps_count={steps_count:%d} "
    "incremental.steps_took={steps_took:%g} scavenge_throughput=%g quarantined_size=%zu "
    "quarantined_pages=%zu">;

def MarkCompactJson : JsonKeys<
    "heap.prologue=%g heap.embedder_tracing_epilogue=%g heap.epilogue=%g "
    "heap.external.prologue=%g heap.external.epilogue=%g heap.external.weak_global_handles=%g "
    "clear=%g clear.external_string_table=%g clear.string_forwarding_table=%g "
    "clear.weak_global_handles=%g clear.dependent_code=%g clear.maps=%g clear.slots_buffer=%g "
    "clear.weak_collections=%g clear.weak_lists=%g clear.weak_references_trivial=%g "
    "clear.weak_references_non_trivial=%g clear.weak_references_filter_non_trivial=%g "
    "clear.js_weak_references=%g clear.join_filter_job=%g "
    "clear.join_job=%g weakness_handling=%g complete.sweep_array_buffers=%g complete.sweeping=%g "
    "epilogue=%g evacuate=%g evacuate.pin_pages=%g evacuate.candidates=%g evacuate.clean_up=%g "
    "evacuate.copy=%g evacuate.prologue=%g evacuate.epilogue=%g evacuate.rebalance=%g "
    "evacuate.update_pointers=%g evacuate.update_pointers.to_new_roots=%g "
    "evacuate.update_pointers.slots.main=%g evacuate.update_pointers.weak=%g finish=%g "
    "finish.sweep_array_buffers=%g mark=%g mark.finish_incremental=%g mark.roots=%g "
    "mark.full_closure_parallel=%g mark.full_closure=%g mark.ephemeron.marking=%g "
    "mark.ephemeron.linear=%g mark.embedder_prologue=%g mark.embedder_tracing=%g prologue=%g "
    "sweep=%g sweep.code=%g sweep.map=%g sweep.new=%g sweep.new_lo=%g sweep.old=%g "
    "sweep.start_jobs=%g is_incremental=%b incremental=%g "
    "incremental.finalize.external.prologue=%g incremental.finalize.external.epilogue=%g "
    "incremental.layout_change=%g incremental.sweep_array_buffers=%g incremental.sweeping=%g "
    "incremental.embedder_tracing=%g incremental_wrapper_tracing_longest_step=%g "
    "incremental_longest_step={longest_step:%g} incremental_steps_count={steps_count:%d} "
    "incremental_marking_throughput=%g incremental_walltime_duration=%g background.mark=%g "
    "background.sweep=%g background.evacuate.copy=%g background.evacuate.update_pointers=%g "
    "conservative_stack_scanning=%g compaction_speed=%g">;

def MinorMarkSweepJson : JsonKeys<
    "minor_ms=%g mark=%g mark.incremental_seed=%g mark.finish_incremental=%g mark.seed=%g "
    "mark.traced_handles=%g mark.closure_parallel=%g mark.closure=%g mark.conservative_stack=%g "
    "clear=%g clear.string_forwarding_table=%g clear.string_table=%g clear.global_handles=%g "
    "complete.sweep_array_buffers=%g complete.sweeping=%g sweep=%g sweep.new=%g sweep.new_lo=%g "
    "sweep.update_string_table=%g sweep.start_jobs=%g sweep.array_buffers=%g finish=%g "
    "finish.ensure_capacity=%g finish.sweep_array_buffers=%g background.mark=%g "
    "background.sweep=%g background.sweep.array_buffers=%g conservative_stack_scanning=%g">;

def OtherJson : JsonKeys<"", "mutator=%g gc=\"%s\" ">;
