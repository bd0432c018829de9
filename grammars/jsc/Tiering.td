// verboseOSR: how code moves between tiers. OSR is on-stack replacement, by which a running call
// changes its tier.

def Installed : CodeLine<"Installing {code:CodeBlock}"> {
  let summary = "Calls of a function now go to this code.";
  let reason = "code.tier";
  let examples = [
    "Installing pick#B6FLPp:[0x7fe08e4ac800->0x7fe08e479d80, LLIntFunctionCall, 9]"
  ];
}

def Action : Closed<[
  "Choosing not to FTL-optimize", "Choosing not to optimize", "Code block", "Considering OSR",
  "Considering optimizing", "DFG OSR in", "Deferring FTL-optimization of",
  "Delaying optimization for", "Dropping FTL code block", "FTL OSR from",
  "Optimizing compilation of", "Optimizing", "Performing OSR", "Triggering optimized compilation of",
  "Triggering reoptimization of", "    Owning block:"]>;
def Link : Closed<[" -> ", " to ", " (for ", "(", " on the floor because the DFG code block "]>;
def Preposition : Closed<["from", "at"]>;

def Decision : CodeLine<
    "{action:Action} {code:CodeBlock}{opt}{link:Link}{other:CodeBlock}{end}"
    "{opt} {preposition:Preposition} {Bytecode}{else}{detail:%s}{end}"> {
  let summary = "A step toward another tier, or a choice not to take one.";
  let reason = "action";
  let varies = ["detail"];
  let examples = [
    "Choosing not to optimize pick#B6FLPp:[0x7fe08e4ac800->0x7fe08e479d80, BaselineFunctionCall, 9] "
    "yet, because the threshold hasn't been reached."
  ];
}

def Hotness : Line<
    "Profile hotness: {liveness:%f} ({live_profiles:%u} / {profiles:%u}), "
    "{fullness:%f} ({samples:%u} / {buckets:%u})"> {
  let summary = "How much the profiles of the function above have seen.";
  let varies = ["*"];
  let examples = ["Profile hotness: 1.000000 (2 / 2), 1.000000 (4 / 2)"];
}

def Topic : Closed<[
  "    JIT compilation", "    JIT threshold", "    Code was already", "    OSR failed because",
  "    OSR should", "    OSR using target PC", "    OSR returning data buffer",
  "    Entry will succeed, going to address", "    Values at entry:", "    Current call site index:",
  "    Exit is exception handler:", "    Is unwind handler:", "    Exit values:", "    Value reps:",
  "    Origin for exit profile:", "    Origin: bc", "Compiling OSR exit with exitID =",
  "OSR entries will go to", "OSR entry: From", "Immediate OSR entry: From"]>;

def Detail : Line<"{topic:Topic}{opt} {address:%p}{end}{text:%s}"> {
  let summary = "More about the step above.";
  // What follows an address opens with a blank or a comma.
  let allow = ["ambiguous-fields"];
  let midLine = false;
  let varies = ["text"];
  let examples = ["    JIT compilation successful.", "    OSR using target PC 0x7fc6bde48063"];
}

def EntryBlock : Line<"{owner:%p}: Setting OSR entry block to {address:%p}"> {
  let summary = "FTL code is ready for a running loop to enter.";
  let examples = ["0x7fc700138340: Setting OSR entry block to 0x7fc6fe4a4720"];
}

//===----------------------------------------------------------------------===//
// The code of an exit, which is made when the exit is first taken
//===----------------------------------------------------------------------===//

def StubTitle : Line<
    "Generated JIT code for {tier:Tier} OSR exit #{exit:%u} (D@{node:%u}, {Bytecode}"
    "{opt} --> {inlined:%s}{end}, {reason:Word}) from {code:CodeBlock}, "
    "with operands = {operands:%s}: [{start:%p}, {limit:%p}) {code_size:%u} bytes:"> {
  let summary = "Which exit the code is for.";
  let mayStandAlone = true;
  let varies = ["inlined", "operands", "code_size"];
}

def Instruction : Line<"{pad 20}{address:%p}{end}: {mnemonic:Word}{opt} {operands:%s}{end}"> {
  let summary = "One instruction.";
  let inBlockOnly = true;
  let varies = ["operands"];
}

def ExitStub : Block<(seq StubTitle:$title, (many Instruction):$instructions)> {
  let summary = "The machine code that leaves optimized code at one of its checks.";
  let subject = "title.code.name | #{title.code.hash}";
  let reason = "title.reason";
  let examples = [
    "Generated JIT code for DFG OSR exit #1 (D@0, bc#0, BadType) from "
    "f#EpF4Rp:[0x7fc6fe4a4480->0x7fc6fe4a43a0->0x7fc6fe479c80, DFGFunctionCall, 9], "
    "with operands = arg0:*this: [0x7fc6bde5c000, 0x7fc6bde5c240) 576 bytes:\n"
    "      0x7fc6bde5c004: movq 0x38(%rbp), %r14"
  ];
}

//===----------------------------------------------------------------------===//
// Counters. These open with a name, so they come last.
//===----------------------------------------------------------------------===//

def CounterExpired : CodeLine<
    "{code:CodeBlock}: Entered {entry:Word}{opt} with {opt}bytecodeIndex = {Bytecode}, {end}"
    "executeCounter = {Counter}{opt}, optimizationDelayCounter = {delays:%u}, "
    "exitCounter = {opt}{exits:%u}{else}N/A{end}{end}{end}"> {
  let summary = "Code ran often enough to ask whether it should change its tier.";
  let reason = "entry";
  let examples = [
    "pick#B6FLPp:[0x7fe08e4ac800->0x7fe08e479d80, LLIntFunctionCall, 9]: Entered replace with "
    "executeCounter = 510.000000/500.000000, 10"
  ];
}

def CounterScaled : CodeLine<
    "{code:CodeBlock}: bytecode cost is {cost:%f}, scaling execution counter by {scale:%f} * "
    "{multiplier:%d}"> {
  let summary = "A longer function must run more often before it is optimized.";
  let examples = [
    "pick#B6FLPp:[0x7fe08e4ac800->0x7fe08e479d80, LLIntFunctionCall, 9]: bytecode cost is "
    "9.000000, scaling execution counter by 1.020641 * 1"
  ];
}

def Plan : Token<"[A-Z][A-Za-z '-]*">;

def CounterSet : CodeLine<"{code:CodeBlock}: {plan:Plan}{detail:%s}"> {
  let summary = "When the code will next ask whether to change its tier.";
  // `detail` is what is left from the first byte that a plan cannot have.
  let allow = ["ambiguous-fields"];
  let reason = "plan";
  let varies = ["detail"];
  let examples = [
    "pick#B6FLPp:[0x7fe08e4ac800->0x7fe08e479d80, LLIntFunctionCall, 9]: Optimizing after warm-up."
  ];
}
