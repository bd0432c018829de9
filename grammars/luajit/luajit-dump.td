// LuaJIT's -jdump, without colours.

include "Trace.td"

def LuaJitDump : Dialect<"luajit-dump"> { let summary = "LuaJIT's -jdump"; }

class TraceLine<string text> : Line<"---- TRACE {trace:%u} " # text> { let varies = ["trace"]; }

//===----------------------------------------------------------------------===//
// Bytecode
//===----------------------------------------------------------------------===//

def Opcode : Token<"[A-Z][A-Z0-9]*">;

def Bytecode : Line<
    "{pc:%04u}  {opt}{calls:[.][. ]*}{end}{pad -6}{opcode:Opcode}{end} {opt}{a:%3u}{else}   {end} "
    "{opt}=> {target:%04u}{else}{opt}{b:%3d} {c:%3d}{else}{opt}{d:%3d}{end}{end}{end}"
    "{opt}{pad comment_width};{end} {comment:%s}{end}"> {
  let summary = "An instruction that was recorded. `calls` has a dot for each call that it is in.";
  let inBlockOnly = true;
  let varies = ["comment_width"];
  let examples = ["0007  TGETS    6   6   0  ; \"price\"", "0005  . JFORI    2 => 0013"];
}

//===----------------------------------------------------------------------===//
// The intermediate representation
//===----------------------------------------------------------------------===//

def Reference : Fragment<"{_:%04u}">;
def Slot : Fragment<"#{_:%-3u}">;
def Number : Fragment<"{_:%+-4.14g}">;
def Key : Fragment<"{key:%s} @{slot:%u}">;
def Address : Fragment<"[0x{_:%08x}]">;
def Object : Fragment<"{type:[a-z]+}: 0x{address:%08x}">;
def References : List<Reference, " "> { let nonEmpty = true; }
def Arguments : Fragment<"({_:References})">;
def String : Fragment<"{pad -4}\"{_:%s}\"{end}">;
def Word : Token<"[^ \"#+-][^ ]*">;
def Words : List<Word, " "> { let nonEmpty = true; }
def Other : Fragment<"{_:Words}">;
def Operand : OneOf<[Reference, Slot, Number, Address, Object, Arguments, Key, String, Other]> {
  // `Other` is what nothing else is.
  let allow = ["ambiguous-choice"];
}

def Unused : Fragment<"----">;
def Constant : Fragment<"{pad -4}{_:[^ |\\]][^ |]*}{end}">;
def SlotValue : OneOf<[Unused, Reference, Number, Object, Constant]> {
  // A constant is what nothing else is.
  let allow = ["ambiguous-choice"];
}
def SnapshotSlot : Fragment<"{value:SlotValue}{opt frame}|{else} {end}">;
def SnapshotSlots : List<SnapshotSlot>;

let inBlockOnly = true in {
  def IrStart : TraceLine<"IR"> { let summary = "The start of the IR."; }

  def Instruction : Line<
      "{reference:%04u} {opt}{pad -6}{register:[a-z[][a-z0-9\\]]*}{end}{end}"
      "{opt guard}>{else}{opt sunk}}}{else} {end}{end}{opt phi}+{else} {end} {type:[a-z][a-z0-9]*} "
      "{pad -6}{opcode:Opcode}{end} {opt}{left:Operand}{opt}  {right:Operand}{end}{end}"> {
    let summary = "An instruction. The trace is left where a `guard` fails.";
    let examples = ["0002 >  int LE     0001  +2147483646"];
  }

  def Snapshot : Line<"....        {opt wide}      {end}SNAP   #{number:%-3u} [ {slots:SnapshotSlots}]"> {
    let summary = "The stack that the interpreter gets if one of the next guards fails.";
    let examples = ["....        SNAP   #1   [ ---- 0019 +1   ]"];
  }

  def Loop : Line<"{reference:%04u} ------{opt wide}------{end} LOOP ------------"> {
    let summary = "The start of the loop.";
  }

  def CodeStart : TraceLine<"mcode {bytes:%u}"> { let summary = "The size of the machine code."; }

  def Code : Line<"{address:%08x}  {text:%s}"> {
    let summary = "A machine instruction.";
    let loose = false;
    let varies = ["text"];
  }

  def CodeLoop : Line<"->LOOP:"> { let summary = "The start of the loop in the machine code."; }

  def Ir : Block<(seq IrStart:$start, (many (any Snapshot, Loop, Instruction)):$lines)> {
    let summary = "The optimized trace.";
  }

  def MachineCode : Block<(seq CodeStart:$start, (many (any CodeLoop, Code)):$lines)> {
    let summary = "Its machine code.";
  }
}

//===----------------------------------------------------------------------===//
// Traces
//===----------------------------------------------------------------------===//

// A place with no line is a built-in's name or `C:address`. PHP's traces have a bracket there.
def Place : Fragment<"{opt}{source:[^ (:][^:]*}:{line:%u}{else}{source:[^ (][^ ]*}{end}"> {
  // No built-in function's name ends in a line number.
  let allow = ["ambiguous-choice"];
}

def Start : TraceLine<"start {opt}{parent:%u}/{opt}{exit:%u}{else}stitch{end} {end}"
                      "{opt command_line}(command line):{line:%u}{else}{Place}{end}"> {
  let summary = "Recording began. A side trace names the trace and the exit that it leaves from.";
}

def End : TraceLine<"{opt aborted}abort {at:%s} -- {reason:%s}"
                    "{else}stop -> {opt}{link:%u}{opt} {link_type:[a-z][a-z-]*}{end}"
                    "{else}{link_type:[a-z][a-z-]*}{end}{end}"> {
  let summary = "It was given up, or was compiled and ends in trace `link` or as `link_type` says.";
}

def Trace : Block<(seq Start:$start, (many Bytecode):$bytecode, (opt Ir):$ir,
                       (opt MachineCode):$code, End:$end)> {
  let summary = "One attempt at a trace.";
  let subject = "{start.source}:{start.line} | start.source";
  let reason = "end.reason | end.link_type";
  let sizeAfter = Bytes<["code.start.bytes"]>;
  let activity = "compilation";
  let plainIf = ["end.aborted=true"];
  let examples = ["---- TRACE 2 start 1/3 shop.lua:5\n0013  RET1     1   2\n---- TRACE 2 stop -> 1"];
}

def Exit : TraceLine<"exit {exit:%u}"> {
  let summary = "The program left a trace at a guard.";
  let activity = "deoptimization";
  let examples = ["---- TRACE 1 exit 3"];
}

def Flushed : Line<"---- TRACE flush"> {
  let summary = "All traces were thrown away.";
  let examples = ["---- TRACE flush"];
}
