include "Trace.td"

def Toy : Dialect<"toy-vm"> { let summary = "A toy VM's compiler log"; }

include "Function.td"

def Compiled : Line<"[compiled {function:Function} in {took:%.3f} ms]"> {
  let summary = "A function was compiled.";
}
