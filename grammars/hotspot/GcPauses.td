// Stop-the-world pauses, of every collector and version.

//===----------------------------------------------------------------------===//
// Since JDK 9
//===----------------------------------------------------------------------===//

def PauseKind : Enum<["Young", "Full", "Remark", "Cleanup", "Mark Start", "Mark End",
                      "Relocate Start"]> {
  let others = Name;
}
def Mode : Closed<["Normal", "Concurrent Start", "Concurrent End", "Prepare Mixed", "Mixed",
                   "Major", "Young", "Old", "Global"]>;

def PauseTitle : Fragment<
  "Pause {kind:PauseKind}{opt} ({mode:Mode}){end}{opt} ({cause:Cause}){end}{notes:Notes}"> {
  // The first parenthesis is a mode if it can be, and the next a cause.
  let allow = ["ambiguous-choice"];
}

//===----------------------------------------------------------------------===//
// Before JDK 9
//===----------------------------------------------------------------------===//

def LegacyKind : Closed<["GC pause", "GC remark", "GC cleanup", "GC", "Full GC"]>;
def LegacyMode : Closed<["young", "mixed", "partial"]>;
def RemarkText : Token<"[a-z][^()]*">;
def Remark : Fragment<" ({_:RemarkText})">;
def Remarks : List<Remark>;

// JDK 8 prints a blank after the cause, whatever follows. `--` is a failed promotion.
def TitleEnd : Fragment<"{notes:Remarks}{opt promotion_failed}--{end}"> {
  // A mode is no note.
  let allow = ["ambiguous-choice"];
}
def LegacyTitle : Fragment<
  "[{kind:LegacyKind}{opt} ({cause:Cause}) {opt}({mode:LegacyMode}){end}"
  "{else}{opt} ({mode:LegacyMode}){end}{end}{TitleEnd}">;
def TightTitle : Fragment<
  "[{kind:LegacyKind}{opt} ({cause:Cause}){end}{opt} ({mode:LegacyMode}){end}{TitleEnd}">;

// Each step of a pause has its own brackets, and its own idea of punctuation.
def Lead : Closed<[", ", " ", ""]>;
def StepName : Token<"[A-Za-z][A-Za-z -]*">;
def References : Fragment<", {_:%u} refs"> { let varies = ["*"]; }
def ReferenceCounts : List<References> { let nonEmpty = true; }

class StepOf<string body> : Fragment<"{lead:Lead}{Stamps}[" # body # "]"> { let varies = ["*"]; }

def CmsPerm : StepOf<"CMS Perm : {SpaceChange}">;
def YoungOccupancy : StepOf<"YG occupancy: {after_kb:%u} K ({capacity_kb:%u} K)">;
def Rescan : StepOf<"Rescan{notes:Notes} {Secs}">;
def SpaceStep : StepOf<"{opt}{level:%u} {end}{name:StepName}{notes:Notes}: {SpaceChange}"
                       "{opt}{Secs}{end}"> {
  // It is less particular than the steps before it, and more than those after.
  let allow = ["ambiguous-choice"];
}
// With any hyphen, another thread's `[GC concurrent-mark-end, 0.1 secs]` would pass for a step.
def PlainStepName : Token<"[A-Za-z][A-Za-z ]*">;
def TimedStepName : Enum<["GC ref-proc", "GC aggregate-data"]> { let others = PlainStepName; }
def TimedStep : StepOf<"{name:TimedStepName}{opt}{references:ReferenceCounts}{end}{Secs}"> {
  // No name is `Rescan` with a blank after it.
  let allow = ["ambiguous-choice"];
}
def TimedSteps : List<TimedStep> { let nonEmpty = true; }
def NestedStep : StepOf<"{name:TimedStepName}{notes:Notes}{steps:TimedSteps}{Secs}"> {
  // A blank after the name goes to the name.
  let allow = ["ambiguous-choice", "ambiguous-fields"];
}

// What a collector says of a failure, with its own idea of blanks.
def Aside : Token<"[(][^[\\]]*">;
def FailedSpaceStep : StepOf<"{name:Word} {remark:Aside}: {SpaceChange}{Secs}">;
def Step : OneOf<[CmsPerm, YoungOccupancy, SpaceStep, Rescan, TimedStep, NestedStep,
                  FailedSpaceStep]>;
def Steps : List<Step>;

// The two halves of a step that other output splits.
def OpenStep : Fragment<"{lead:Lead}{Stamps}[{name:StepName}">;
def OpenStepEnd : Fragment<": {SpaceChange}{Secs}]">;

def Times : Fragment<" [Times: user={user_s:%.2f} sys={sys_s:%.2f}, real={real_s:%.2f} secs] "> {
  let varies = ["*"];
}

// `metadata` is the metaspace or the permanent generation.
def LegacyOutcome : Fragment<
  "{steps:Steps}{opt} {HeapChange}{opt}{metadata:Step}{end}{end}"
  "{opt} icms_dc={duty_cycle:%u} {end}{Secs}]{opt}{Times}{end}">;

//===----------------------------------------------------------------------===//
// Records
//===----------------------------------------------------------------------===//

let subject = "kind", reason = "cause" in {
  // Shenandoah on JDK 8 puts the later form in brackets.
  def Pause : Line<"{since 9}{GcId}{PauseTitle}{opt} {HeapChange}{end}{Millis3}"
                   "{else}{opt}{before 7u40}{LegacyTitle}{else}{TightTitle}{end}{LegacyOutcome}"
                   "{else}[{PauseTitle}{opt} {HeapChange}{end}{BracketedMillis}{end}{end}">,
              HeapSizes {
    let summary = "The program was stopped for a collection, or for one step of a concurrent one.";
    let midLine = true;
    // The blank after a cause reads as well as the start of a step.
    let allow = ["ambiguous-version"];
    let duration = FirstOf<[Millis<["duration_ms"]>, Seconds<["duration_s"]>]>;
    let stampedAfter = Millis<["duration_ms"]>;
    let stopsProgram = true;
    // A young collection that fails goes on as a full one.
    let nestsIn = ["Pause", "Stopped", "Safepoint"];
    let startOrder = "gc_id";
    let threadOf = "pid";
    let examples = [
      "[0.500s][info][gc] GC(0) Pause Young (Normal) (G1 Evacuation Pause) 10M->6M(96M) 28.289ms",
      "GC(6) Pause Full (System.gc()) 38M->13M(47M) 199.882ms",
      "[24ms][gc,phases   ] GC(0) Y: Pause Mark Start (Major) 0.056ms",
      "0.604: [GC pause (G1 Evacuation Pause) (young), 0.0381827 secs]",
      "0.765: [GC (Allocation Failure) [PSYoungGen: 24576K->4092K(28672K)] 24576K->8006K(94208K), "
      "0.0271456 secs] [Times: user=0.00 sys=0.01, real=0.03 secs] ",
      "6.160: [Pause Final Mark (process weakrefs), 4.250 ms]"
    ];
  }

  def PauseStart : GcLine<"{PauseTitle}"> {
    let summary = "A pause began.";
    // No kind ends in `infms`.
    let allow = ["shadowed-record"];
    let endedBy = ["Pause"];
    let joinBy = "{gc_id} {kind}";
    let examples = ["[1.989s][info][gc,start] GC(0) Pause Young (Normal) (G1 Evacuation Pause)"];
  }

  def PauseHead : LegacyLine<"{LegacyTitle}{steps:Steps}{opt}{open_step:OpenStep}{end}"> {
    let summary = "The first line of a pause that other output, such as an age table, splits.";
    let pieceOf = "Pause";
    let examples = ["1.053: [GC (Allocation Failure) 1.053: [ParNew"];
  }

  def LegacyPauseStart : LegacyLine<"[{PauseTitle}, start]"> {
    let summary = "A pause of Shenandoah on JDK 8 began.";
    let endedBy = ["Pause"];
    let joinBy = "kind";
    let examples = ["2.469: [Pause Init Mark (process weakrefs), start]"];
  }

  def PauseOutline : LegacyLine<"{TightTitle}{before_sizes:%s}{opt} {HeapChange}{after_sizes:%s}{end}"
                                "{Secs}]{opt}{Times}{end}"> {
    let summary = "What is left of any pause once the brackets inside it are taken out.";
    let inBlockOnly = true;
    let outlineOf = "Pause";
    let opensWith = ["[GC", "[Full GC"];
    let neverOpensWith = ["[GC concurrent", "[GC ref-proc", "[GC aggregate-data", "[GC Worker"];
    let closesWith = [" secs]", "K)]"];
    let examples = ["45.100: [Full GC (System.gc()) 45.100:  88000K->33050K(252544K), , 0.9000000 secs]"];
  }
}

// Never in mid-line, where the end of any step would pass for it.
def PauseTail : Line<"{notes:Notes}{opt}{open_step:OpenStepEnd}{end}{LegacyOutcome}">, HeapSizes {
  let summary = "The last line of a pause that other output splits.";
  let before = "9";
  let prefixed = false;
  let midLine = false;
  // V8 would have to wrap a line in a function's name, after `, 0.1 secs]`.
  let allow = ["shadowed-record"];
  let duration = Seconds<["duration_s"]>;
  let pieceOf = "Pause";
  let examples = [
    ", 0.1045044 secs]",
    ": 8192K->1024K(9216K), 0.0101250 secs] 8192K->2048K(29696K), 0.0102000 secs]"
  ];
}
