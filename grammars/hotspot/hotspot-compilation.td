// HotSpot's compilation log: -XX:+PrintCompilation and -XX:+PrintInlining, or the same lines from
// -Xlog:jit+compilation=debug,jit+inlining=debug.

include "Trace.td"
include "Decorators.td"

def HotSpotCompilation : Dialect<"hotspot-compilation"> {
  let summary = "HotSpot's -XX:+PrintCompilation, -XX:+PrintInlining and -Xlog:jit*";
  // Later updates of 21 print as 22 does.
  let versions = ["7", "22", "25"];
}

def ClassName : Token<"[^ :]+">;
def ReceiverName : Token<"[^ ]+">;

// A method handle intrinsic has its signature in its name, as in `linkToStatic(LL)L`, and other
// languages' methods may have blanks.
def Method : Fragment<"{holder:ClassName}::{method:%s}">;

//===----------------------------------------------------------------------===//
// Compilations
//===----------------------------------------------------------------------===//

def Flags : Fragment<
  "{opt osr}%{else} {end}{opt synchronized}s{else} {end}{opt has_handlers}!{else} {end}"
  "{opt blocking}b{else} {end}{opt native}n{else} {end}">;

def Compiler : Enum<["C1", "C2", "JVMCI", "no compiler"]> { let open = false; }

// -Xlog has its decorators in place of the time. There is no tier with -XX:-TieredCompilation,
// and no compiler without -XX:+CIPrintCompilerName.
def Task : Fragment<
  "{opt}{before 22}{uptime_ms:%7u}{else}{uptime_ms:%u}{end} {else}{Decorators}{end}"
  "{opt}{compiler:Compiler}:{end}{compile_id:%4u} {Flags} {opt}{tier:%u} {end}      {Method}"> {
  let varies = ["compile_id"];
}

class TaskLine<string rest> : Line<"{Task}" # rest> {
  let midLine = true;
  let subject = "{holder}::{method}";
  let timestamp = FirstOf<[Millis<["uptime_ms"]>, FirstOf<DecoratorClocks>]>;
}

class BytecodeTask<string message>
    : TaskLine<"{opt} @ {osr_bci:%d}{end} ({bytes:%u} bytes)" # message>;

def Compile : BytecodeTask<""> {
  let summary = "A compiler started on a method, or on the loop at `osr_bci`.";
  let activity = "compilation";
  let examples = [
    "   1247  107 %     3       Shapes::total @ 11 (42 bytes)",
    "   1504   37   !         Shapes::parse (8 bytes)",
    "406   70  s    3       Shapes::bump (9 bytes)",
    "[0.040s][debug][jit,compilation]    2       3       java.lang.String::hashCode (60 bytes)"
  ];
}

def NativeWrapper : TaskLine<" (native)   {opt is_static}(static){end}"> {
  let summary = "The stub that calls a native method was generated.";
  let examples = ["    489    8     n 0       java.lang.System::arraycopy (native)   (static)"];
}

// Only JDK 25 gives a reason, but an indent makes its time look like the padded one of JDK 21.
def MadeNotEntrant : BytecodeTask<
    "   made not entrant{since 25}{opt}: {reason:%s}{end}"
    "{else}{before 22}{opt}: {reason:%s}{end}{end}{end}"> {
  let summary = "Compiled code takes no more calls: it was replaced or deoptimized.";
  let activity = "deoptimization";
  // Code that profiles is meant to be replaced.
  let plainIf = ["tier=2", "tier=3"];
  let reason = "reason";
  let examples = [
    "    720   10 %           Shapes::main @ -2 (164 bytes)   made not entrant",
    "537   73       4       Shapes::total (42 bytes)   made not entrant: uncommon trap"
  ];
}

def MadeZombie : BytecodeTask<"   made zombie"> {
  let summary = "No frame runs this compiled code any more, so it can be freed.";
  let examples = ["   9120   73       3       Shapes::total (42 bytes)   made zombie"];
}

// Without their blanks, the first of two numbers may be a time or an id, and the second an id or a
// tier. Only ids up to 4 are in doubt, and tiers.
def LowNumber : Enum<["0", "1", "2", "3", "4"]> { let open = false; }

def PastedTask : Line<"{opt indented} {end}{time_or_id:%u} {id_or_tier:LowNumber} {Method}"
                      "{opt} @ {osr_bci:%d}{end} ({bytes:%u} bytes){opt} {message:%s}{end}"> {
  let summary = "An event of a compilation, in a line whose lost blanks leave its numbers in doubt.";
  let loose = false;
  let midLine = false;
  let subject = "{holder}::{method}";
  let reason = "message";
  let varies = ["time_or_id"];
  let examples = ["107 3 Shapes::total (42 bytes) made not entrant"];
}

def Retry : Enum<["retry at different tier", "not retryable"]> { let open = false; }

def CompileSkipped : BytecodeTask<"   COMPILE SKIPPED: {reason:%s}{opt} ({retry:Retry}){end}"> {
  let summary = "A compiler gave up on a method.";
  let reason = "reason";
  let examples = [
    "    812   90       4       Shapes::main (164 bytes)   "
    "COMPILE SKIPPED: out of nodes (retry at different tier)"
  ];
}

def Phrase : Token<"[A-Za-z][^@]*">;

def TaskNote : BytecodeTask<"   {note:Phrase}"> {
  let summary = "Any other event of a compilation.";
  // It takes what the lines above leave.
  let allow = ["shadowed-record"];
  let reason = "note";
  let examples = ["990  119       4       java.lang.StringBuilder::toString (20 bytes)   blocked"];
}

def CompileTime : Line<
    "{uptime_ms:%7u} {compile_id:%4u} {opt osr}%{else} {end} "
    "{opt}size: {total_bytes:%u}({code_bytes:%u}) {end}time: {duration_ms:%u} "
    "inlined: {inlined_bytes:%u} bytes"> {
  let summary = "What a compilation took and made (-XX:+PrintCompilation2).";
  let midLine = true;
  let timestamp = Millis<["uptime_ms"]>;
  let duration = Millis<["duration_ms"]>;
  let stampedAfter = duration;
  let sizeAfter = Bytes<["total_bytes"]>;
  let addsTo = ["Compile"];
  let joinBy = "compile_id";
  let varies = ["*"];
  let examples = ["   1251  107 % size: 1816(1072) time: 4 inlined: 25 bytes"];
}

def Compilation : Enum<["compilable", "OSR compilable"]> { let open = false; }

def MadeNotCompilable : Line<
    "made not {compilation:Compilation} on {opt}level {tier:%u}{else}"
    "{opt all_tiers}all levels{else}levels {tiers:%s}{end}{end}  {Method} ({bytes:%u} bytes)"
    "{opt}   {reason:%s}{end}"> {
  let summary = "A method will not be compiled again.";
  let startsWith = ["made not "];
  let subject = "{holder}::{method}";
  let reason = "reason";
  let examples = [
    "made not compilable on level 4  Shapes::total (42 bytes)   excluded by CompileCommand"
  ];
}

def Excluded : Line<"### Excluding compile: {opt is_static}static {end}{Method}"> {
  let summary = "A CompileCommand kept a method from the compilers.";
  let startsWith = ["### "];
  let subject = "{holder}::{method}";
  let examples = ["### Excluding compile: static Shapes::total"];
}

//===----------------------------------------------------------------------===//
// Inlining
//===----------------------------------------------------------------------===//

// A tree is not a block: compiler threads print at once, so it need not follow its own Compile.
//
// Tiered compilation indents by one more level, and a line does not say whether it is on. So a
// root's own calls have depth 1 with it and 0 without. A line that lost its blanks has no depth.

def Profile : Fragment<"\\-> TypeProfile ({count:%u}/{total:%u} counts) = {receiver:ReceiverName}"> {
  let varies = ["*"];
}

def Decision : Fragment<"   {opt failed}failed to inline: {end}{reason:%s}">;

// JDK 25's C2 appends all that it later learns about a call to the call's line.
def IntrinsicKind : Enum<["intrinsic", "intrinsic, virtual"]> { let open = false; }
def CalleeChanged : Fragment<"   callee changed to  {Method} ({bytes:%u} bytes)">;
def Receiver : Fragment<"    {Profile}">;
def Intrinsic : Fragment<"   ({kind:IntrinsicKind})">;
def LateInline : Fragment<"   late inline {outcome:%s}">;
def Failed : Fragment<"   failed to inline: {reason:%s}">;
def Inlined : Fragment<"   inline (hot)">;
def Update : OneOf<[CalleeChanged, Receiver, Intrinsic, LateInline, Failed, Inlined]>;
def Updates : List<Update>;

let midLine = true, timestamp = FirstOf<DecoratorClocks> in {
  def Inline : Line<
      "{Decorators}{opt}              "
      "{opt synchronized}s{else} {end}{opt has_handlers}!{else} {end}"
      "{opt has_monitors}m{else} {end}           {depth:indent 2}{else} "
      "{opt synchronized}s{end}{opt has_handlers}!{end}{opt has_monitors}m{end} {end}"
      "@ {bci:%d}  {opt} {Method} ({bytes:%u} bytes){else}{Method} (not loaded){end}"
      "{opt}{Decision}{updates:Updates}{end}"> {
    let summary = "Whether the call at `bci` was inlined, and why.";
    let subject = "{holder}::{method}";
    let reason = "reason";
    let examples = [
      "               !m             @ 142   java.io.PrintStream::flush (35 bytes)   inline",
      "                              @ 40  java/lang/StringUTF16::compareTo (not loaded)   "
      "failed to inline: not inlineable",
      "                              @ 27   Shapes$Square::area (10 bytes)   inline (hot)   "
      "callee changed to  Shapes::total (42 bytes)    "
      "\\-> TypeProfile (40428/40428 counts) = Shapes$Square"
    ];
  }

  def TypeProfile : Line<
      "{Decorators}{opt}                            {depth:indent 2}{end} {Profile}"> {
    let summary = "How often the call above had a receiver of one class.";
    let subject = "receiver";
    let examples = [
      "                               \\-> TypeProfile (314/307176 counts) = Shapes$Circle"
    ];
  }
}
