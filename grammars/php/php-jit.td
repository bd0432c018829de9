// What PHP's tracing JIT prints under opcache.jit_debug.

include "Trace.td"

def PhpJit : Dialect<"php-jit"> { let summary = "PHP's opcache.jit_debug, for traces"; }

class Closed<list<string> words> : Enum<words> { let open = false; }

//===----------------------------------------------------------------------===//
// Instructions
//===----------------------------------------------------------------------===//

def Storage : Closed<["CV", "T", "V", "X"]>;
def Remark : Closed<[" NOVAL NOESC", " NOVAL", " NOESC"]>;

// In SSA form, each value that a variable takes has a number and its possible types.
def Variable : Fragment<
  "{opt}#{ssa:%u}.{end}{storage:Storage}{slot:%u}{opt}(${name:[^) ]+}){end}{opt}{remark:Remark}{end}"
  "{opt} [{types:%s balanced []}]{end}{opt} RANGE[{range:[^\\] ]+}]{end}">;

def Integer : Fragment<"int({_:%d})">;
def String : Fragment<"string(\"{_:%s}\")">;
def Target : Fragment<"{_:%04u}">;
def Count : Fragment<"{_:%u}">;
def Word : Fragment<"{_:[A-Za-z(-][^ ]*}">;
def Operand : OneOf<[Variable, Integer, String, Target, Count, Word]> {
  // A word is what no other operand is, and no count has four digits.
  let allow = ["ambiguous-choice"];
}
def Operands : List<Fragment<" {_:Operand}">>;

let inBlockOnly = true in {
  def Instruction : Line<
      "{index:%04u} {depth:indent 1}{opt fused};{end}{opt}{result:Variable} = {end}"
      "{opcode:[A-Z][A-Z0-9_]*}{operands:Operands}{opt} ; {observed:%s}{end}"> {
    let summary = "An instruction, and the types that its operands had. `depth` counts calls.";
    let examples = ["0004 T5 = FETCH_DIM_R CV2($l) string(\"price\") ; op1(array) val(int)"];
  }

  def Definition : Line<"     {depth:indent 1};{variable:Variable}"
                        "{opt} = Phi({entry:Variable}, {back_edge:Variable}){end}"> {
    let summary = "A value that the trace starts with, or that its loop carries.";
    let examples = ["     ;#1.CV1($sum) [!long]"];
  }

  def Transfer : Line<"     {depth:indent 1}{opt back}<{else}>{end}{action:[a-z_]+} {function:%s}"> {
    let summary = "The trace prepares, enters or leaves a call.";
    let examples = ["     >enter total"];
  }

  def Loop : Line<"LOOP:"> { let summary = "The start of the loop."; }
}

//===----------------------------------------------------------------------===//
// Traces
//===----------------------------------------------------------------------===//

def Place : Fragment<"{function:%s}() {file:%s}:{line:%u}">;

class TraceLine<string text> : Line<"---- TRACE {trace:%u} " # text> { let varies = ["trace"]; }
class StartLine<string form> : TraceLine<
    form # "start ({opt}side trace {parent:%u}/{exit:%u}{else}{kind:[a-z]+}{end}) {Place}">;
class StopLine<string form>
    : TraceLine<form # "stop ({opt}link to {link:%u}{else}{reason:[a-z][a-z -]*}{end})">;

def Start : StartLine<""> {
  let summary = "Recording began.";
  let mayStandAlone = true;
}
def Stop : StopLine<""> { let summary = "Recording ended."; }
def SsaStart : StartLine<"TSSA "> { let summary = "The start of the trace in SSA form."; }
def SsaStop : StopLine<"TSSA "> { let summary = "Its end."; }

def Compiled : TraceLine<"compiled"> {
  let summary = "The trace has machine code.";
  let activity = "compilation";
  let examples = ["---- TRACE 1 compiled"];
}

def Aborted : TraceLine<"abort ({reason:%s})"> {
  let summary = "The trace was given up.";
  let reason = "reason";
  let examples = ["---- TRACE 6 abort (inner loop)"];
}

def Blacklisted : Line<"---- {opt}EXIT {trace:%u}/{exit:%u}{else}TRACE {trace:%u}{end} blacklisted"> {
  let summary = "No more traces will be recorded from there.";
  let examples = ["---- EXIT 3/6 blacklisted"];
}

def Exit : Line<"     TRACE {trace:%u} exit {exit:%u} {Place}"> {
  let summary = "The program left a trace at a guard.";
  let subject = "{function} {file}:{line}";
  let activity = "deoptimization";
  let examples = ["     TRACE 1 exit 2 total() /app/shop.php:5"];
}

def Recording : Block<(seq Start:$start, (many (any Instruction, Transfer)):$steps,
                           (opt Stop):$stop)> {
  let summary = "The instructions that the program ran.";
  let subject = "{start.function} {start.file}:{start.line}";
  let endedBy = ["Compiled", "Aborted"];
  let examples = ["---- TRACE 1 start (loop) total() /app/shop.php:5\n0008 JMP 0003\n"
                  "---- TRACE 1 stop (loop)"];
}

def Ssa : Block<(seq SsaStart:$start, (many (any Instruction, Definition, Transfer, Loop)):$steps,
                     SsaStop:$stop)> {
  let summary = "The same instructions, with each value numbered and its types inferred.";
  let examples = ["---- TRACE 1 TSSA start (loop) total() /app/shop.php:5\nLOOP:\n"
                  "---- TRACE 1 TSSA stop (loop)"];
}
