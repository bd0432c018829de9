// What SpiderMonkey's collector prints. A major collection runs in slices, each of which stops the
// program; a minor one empties the nursery.

include "Trace.td"

def SpiderMonkeyGc : Dialect<"spidermonkey-gc"> {
  let summary = "SpiderMonkey's JS_GC_PROFILE, JS_GC_PROFILE_NURSERY and MOZ_GCTIMER";
  // Firefox's numbers. A change is filed under the first long-term release that has it.
  let versions = ["78", "91", "102", "115"];
}

def Reason : Token<"[A-Z][A-Za-z0-9_]*">;

include "Profile.td"
include "Timer.td"
