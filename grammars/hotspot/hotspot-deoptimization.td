// HotSpot's -Xlog:deoptimization=debug, since JDK 14.

include "Trace.td"
include "Decorators.td"

def HotSpotDeoptimization : Dialect<"hotspot-deoptimization"> {
  let summary = "HotSpot's -Xlog:deoptimization=debug";
  let prefix = Decorators;
  let timestamp = FirstOf<DecoratorClocks>;
}

def Word : Token<"[a-z][a-z0-9_]*">;

def Trap : Line<
    "cid={compile_id:%4u} {opt osr}osr{else}   {end} level={tier:%u} {method:[^ (]+}"
    "{signature:[(][^ ]*} trap_bci={bci:%d} {opt}osr_bci={osr_bci:%d} {end}{reason:Word} "
    "{action:Word} pc=0x{pc:%016x} relative_pc=0x{relative_pc:%016x}"> {
  let summary = "Compiled code met a case that it was not made for, and left to the interpreter.";
  let startsWith = ["[", "cid="];
  let subject = "method";
  let reason = "reason";
  let activity = "deoptimization";
  let varies = ["compile_id"];
  let examples = [
    "[0.490s][debug][deoptimization] cid= 166     level=4 Shop.total([I)J trap_bci=35 class_check "
    "maybe_recompile pc=0x00007f74cc2d4520 relative_pc=0x0000000000000180"
  ];
}
