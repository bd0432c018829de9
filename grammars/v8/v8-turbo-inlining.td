// What TurboFan prints under --trace-turbo-inlining. Its threads print at once, so a line need not
// belong with the one above.

include "Trace.td"

def V8TurboInlining : Dialect<"v8-turbo-inlining"> {
  let summary = "V8's --trace-turbo-inlining";
}

def Word : Token<"[A-Za-z][A-Za-z0-9]*">;

// The compiler's handle on an object, and then the object.
class Handle<string object> : Fragment<"{handle:%p} {{{address:%p} <" # object # ">}}">;

def Function : Handle<"SharedFunctionInfo{opt} {name:%s}{end}">;
def Feedback : Handle<"FeedbackVector[{slots:%u}]">;
def FeedbackCell : Handle<"FeedbackCell[{closures:%s}]">;

let subject = "callee.name" in {
  def Inlined : Line<
      "Inlining {callee:Function} into {caller:Function}{opt in_try} (inside try-block){end}"> {
    let summary = "A call was replaced by its callee's body.";
    let reason = "caller.name";
    let examples = [
      "Inlining 0x1b1f0d78 {0x1e50644631e1 <SharedFunctionInfo lineTotal>} into "
      "0x1b1f0c58 {0x1e5064463231 <SharedFunctionInfo orderTotal>}"
    ];
  }

  def NotInlined : Line<"Not inlining {callee:Function} into {caller:Function} because {reason:%s}"> {
    let summary = "A call that was chosen could not be inlined.";
    let reason = "reason";
    let examples = [
      "Not inlining 0x1b1f0d78 {0x1e50644631e1 <SharedFunctionInfo Basket>} into "
      "0x1b1f0c58 {0x1e5064463231 <SharedFunctionInfo>} because callee is a class constructor."
    ];
  }

  def Considered : Line<"Considering {callee:Function} for inlining with {feedback:Feedback}"> {
    let summary = "A function could be inlined.";
    let examples = [
      "Considering 0x1b1f0d78 {0x1e50644631e1 <SharedFunctionInfo lineTotal>} for inlining with "
      "0x1b1f2148 {0x1e5064464e51 <FeedbackVector[5]>}"
    ];
  }

  def NotConsidered : Line<
      "{opt changed}Not considering{else}Cannot consider{end} "
      "{opt}{callee:Function}{else}{cell:FeedbackCell}{end} for inlining "
      "({opt labelled}reason: {end}{reason:%s})"> {
    let summary = "A function cannot be inlined.";
    let reason = "reason";
    let examples = [
      "Cannot consider 0x1b1f0d78 {0x1e50644631e1 <SharedFunctionInfo push>} for inlining "
      "(no bytecode)"
    ];
  }

  def Target : Line<
      "  - target: {callee:Function}, {opt}bytecode size: {bytecode_size:%u}"
      "{opt}, existing opt code's inlined bytecode size: {inlined_size:%u}{end}"
      "{else}no bytecode{end}"> {
    let summary = "A function that a candidate may call.";
    let varies = ["inlined_size"];
    let examples = [
      "  - target: 0x1b1fe270 {0x1e5064463231 <SharedFunctionInfo orderTotal>}, bytecode size: 45"
    ];
  }
}

def Inlineability : Line<
    "{address:%p} <SharedFunctionInfo{opt} {name:%s}{end}>: IsInlineable? {inlineable:%b}"
    "{opt} ({reason:%s}){end}"> {
  let summary = "Whether a function can be inlined, as node 12 says it.";
  let subject = "name";
  let reason = "reason";
  let examples = ["0x2b32667a47c9 <SharedFunctionInfo lineTotal>: IsInlineable? true"];
}

def CallSite : Fragment<"call site #{node:%u}:{operator:Word}"> { let varies = ["*"]; }

def SmallCall : Line<"Inlining small function(s) at {CallSite}"> {
  let summary = "A call's targets are so small that they are inlined at once.";
  let examples = ["Inlining small function(s) at call site #45:JSCall"];
}

def SkippedCall : Line<"Not considering {CallSite}, because {reason:%s}"> {
  let summary = "A call will not be inlined.";
  let reason = "reason";
  let examples = ["Not considering call site #45:JSCall, because of recursive inlining"];
}

let varies = ["*"] in {
  def Candidates : Line<
      "{opt}Budget used: {used:%u}/{budget:%u} -- {end}{count:%u} candidate(s) for inlining:"> {
    let summary = "So many calls compete for the bytecode that may still be inlined.";
    let examples = ["1 candidate(s) for inlining:"];
  }

  def Candidate : Line<
      "- candidate: {operator:Word} node #{node:%u} with frequency "
      "{opt}{frequency:%g}{else}unknown{end}, {opt}has_heapnum_param:{heap_number:%u}, {end}"
      "{targets:%u} target(s):"> {
    let summary = "A call, and how often it runs for each call of the function being compiled.";
    let examples = ["- candidate: JSCall node #22 with frequency 0.999911, 1 target(s):"];
  }

  def Handlers : Line<
      "Inlinee contains {calls:%u} calls without local exception handler; "
      "linking to surrounding exception handler."> {
    let summary = "What the inlined calls throw will go to their caller's `catch`.";
    let examples = [
      "Inlinee contains 3 calls without local exception handler; "
      "linking to surrounding exception handler."
    ];
  }
}
