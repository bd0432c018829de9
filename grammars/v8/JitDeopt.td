// --trace-deopt: optimized code hands a running function back to a lower tier.

//===----------------------------------------------------------------------===//
// First and last lines
//===----------------------------------------------------------------------===//

def DeoptKind : Enum<["eager", "soft", "lazy", "deopt-eager", "deopt-soft", "deopt-lazy"]> {
  let others = Identifier;
}

// A stub that deoptimizes has only its kind of code for a name.
def StubKind : Token<"[A-Z][A-Z_]*">;
def DeoptFunction : Fragment<
  "{before 4.1}{AddressThenName}{else}{opt}{Function}{else}{name:StubKind}{end}{end}">;

// Or `(opt #1)` would be a name, where an anonymous function has lost its blank.
def UnnumberedFunction : Fragment<"0x{address:%08x} {name:[^(]*}">;

// Room for the ", key value" that a later version adds.
def More : Fragment<"{opt}, {more:%s}{end}">;

def BailoutBegin : Line<
    "[bailout (kind: {kind:DeoptKind}, reason: {reason:%s}): begin. deoptimizing "
    "{function:Function}{since 11.3}, {code:Address} <Code {tier:CodeKind}>{end}, "
    "opt id {opt_id:%d}, {opt}node id {node:%d}, {end}bytecode offset {bytecode_offset:%d}, "
    "deopt exit {exit:%d}, FP to SP delta {fp_to_sp:%d}, caller SP {caller_sp:Word}, pc {pc:Word}"
    "{More}]"> {
  let summary = "Opens a deopt. Without --trace-deopt-verbose, it is the whole of it.";
  let since = "9.4";
  let mayStandAlone = true;
  let varies = ["opt_id"];
  let examples = [
    "[bailout (kind: deopt-eager, reason: not a Smi): begin. deoptimizing "
    "0x3e311cee38f1 <JSFunction add (sfi = 0x282171724741)>, 0x282171729cb1 <Code TURBOFAN>, "
    "opt id 0, bytecode offset 2, deopt exit 0, FP to SP delta 32, caller SP 0x7ffff44798d8, "
    "pc 0x7f464c005c2a]"];
}

def WasmBailoutBegin : Line<
    "[bailout (kind: {kind:DeoptKind}, reason: {reason:%s}, type: Wasm): begin. deoptimizing "
    "{function:Name}, function index {function_index:%d}, bytecode offset {bytecode_offset:%d}, "
    "deopt exit {exit:%d}, FP to SP delta {fp_to_sp:%d}, pc {pc:Word}{More}]"> {
  let summary = "Opens the deopt of a WebAssembly function.";
  let since = "13.6";
  let mayStandAlone = true;
  let examples = [
    "[bailout (kind: deopt-eager, reason: wrong call target, type: Wasm): begin. deoptimizing "
    "main, function index 2, bytecode offset 8, deopt exit 0, FP to SP delta 32, "
    "pc 0x1f2c4a6b19c7]"];
}

def BailoutEnd : Line<
    "[bailout end. {since 14.6}code_invalidation: {code_invalidation:Identifier}, {end}"
    "{opt}{more:%s}, {end}took {took:%.3f} ms]"> {
  let summary = "Closes a verbose deopt.";
  let since = "9.4";
  let varies = ["took"];
  let examples = ["[bailout end. took 0.390 ms]",
                  "[bailout end. code_invalidation: unaffected, took 0.220 ms]"];
}

let before = "9.4", startsWith = ["[deoptimizing", "[bailout (kind: "] in {

def DeoptBegin : Line<
    "[{since 8.6}bailout (kind: {kind:DeoptKind}){else}deoptimizing"
    "{since 3.28} (DEOPT {kind:DeoptKind}){else}{opt} ({kind:DeoptKind}){end}{end}{end}: "
    "begin {function:DeoptFunction} {since 3.28}(opt #{opt_id:%d}) {end}@{exit:%d}"
    "{since 3.28}, FP to SP delta: {fp_to_sp:%d}{end}"
    "{since 5.1}, caller sp: {caller_sp:Word}{end}]"> {
  let summary = "Opens a deopt, up to node 15.";
  let varies = ["opt_id"];
  let examples = [
    "[deoptimizing (DEOPT eager): begin 0x39018cd9 add (opt #5) @5, FP to SP delta: 24]",
    "[deoptimizing: begin 0xf5e37569 add @5]"];
}

def UnnumberedDeoptBegin : Line<
    "[deoptimizing (DEOPT {kind:DeoptKind}): begin {function:UnnumberedFunction} @{exit:%d}, "
    "FP to SP delta: {fp_to_sp:%d}]"> {
  let summary = "Opens a deopt, in the releases just before V8 numbered its optimizations.";
  let since = "3.28";
  let before = "4.1";
  let startsWith = ["[deoptimizing"];
  let examples = ["[deoptimizing (DEOPT eager): begin 0x3d10a2c1 step @5, FP to SP delta: 44]"];
}

// Before 4.1 the address is that of the innermost function, not the named one.
def DeoptEnd : Line<
    "[{since 8.6}bailout (kind: {kind:DeoptKind}){else}deoptimizing"
    "{since 3.28} ({kind:DeoptKind}){end}{end}: end {function:DeoptFunction} "
    "{since 3.28}@{exit:%d} {end}=> node={node:%d}, pc={pc:Word}{Note}"
    "{since 5.1}, caller sp={caller_sp:Word}{end}{opt}, state={state:Identifier}{end}"
    "{opt}, alignment={alignment:Phrase}{end}, took {took:%.3f} ms]"> {
  let summary = "Closes a deopt, up to node 15.";
  let varies = ["took"];
  let examples = ["[deoptimizing (eager): end 0x39018cd9 add @5 => node=26, pc=0x42a3f9b5, "
                  "state=NO_REGISTERS, alignment=no padding, took 0.025 ms]"];
}

} // before

def DeoptEntry : Line<
    "**** DEOPT: {function:Name} at bailout #{exit:%d}, address 0x{pc:%x}, "
    "frame size {frame_size:%d}"> {
  let summary = "Announces a deopt, up to node 0.10.";
  let before = "3.28";
  let subject = "function.name";
  let examples = ["**** DEOPT: walk at bailout #6, address 0x0, frame size 24"];
}

//===----------------------------------------------------------------------===//
// Where and why
//===----------------------------------------------------------------------===//

// What has no line and column is described: "unknown", "inlined(2):140".
def Described : Token<"[a-z][a-z0-9(): -]*">;
def Position : Fragment<
  "<{opt}{script:%s}:{line:%d}:{column:%d}{else}{description:Described}{end}>"> {
  // A script would take in a description before it, but V8 describes only a
  // position that stands alone.
  let allow = ["ambiguous-choice"];
}
def Caller : Fragment<" inlined at {Position}">;
def Callers : List<Caller>;
def Positions : Fragment<"{position:Position}{inlined_at:Callers}">;

// A comment that starts like "deoptimize" is one of the typed ones, or cut short.
def CommentText : Token<"[^d][ -~]*">;
def BareText : Token<"[A-Z][ -~]*">;

let midLine = false in {

def DeoptPosition : Line<"            ;;; deoptimize at {Positions}{opt}, {reason:%s}{end}"> {
  let summary = "A deopt's place in the source, innermost first, and up to node 15 its reason.";
  let since = "5.6";
  let examples = ["            ;;; deoptimize at </app/a.js:33:47> inlined at </app/a.js:34:36>, "
                  "wrong map"];
}

def DeoptOffset : Line<
    "            ;;; deoptimize at {opt}{inlining_id:%d}_{end}{source_offset:%d}: {reason:%s}"> {
  let summary = "A deopt's reason, and its offset in the source.";
  let since = "4.1";
  let before = "6.2";
  let examples = ["            ;;; deoptimize at 412: not a Smi"];
}

def DeoptInstruction : Line<
    "            ;;; deoptimize at <{opt}{opt}{inlining_id:%d}:{end}{source_offset:%d}{else}?{end}>"
    " {instruction:Identifier}{opt}: {reason:%s}{end}"> {
  let summary = "The instruction that deoptimized.";
  let since = "4.1";
  let before = "4.5";
  let examples = ["            ;;; deoptimize at <0:412> check-maps: wrong map"];
}

let before = "4.1" in {

def DeoptReason : Line<"            ;;; deoptimize: {reason:%s}"> {
  let summary = "A deopt's reason (--code-comments).";
  let examples = ["            ;;; deoptimize: Insufficient type feedback for keyed store"];
}

def JumpTableEntry : Line<
    "            ;;; jump table entry {entry:%d}: deoptimization bailout {exit:%d}."> {
  let summary = "The comment before a deopt that gives no reason.";
  let examples = ["            ;;; jump table entry 3: deoptimization bailout 5."];
}

def DeferredComment : Line<"            Deferred {instruction:Identifier}: {reason:%s}"> {
  let summary = "A deopt's reason, from an instruction's slow path.";
  let inBlockOnly = true;
  let examples = ["            Deferred TaggedToI: lost precision"];
}

def CodeComment : Line<"            ;;; {text:CommentText}"> {
  let summary = "Whatever comment last came before the deopt in the code.";
  // It takes what the lines above leave.
  let allow = ["shadowed-record"];
  let inBlockOnly = true;
  let examples = ["            ;;; Deferred code"];
}

def BareComment : Line<"            {reason:BareText}"> {
  let summary = "A deopt's reason, from a comment that lacks its semicolons.";
  // It takes what the lines above leave.
  let allow = ["shadowed-record"];
  let inBlockOnly = true;
  let loose = false;
  let examples = ["            Unexpected object"];
}

} // before
} // midLine

def FeedbackUpdated : Line<"Feedback updated from deoptimization at {Positions}, {reason:%s}"> {
  let summary = "A call site will not be speculated on again.";
  let since = "6.8";
  let examples = ["Feedback updated from deoptimization at </app/a.js:2:27>, out of bounds"];
}

//===----------------------------------------------------------------------===//
// Objects allocated after the frames are built
//===----------------------------------------------------------------------===//

def Materialization : Line<"Materialization [{slot:Word}] <- {value:Word} ;  {Tagged}"> {
  let summary = "A slot gets the object that optimized code had not allocated.";
  let since = "4.5";
  let examples = ["Materialization [0x7ffff4479860] <- 0x28217172e041 ;  "
                  "0x28217172e041 <Point map = 0x28217172dcb9>"];
}

// V8 leaves out the blank before "for", whose "f" a number would take.
def GluedAddress : Token<"[0-9A-Fa-fx]+">;

let before = "4.5" in {

def MaterializedNumber : Line<
    "Materializ{since 3.28}ed{else}ing{end} a new heap number {address:%p} [{number:%e}] "
    "{opt}in slot {slot_text:GluedAddress}for {part:Identifier} slot #{index:%d}"
    "{else}{opt}in slot {slot:%p}{else}for object at {object_index:%d}{end}{end}"> {
  let varies = ["slot_text"];
  let summary = "A double gets a heap number.";
  let examples = [
    "Materialized a new heap number 0x2a11 [2.500000e-01] in slot 0xbffff398",
    "Materialized a new heap number 0x2a11 [2.500000e-01] in slot 0xbffff398for parameter slot #1"];
}

def AllocatedNumber : Line<"Allocating a new heap number: {number:%e}"> {
  let summary = "A double gets a heap number, as the first versions of Crankshaft say it.";
  let examples = ["Allocating a new heap number: 2.147484e+09"];
}

def MaterializedObject : Line<
    "Materialized {opt}{opt adapted}(adapted) {end}arguments object of length {length:%d}"
    "{else}captured object of size {size:%d}{end} for {slot:%p}: {Tagged}"> {
  let summary = "A slot gets its arguments object, or a captured one.";
  // Most numbers are spelt alike in full and rounded.
  let allow = ["ambiguous-version"];
  let examples = ["Materialized captured object of size 5 for 0xbffff398: "
                  "0x5a05e3c5 <a Point with map 0x2360e9f9>"];
}

} // before

//===----------------------------------------------------------------------===//
// The whole
//===----------------------------------------------------------------------===//

def Deopt : Block<(seq
    (any BailoutBegin, WasmBailoutBegin, DeoptBegin, UnnumberedDeoptBegin):$begin,
    (opt (any DeoptPosition, DeoptOffset, DeoptInstruction, DeoptReason, JumpTableEntry,
              DeferredComment, CodeComment, BareComment)):$comment,
    (opt FeedbackSlot):$feedback_slot,
    (many InputFrame):$input_frames,
    (many OutputFrame):$frames,
    (any BailoutEnd, DeoptEnd):$end,
    (many (any Materialization, MaterializedNumber, AllocatedNumber,
               MaterializedObject)):$materialized,
    (opt FeedbackUpdated):$feedback)> {
  let summary = "A running function leaves its optimized code.";
  let subject = "begin.function.name";
  let reason = "begin.reason | comment.reason";
  let duration = Millis<["end.took"]>;
  let activity = "deoptimization";
  let examples = [
    "[deoptimizing (DEOPT eager): begin 0x39018cd9 add (opt #5) @5, FP to SP delta: 24]\n"
    "            ;;; deoptimize: wrong map\n"
    "  translating add => node=26, height=0\n"
    "    0xbffff398: [top + 0] <- 2.500000e-01 ; xmm1\n"
    "[deoptimizing (eager): end 0x39018cd9 add @5 => node=26, pc=0x42a3f9b5, "
    "state=NO_REGISTERS, alignment=no padding, took 0.025 ms]"];
}
