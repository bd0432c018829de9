// What JavaScriptCore's compilers print under the options reportCompileTimes, printEachOSRExit
// and verboseOSR.

include "Trace.td"

def JscJit : Dialect<"jsc-jit"> {
  let summary = "JavaScriptCore's --reportCompileTimes, --printEachOSRExit and --verboseOSR";
}

class Closed<list<string> words> : Enum<words> { let open = false; }

def Word : Token<"[A-Za-z][A-Za-z0-9_]*">;

//===----------------------------------------------------------------------===//
// Code blocks
//===----------------------------------------------------------------------===//

def HashDigits : Token<"[A-Za-z0-9]{6}">;
def Hash : Enum<["<no-hash>"]> { let others = HashDigits; }
def Tier : Closed<["None", "Host", "LLInt", "Baseline", "DFG", "FTL"]>;
def Flag : Fragment<" ({_:Word})">;
def Flags : List<Flag>;

// One function's code in one tier. The hash is of its source, and `alternative` is the code that it
// falls back to.
def CodeBlock : Fragment<
  "{name:%s}#{hash:Hash}:[{address:%p}->{opt}{alternative:%p}->{end}{executable:%p}, "
  "{tier:Tier}{kind:Word}, {bytecode_size:%u}{flags:Flags}]">;

def Bytecode : Fragment<"bc#{bytecode_index:%u}{opt}cp#{checkpoint:%u}{end}">;

def Counter : Fragment<"{count:%f}/{threshold:%f}, {counter:%d}"> { let varies = ["*"]; }

class CodeLine<string text> : Line<text> { let subject = "code.name | #{code.hash}"; }

//===----------------------------------------------------------------------===//
// reportCompileTimes, and its variants for one tier
//===----------------------------------------------------------------------===//

def Compiled : CodeLine<
    "Optimized {code:CodeBlock} using {mode:Word} with {compiler:%s} into {code_size:%u} bytes in "
    "{duration_ms:%f} ms{opt} (DFG: {dfg_ms:%f}, B3: {b3_ms:%f}){end}."> {
  let summary = "A function was compiled. Its sizes are those of its bytecode and machine code.";
  let reason = "mode";
  let activity = "compilation";
  let duration = Millis<["duration_ms"]>;
  let sizeBefore = Bytes<["code.bytecode_size"]>;
  let sizeAfter = Bytes<["code_size"]>;
  let varies = ["dfg_ms", "b3_ms"];
  let examples = [
    "Optimized pick#B6FLPp:[0x7f23b84ad600->0x7f23b84ac800->0x7f23b8479d80, NoneFunctionCall, 9] "
    "using FTL with FTL into 416 bytes in 0.541000 ms (DFG: 0.189000, B3: 0.352000)."
  ];
}

//===----------------------------------------------------------------------===//
// printEachOSRExit
//===----------------------------------------------------------------------===//

def Exit : CodeLine<
    "Speculation failure in {code:CodeBlock} @ exit #{exit:%u} ({Bytecode}, {reason:Word}) with "
    "{opt}executeCounter = {Counter}, reoptimizationRetryCounter = {retries:%u}, "
    "optimizationDelayCounter = {delays:%u}"
    "{else}no alternative code block (i.e. we've been jettisoned){end}, "
    "osrExitCounter = {earlier_exits:%u}"> {
  let summary = "A check failed in optimized code, and the call went on in a lower tier.";
  let reason = "reason";
  let activity = "deoptimization";
  let varies = ["earlier_exits"];
  let examples = [
    "Speculation failure in addTax#EVgtVm:[0x7f91ba4acd40->0x7f91ba4ac8e0->0x7f91ba479e00, "
    "DFGFunctionCall, 9] @ exit #0 (bc#0, BadType) with executeCounter = 0.000000/0.000000, 0, "
    "reoptimizationRetryCounter = 0, optimizationDelayCounter = 0, osrExitCounter = 0"
  ];
}

def Bank : Closed<["GPRs", "FPRs"]>;
def Register : Fragment<" {name:Word}:{opt}{bits:%x}:{number:%f}{else}{value:%p}{end}"> {
  let varies = ["*"];
}
def RegisterList : List<Register> { let nonEmpty = true; }

def Registers : Line<"    {bank:Bank} at time of exit:{registers:RegisterList}"> {
  let summary = "The general or the floating-point registers at the exit above.";
  let examples = [
    "    GPRs at time of exit: rax:0x8 rsi:0x7f91bc008e88",
    "    FPRs at time of exit: xmm0:4061700000000000:139.500000"
  ];
}

include "Tiering.td"
