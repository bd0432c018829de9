// --trace-opt: a function is marked, compiled and installed, or given up on.

def MarkingReason : Enum<["hot and stable", "small function", "not much type info but very hot"]>;

def InlineCaches : Fragment<
  "{opt}, ICs with typeinfo: {typed_ics:%d}/{ics:%d} ({typed_percent:%d}%)"
  "{opt}, generic ICs: {generic_ics:%d}/{generic_of:%d} ({generic_percent:%d}%){end}{end}"> {
  let varies = ["*"];
}

def NameAndAddress : Fragment<"{name:%s} 0x{address:%x}">;
def MarkedName : Fragment<"{name:%s}{opt} 0x{address:%x}{end}">;

def Target : Fragment<"{since 8.6}{opt} (target {target:CodeKind}){end}{end}">;
def Job : Fragment<"{function:Function}{Target}{since 11.3}{opt osr} OSR{end}{Note}{end}">;
def Phases : Fragment<" - took {graph:%.3f}, {optimize:%.3f}, {codegen:%.3f} ms">;
def Compiler : Enum<["TurboFan", "Turbofan", "Crankshaft"]> { let others = Identifier; }
def QueueEvent : Enum<["Marking", "Queued", "Not marking", "Aborting compilation for",
                       "Compilation queue full, will retry optimizing",
                       "High memory pressure, will retry optimizing"]> {
  let open = false;
}
def Letter : Enum<["T", "F"]> { let open = false; }

let subject = "function.name" in {

//===----------------------------------------------------------------------===//
// Marking
//===----------------------------------------------------------------------===//

def Marking : Line<
    "[marking {function:Function}{Note} for {since 10.2}optimization to {target:CodeKind}, {Mode}"
    "{else}{since 5.6}{tier:Identifier} {end}recompilation{end}"
    ", reason: {reason:MarkingReason}{InlineCaches}]"> {
  let summary = "A function is hot, and will be optimized when it is next called.";
  let since = "3.28";
  let reason = "reason";
  let examples = [
    "[marking 0x27da87281421 <JSFunction add (sfi = 0x31f846d6f49)> for optimization to MAGLEV, "
    "ConcurrencyMode::kConcurrent, reason: hot and stable]",
    "[marking 0x2a10 <JS Function (SharedFunctionInfo 0x1b08)> for recompilation, "
    "reason: small function, ICs with typeinfo: 3/4 (75%), generic ICs: 0/4 (0%)]"];
}

def ForcedMarking : Line<
    "[marking {function:Function} for optimized recompilation because {reason:%s}]"> {
  let summary = "A flag asks for every function to be optimized.";
  let since = "6.8";
  let reason = "reason";
  let examples = ["[marking 0x27da87281421 <JSFunction add (sfi = 0x31f846d6f49)> "
                  "for optimized recompilation because --always-turbofan]"];
}

def ManualMarking : Line<
    "[manually marking {function:Function} for "
    "{since 10.2}optimization to {target:CodeKind}, {Mode}"
    "{else}{mode:Concurrency} optimization{end}{Note}]"> {
  let summary = "The program called %OptimizeFunctionOnNextCall.";
  let since = "5.6";
  let examples = ["[manually marking 0x3e311cee38f1 <JSFunction add (sfi = 0x282171724741)> "
                  "for optimization to TURBOFAN, ConcurrencyMode::kSynchronous]"];
}

def MarkingByName : Line<
    "[marking ({urgency:Identifier}) {function:MarkedName} for recompilation"
    "{opt} (delayed {delay:%.3f} ms){end}]"> {
  let summary = "A function is hot, as the first versions of Crankshaft say it.";
  let before = "3.28";
  let varies = ["delay"];
  let examples = ["[marking (lazily) walk for recompilation]"];
}

def MarkingByAddress : Line<
    "[marking {function:NameAndAddress} for recompilation, reason: {reason:MarkingReason}"
    "{InlineCaches}]"> {
  let summary = "A function is hot, as node 0.10 says it.";
  let before = "3.28";
  let reason = "reason";
  let examples = ["[marking walk 0x2a10 for recompilation, reason: small function, "
                  "ICs with typeinfo: 2/2 (100%)]"];
}

def NotMarking : Line<
    "[not marking function {function:Name}{opt} ({tier:CodeKind}){end} for optimization: "
    "{reason:%s}]"> {
  let summary = "A hot function is passed over (--trace-opt-verbose).";
  let since = "9.4";
  let reason = "reason";
  let examples = ["[not marking function add (BASELINE) for optimization: already queued]"];
}

def NotYetOptimizing : Line<
    "[not yet optimizing {function:Name}, {reason:Phrase}: {have:%d}/{need:%d}"
    "{opt} ({percent:%d}%){end}"
    "{opt} and  too large for small function optimization: {size:%d}/{size_limit:%d}"
    "{else}{opt} and {also:Phrase}{end}{end}]"> {
  let summary = "A function is not hot or stable enough yet (--trace-opt-verbose).";
  let reason = "reason";
  let varies = ["have", "percent"];
  let examples = ["[not yet optimizing add, not enough type info: 1/9 (11%)]",
                  "[not yet optimizing add, not enough ticks: 1/3 and ICs changed]"];
}

def Delaying : Line<"[delaying optimization of {function:Name}, {reason:%s}]"> {
  let summary = "New feedback makes a function warm up again (--trace-opt-verbose).";
  let since = "11.3";
  let reason = "reason";
  let examples = ["[delaying optimization of add, IC changed]"];
}

def ResettingTicks : Line<
    "[resetting ticks for {function:SharedFunction}{opt} from {ticks:%d}{end} due to "
    "IC change: {reason:%s}]"> {
  let summary = "An inline cache changed, so a function's ticks start again (--trace-opt-verbose).";
  let since = "6.2";
  let reason = "reason";
  let varies = ["*"];
  let examples = ["[resetting ticks for 0x282171724741 <SharedFunctionInfo add> from 1 "
                  "due to IC change: Monomorphic]"];
}

//===----------------------------------------------------------------------===//
// Compiling
//===----------------------------------------------------------------------===//

def Compiling : Line<
    "[compiling method {Job}"
    "{since 11.3}, {opt}{more:%s}, {end}mode: {Mode}"
    "{else} using {compiler:Compiler}{opt osr} OSR{end}{end}]"> {
  let summary = "An optimizing compiler starts on a function.";
  let since = "4.1";
  let examples = [
    "[compiling method 0x01923e8c2bc1 <JSFunction (sfi = 0x11570bb23989)> (target TURBOFAN) OSR, "
    "mode: ConcurrencyMode::kConcurrent]",
    "[compiling method 0x2a10 <JS Function add (SharedFunctionInfo 0x1b08)> using Crankshaft]"];
}

def Optimized : Line<"[{since 11.3}completed compiling{else}optimizing{end} {Job}{Phases}]"> {
  let summary = "A function was compiled: the times are those of its three phases.";
  let since = "3.28";
  let startsWith = ["[completed compiling ", "[optimizing "];
  let duration = Millis<["graph", "optimize", "codegen"]>;
  let activity = "compilation";
  let examples = [
    "[optimizing 0x2a10 <JS Function add (SharedFunctionInfo 0x1b08)> "
    "- took 0.031, 0.120, 0.044 ms]",
    "[completed compiling 0x3e311cee38f1 <JSFunction add (sfi = 0x282171724741)> (target MAGLEV) "
    "- took 0.027, 1.212, 0.019 ms]"];
}

def OptimizedByName : Line<
    "[optimizing: {function:NameThenAddress}{opt} - took {took:%.3f} ms{else}{Phases}{end}]"> {
  let summary = "A function was compiled, as versions up to node 0.10 say it.";
  let before = "3.28";
  let duration = FirstOf<[Millis<["took"]>, Millis<["graph", "optimize", "codegen"]>]>;
  let activity = "compilation";
  let examples = ["[optimizing: walk / f5e3d275 - took 1.308 ms]"];
}

def Installed : Line<"[completed optimizing {Job}]"> {
  let summary = "Code that was compiled on another thread is now in use.";
  let since = "4.1";
  let examples = ["[completed optimizing 0x1e2991c8e681 <JSFunction add (sfi = 0x3a68d5283281)> "
                  "(target TURBOFAN)]"];
}

def CacheHit : Line<
    "[found optimized code for {Job}"
    "{opt} at OSR {since 9.4}bytecode offset{else}AST id{end} {osr_offset:%d}{end}]"> {
  let summary = "A function reuses optimized code.";
  let since = "3.28";
  let examples = ["[found optimized code for 0x2a10 <JS Function sum (SharedFunctionInfo 0x1b08)> "
                  "at OSR AST id 25]"];
}

def CacheMiss : Line<
    "[didn't find optimized code in optimized code map for {function:SharedFunction}]"> {
  let summary = "A function has no optimized code to reuse.";
  let since = "3.28";
  let examples = ["[didn't find optimized code in optimized code map for "
                  "0x1b08 <SharedFunctionInfo sum>]"];
}

def Queue : Line<"  ** {event:QueueEvent} {function:Function} {detail:%s}."> {
  let summary = "A function and the compiler's queue (--trace-concurrent-recompilation).";
  let since = "3.28";
  let reason = "event";
  let examples = ["  ** Queued 0x3e311cee38f1 <JSFunction add (sfi = 0x282171724741)> "
                  "for concurrent optimization."];
}

def BaselineEnqueued : Line<
    "[Baseline batch compilation] Enqueued {opt sfi}SFI{else}function{end} {function:Name} "
    "with estimated size {size:%d} (current budget: {batch_size:%d}/{batch_limit:%d})"> {
  let summary = "A function joins Sparkplug's next batch (--trace-baseline-batch-compilation).";
  let since = "9.4";
  let examples = ["[Baseline batch compilation] Enqueued SFI add with estimated size 532 "
                  "(current budget: 532/4096)"];
}

def BaselineCompiling : Line<"[compiling method {function:SharedFunction}{Target}]"> {
  let summary = "Sparkplug starts on a function (--trace-baseline).";
  let since = "9.4";
  let examples = ["[compiling method 0x14a63fc0a831 <SharedFunctionInfo add> (target BASELINE)]"];
}

def BaselineCompiled : Line<
    "[completed compiling {function:SharedFunction}{Target} - took {took:%.3f} ms]"> {
  let summary = "Sparkplug compiled a function (--trace-baseline).";
  let since = "9.4";
  let duration = Millis<["took"]>;
  let activity = "compilation";
  let examples = ["[completed compiling 0x14a63fc0a831 <SharedFunctionInfo add> (target BASELINE) "
                  "- took 0.141 ms]"];
}

def BaselineDispatched : Line<"[Concurrent Sparkplug] compiling {functions:%u} functions"> {
  let summary = "A batch goes to Sparkplug's threads (--trace-baseline).";
  let since = "9.4";
  let subject = "";
  let varies = ["functions"];
  let examples = ["[Concurrent Sparkplug] compiling 12 functions"];
}

def BaselineInstalled : Line<
    "[Concurrent Sparkplug Off Thread] Function {function:SharedFunction} installed"> {
  let summary = "A function of that batch has its code.";
  let since = "9.4";
  let activity = "compilation";
  let examples = [
    "[Concurrent Sparkplug Off Thread] Function 0x14a63fc0a831 <SharedFunctionInfo add> installed"];
}

//===----------------------------------------------------------------------===//
// Giving up
//===----------------------------------------------------------------------===//

let reason = "reason" in {

def Aborted : Line<
    "[aborted optimizing {Job} because{since 4.1}:{end} {reason:%s}{opt}{Phases}{end}]"> {
  let summary = "A compilation was abandoned.";
  let since = "3.28";
  let duration = Millis<["graph", "optimize", "codegen"]>;
  let activity = "compilation";
  let examples = [
    "[aborted optimizing 0x2352cb17ff81 <JSFunction (sfi = 0x11570bb23989)> (target TURBOFAN) "
    "because: Bailed out due to dependency change - took 0.012, 273.178, 0.095 ms]"];
}

def Failed : Line<"[failed to optimize {function:Function}: {reason:%s}]"> {
  let summary = "A compilation failed.";
  let since = "3.28";
  let examples = ["[failed to optimize 0x2a10 <JS Function add (SharedFunctionInfo 0x1b08)>: "
                  "WithStatement]"];
}

def FailedByName : Line<
    "[failed to optimize {function:Name}: "
    "{opt}is code optimizable: {optimizable:Letter}, is debugger enabled: {debugger:Letter}"
    "{else}{reason:Phrase}{end}]"> {
  let summary = "A compilation failed, or could not start.";
  let before = "6.2";
  let examples = ["[failed to optimize add: is code optimizable: F, is debugger enabled: F]",
                  "[failed to optimize add: optimized compilation failed]"];
}

def Disabled : Line<
    "[disabled {what:Identifier} for {function:SharedFunction}, reason: {reason:%s}]"> {
  let summary = "A function will never be optimized, or never by the compiler that `what` names.";
  let since = "3.28";
  let subject = "function.name | (unnamed {function.shared})";
  let examples = ["[disabled optimization for 0x1b08 <SharedFunctionInfo>, reason: WithStatement]"];
}

def DisabledByName : Line<"[disabled optimization for {function:PlainName}, reason: {reason:%s}]"> {
  let summary = "A function will never be optimized, as node 0.10 says it.";
  let before = "3.28";
  let examples = ["[disabled optimization for guarded, reason: TryCatchStatement]"];
}

} // reason

def DisabledByAddress : Line<"[disabled optimization for: {function:NameThenAddress}]"> {
  let summary = "A function will never be optimized, as the first versions of Crankshaft say it.";
  let before = "3.28";
  let examples = ["[disabled optimization for: guarded / f5e3d2bd]"];
}

} // subject

def BaselineBatch : Line<
    "[Baseline batch compilation] Compiling current batch of {functions:%d} functions"> {
  let summary = "Sparkplug starts on a batch (--trace-baseline-batch-compilation).";
  let since = "9.4";
  let examples = ["[Baseline batch compilation] Compiling current batch of 7 functions"];
}

def CompiledSoFar : Line<
    "Compiled: {functions:%d} functions with {source_size:%d} byte source size in {total:%f}ms."> {
  let summary = "The running totals of --trace-opt-stats.";
  let varies = ["*"];
  let examples = ["Compiled: 1 functions with 47 byte source size in 1.512000ms."];
}
