// --trace-deopt: optimized code is thrown away, whether or not it is running.

def MarkingDependentCode : Line<
    "[marking dependent code {code:Word} {since 11.3}<Code {tier:CodeKind}> {end}"
    "{since 9.4}({function:SharedFunction}) (opt id {opt_id:%d})"
    "{else}{since 8.6}{function:SharedFunction} {end}(opt #{opt_id:%d}){end}"
    "{Note} for deoptimization, reason: {reason:%s}]"> {
  let summary = "Something that optimized code relied on has changed.";
  let since = "4.1";
  let subject = "function.name";
  let reason = "reason";
  let varies = ["opt_id"];
  let examples = [
    "[marking dependent code 0x2821717382d1 <Code TURBOFAN> (0x2821717250c9 "
    "<SharedFunctionInfo add>) (opt id 37) for deoptimization, reason: code dependencies]",
    "[marking dependent code 0x1693e85cd921 (opt #37) for deoptimization, reason: weak-code]"];
}

def DeoptimizeScope : Enum<["marked code in all contexts", "all code in all contexts",
                            "all contexts"]> {
  let open = false;
}
def DeoptimizeAll : Line<"[deoptimize {scope:DeoptimizeScope}]"> {
  let summary = "V8 goes through every context, discarding code.";
  let examples = ["[deoptimize marked code in all contexts]"];
}

def DeoptimizeGlobal : Line<"[deoptimize global object @ 0x{global:%08x}]"> {
  let summary = "The code that belongs to a global object is discarded.";
  let before = "4.5";
  let examples = ["[deoptimize global object @ 0x5c5106e9]"];
}

def DeoptimizeContext : Line<"[deoptimize context: {context:%x}]"> {
  let summary = "The code that belongs to a context is discarded.";
  let before = "3.28";
  let examples = ["[deoptimize context: f5e2c02d]"];
}

def FunctionOrName : Fragment<"{opt}{Function}{else}{Name}{end}">;

let subject = "function.name" in {

def Evicting : Line<
    "[evicting {since 6.2}optimiz{since 9.4}ed{else}ing{end} code marked for deoptimization"
    "{else}entry from optimizing code map{end} ({reason:%s}) for {function:SharedFunction}"
    "{opt} (osr ast id {osr_offset:%d}){end}]"> {
  let summary = "A function's optimized code leaves the cache.";
  let since = "3.28";
  let reason = "reason";
  let examples = [
    "[evicting entry from optimizing code map (notify deoptimized) for "
    "0x1b08 <SharedFunctionInfo sum> (osr ast id 103)]",
    "[evicting optimized code marked for deoptimization (unlinking code marked for deopt) for "
    "0x0ef019523cb9 <SharedFunctionInfo>]"];
}

let before = "6.8" in {

def EvictingSlot : Line<
    "[evicting entry from optimizing code feedback slot ({reason:%s}) for {function:Function}]"> {
  let summary = "A function's optimized code leaves its feedback vector.";
  let since = "6.2";
  let reason = "reason";
  let examples = ["[evicting entry from optimizing code feedback slot (notify deoptimized) for "
                  "0xfbcab9641d1 <JSFunction add (sfi = 0xac576eb29f9)>]"];
}

def Removing : Line<"[removing optimized code for: {function:FunctionOrName}]"> {
  let summary = "A function goes back to its unoptimized code.";
  let examples = ["[removing optimized code for: add]"];
}

def Unlinked : Line<"[deoptimizer unlinked: {function:NameThenAddress}]"> {
  let summary = "A function loses code that was marked for deoptimization.";
  let examples = ["[deoptimizer unlinked: add / 4ca18c31]"];
}

def FoundActivation : Line<
    "[deoptimizer found activation of function: {function:NameThenAddress}]"> {
  let summary = "Code that was marked for deoptimization is on the stack.";
  let examples = ["[deoptimizer found activation of function: add / 4ca18c31]"];
}

def ForcedDeopt : Line<"[forced deoptimization: {function:NameThenAddress}]"> {
  let summary = "A function's code is discarded from outside.";
  let examples = ["[forced deoptimization: add / f5e3d275]"];
}

} // before
} // subject
