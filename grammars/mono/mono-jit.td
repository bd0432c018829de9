// What Mono's JIT prints under `mono -v`.

include "Trace.td"

def MonoJit : Dialect<"mono-jit"> {
  let summary = "mono -v";
}

def WrapperKind : Token<"[a-z][a-z-]*">;

// A generic type has a blank between its arguments.
def Method : Fragment<
  "{opt}(wrapper {wrapper:WrapperKind}) {end}{result:%s balanced <>} "
  "{holder:%s balanced <>}:{method:%s} ({parameters:%s})">;

let subject = "{holder}:{method}" in {
  def Compiled : Line<
      "Method {Method} emitted at {start:%p} to {limit:%p} (code length {code_size:%u}) "
      "[{domain:%s}]"> {
    let summary = "A method was compiled. Its size is that of its machine code.";
    let activity = "compilation";
    let sizeAfter = Bytes<["code_size"]>;
    let examples = [
      "Method int Orders:Main () emitted at 0x40fa2fd0 to 0x40fa3358 (code length 904) [Orders.exe]"
    ];
  }

  def Compiling : Line<
      "converting {opt llvm}llvm {end}{opt shared_by_value}gsharedvt {end}{opt shared}gshared {end}"
      "method {Method}"> {
    let summary = "The JIT started on a method, or on one that generic instances share.";
    let endedBy = ["Compiled"];
    let joinBy = "{holder}:{method}";
    let examples = [
      "converting method (wrapper alloc) object object:AllocSmall (intptr,intptr)",
      "converting gshared method void System.Collections.Generic.Dictionary`2<int, T_REF>:Resize ()"
    ];
  }
}
