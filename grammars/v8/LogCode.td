// v8.log's scripts, functions and code: --log-code, --log-deopt and --log-function-events.

//===----------------------------------------------------------------------===//
// Scripts
//===----------------------------------------------------------------------===//

def Script : TimedRow<"script,{action:Word},{script:%d},{time_us:%u}"> {
  let summary = "A script was given its number, or was loaded.";
  let reason = "action";
  let examples = ["script,create,3,113517"];
}

def ScriptDetails : Row<
    "script-details,{script:%d},{file:Cell},{line:%d},{column:%d},{source_map:Cell}"> {
  // No cell spells a title of Subzero's, or an exception of Ruby's.
  let allow = ["shadowed-record"];
  let summary = "Where a script comes from.";
  let examples = ["script-details,81,/app/orders.js,0,0,"];
}

def ScriptSource : Row<"script-source,{script:%d},{file:Cell},{source:%s}"> {
  let summary = "A script's text.";
  let subject = "file";
  let examples = ["script-source,81,/app/add.js,function add(a\\x2C b) {\\n  return a + b;\\n}"];
}

def Span : Fragment<"{script:%d},{start_offset:%d},{end_offset:%d}">;

def CompilationCache : TimedRow<"compilation-cache,{action:Word},{cache:Word},{Span},{time_us:%u}"> {
  let summary = "Compiled source was put in a cache, or found there.";
  let reason = "action";
  let examples = ["compilation-cache,put,script,3,0,21705,121441"];
}

//===----------------------------------------------------------------------===//
// Code
//===----------------------------------------------------------------------===//

// `~` is bytecode, `^` is Sparkplug's code, `+` Maglev's and `*` TurboFan's.
def Marker : Token<"[^,]*">;

// A name ends at its first blank, but for an accessor's. An anonymous function's is empty.
def Accessor : Closed<["get ", "set "]>;
def FunctionName : Token<"[^ ,]*">;

def CodeCreation : TimedRow<
    "code-creation,{tag:Word},{kind:%d},{time_us:%u},0x{address:%x},{size:%u},"
    "{opt}{opt}{accessor:Accessor}{end}{name:FunctionName} {file:Cell}:{line:%u}:{column:%u}"
    "{else}{name:Cell}{end}{opt},0x{shared:%x},{marker:Marker}{end}"> {
  let summary = "Code was made. It counts as a compilation if a JIT made it from a function.";
  // A name that ends as a place does, or starts as an accessor's does, is one. None spells a
  // title of Subzero's, or an exception of Ruby's.
  let allow = ["ambiguous-choice", "shadowed-record"];
  let subject = "name | {file}:{line}:{column}";
  let reason = "marker | tag";
  let sizeAfter = Bytes<["size"]>;
  let activity = "compilation";
  let plainIf = ["marker=~", "marker=", "tag=Builtin", "tag=BytecodeHandler", "tag=Callback",
                 "tag=Handler", "tag=RegExp", "tag=Stub"];
  let examples = [
    "code-creation,JS,13,52764,0x7fd560055e40,108,total /app/orders.js:13:8,0x165e19e37b8,*",
    "code-creation,Builtin,2,37118,0x7f5423fc0000,768,DeoptimizationEntry_Eager"
  ];
}

// Concurrent compilers give the time that they took on all threads.
class FunctionRow<string action> : TimedRow<
    "function,{action:" # action # "},{Span},{duration_ms:%g},{time_us:%u},"
    "{opt}{accessor:Accessor}{end}{name:Cell}"> {
  // FunctionEvent has the actions that CompileTime leaves, and no name starts as an accessor's.
  let allow = ["ambiguous-choice", "shadowed-record"];
  let subject = "name";
  let reason = "action";
  let duration = Millis<["duration_ms"]>;
  let stampedAfter = duration;
}

def Compiler : Closed<["baseline", "maglev", "turbofan", "optimize-lazy", "optimize-eval", "optimize"]>;

def CompileTime : FunctionRow<"Compiler"> {
  let summary = "How long a JIT took over a function.";
  let activity = "compilation";
  let addsTo = ["CodeCreation"];
  let joinBy = "name";
  let examples = ["function,turbofan,78,530,567,1.745,3048930,total"];
}

def FunctionEvent : FunctionRow<"Word"> {
  let summary = "A function was parsed, was turned into bytecode, or first ran.";
  let examples = ["function,full-parse,3,2055,2222,0.024,114513,getNewKey"];
}

def Inlining : Fragment<"O{source_offset:%d}{opt}I{inlining:%u}{end}">;
def Position : Fragment<"C{code_offset:%u}{Inlining}">;
def Positions : List<Position>;
def InlinedCall : Fragment<"F{opt}{function:%u}{end}{Inlining}">;
def InlinedCalls : List<InlinedCall>;
def InlinedFunction : Fragment<"S0x{_:%x}">;
def InlinedFunctions : List<InlinedFunction>;

def CodeSourceInfo : Row<
    "code-source-info,0x{address:%x},{Span},{positions:Positions},{inlinings:InlinedCalls},"
    "{functions:InlinedFunctions}"> {
  let summary = "Which source each part of some code comes from. An `inlining` indexes "
                "`inlinings`, and a `function` indexes `functions`.";
  let examples = [
    "code-source-info,0x7fe3400575c0,132,157,266,C0O157C131O116I0,F0O230,S0x20cd8102a08"
  ];
}

def Disassembly : Row<"code-disassemble,0x{address:%x},{kind:Word},{text:%s}"> {
  let summary = "The instructions of some code.";
  let varies = ["text"];
  let examples = ["code-disassemble,0x18c4000,BUILTIN,kind = BUILTIN\\nname = Abort\\n"];
}

def Movement : Closed<["code-move", "sfi-move", "code-delete"]>;

def Move : Row<"{action:Movement},0x{address:%x}{opt},0x{new_address:%x}{end}"> {
  let summary = "The collector moved or freed some code, or a function's shared part.";
  let examples = ["code-move,0x165e19e3bd6,0x2b53a2f3a538"];
}

def Location : Fragment<"<{file:%s}{opt}:{line:%d}:{column:%d}{end}>">;
def Locations : List<Location, " inlined at "> { let nonEmpty = true; }

def Deopt : TimedRow<
    "code-deopt,{time_us:%u},{size:%u},0x{address:%x},{inlining:%d},{source_offset:%d},"
    "{kind:Word},{locations:Locations},{reason:%s}"> {
  let summary = "Optimized code was given up, at the first of `locations`.";
  let subject = "{locations.file}:{locations.line}:{locations.column}";
  let reason = "reason";
  let activity = "deoptimization";
  let varies = ["size"];
  let examples = [
    "code-deopt,78180,864,0x7fd90c056bc0,0,116,deopt-eager,"
    "</app/orders.js:2:40> inlined at </app/orders.js:5:49>,wrong map"
  ];
}

def OptimizationDisabled : Row<"code-disable-optimization,{name:Cell},{reason:%s}"> {
  let summary = "A function will never be optimized.";
  let subject = "name";
  let reason = "reason";
  let examples = ["code-disable-optimization,parse,Function is too big to be optimized"];
}
