include "Trace.td"

def Base : Dialect<"base"> { let versions = ["1", "2"]; }

def Function : Fragment<"{name:%s}@{address:%p}">;
def Sizes : Pairs<"used=%u">;

def Pause : Line<"[pause {ms:%.1f} ms, {why:%s}]"> {
  let reason = "why";
  let duration = Millis<["ms"]>;
  let stopsProgram = true;
  let examples = ["[pause 1.5 ms, full]"];
}
def Heap : Line<"heap {Sizes}">;
def Old : Line<"[old]"> { let before = "2"; }

def Begin : Line<"[deopt {Function}]">;
def Note : Line<"  {text:%s}"> { let inBlockOnly = true; }
def End : Line<"[end {took:%.1f} ms]"> { let inBlockOnly = true; }
def Deopt : Block<(seq Begin, (many Note):$notes, End)> {
  let subject = "begin.name";
  let duration = Millis<["end.took"]>;
}

def Message : Line<"[jit {text:%s}]">;
