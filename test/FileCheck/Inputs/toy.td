include "Trace.td"

def Toy : Dialect<"toy">;

def Function : Fragment<"{name:%s}@{address:%p}">;
def WideFunction : Fragment<"{name:%s}@0x{address:%08x}">;

def Compiled : Line<"compiled {function:Function} tier {tier:%d} in ({took:%6.2f} ms)"> {
  let subject = "function.name";
  let duration = Millis<["took"]>;
}
def Entered : Line<"entered {function:WideFunction}">;
def Begin : Line<"deopt {function:Function}: {reason:%s}"> { let subject = "function.name"; }
def Slot : Line<"  slot {index:%u}"> { let inBlockOnly = true; }
def Deopt : Block<(seq Begin:$begin, (many Slot):$slots)>;

def Alloc : Line<"alloc {address:%p}">;
def Free : Line<"free {address:%p}">;
def Mark : Line<"mark [{address:%x}]">;
def Sweep : Line<"sweep [{page:%x}]">;
def Swept : Line<"swept [{page:%x}]">;
def Frame : Line<"frame sp={sp:%p} fp={fp:%p}">;
def Heap : Line<"heap |{pad -8}{used:%u}K{end}|{pad 8}{free:%u}K{end}| on {host:%s}"> {
  let varies = ["*", "host"];
}
def Banner : Line<"banner {title:%s}\nversion {version:%u}">;
def Note : Line<"note {text:%s}">;

def Sample : Fragment<"{_:%u}"> { let varies = ["*"]; }
def Samples : List<Sample, " ">;
def Calls : Line<"calls {samples:Samples} from {caller:Function} to {callee:Function} end">;
def Count : Line<"{name:%s} ran {count:%u} times">;
