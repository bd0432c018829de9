include "Trace.td"

def TinyVm : Dialect<"tiny-vm"> { let summary = "The tutorial's VM"; }

def Function : Fragment<"{name:%s}@{address:%p}">;
def Reason : Enum<["not an integer", "overflow"]>;

def Optimized : Line<"[optimized {function:Function}: {changed:%u} of {size:%u} ops, {took:%.3f} ms]"> {
  let summary = "A hot function's arithmetic now assumes small integers.";
  let subject = "function.name";
  let duration = Millis<["took"]>;
  let examples = ["[optimized square@0x55d0c8a4f2b0: 1 of 2 ops, 0.002 ms]"];
}

def Deopt : Line<"[deopt {function:Function} at op {pc:%u}: {reason:Reason}]"> {
  let summary = "That assumption failed.";
  let subject = "function.name";
  let reason = "reason";
  let examples = ["[deopt square@0x55d0c8a4f2b0 at op 1: overflow]"];
}
