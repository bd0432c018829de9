// The Go runtime's GODEBUG=inittrace=1.

include "Trace.td"

def GoInitTrace : Dialect<"go-inittrace"> { let summary = "Go's GODEBUG=inittrace=1"; }

def Init : Line<"init {package:[^ ]+} @{start_ms:%.3f digits 2} ms, {duration_ms:%.3f digits 2} ms "
                "clock, {bytes:%u} bytes, {allocations:%u} allocs"> {
  let summary = "A package was initialised. Its size is what it allocated.";
  let subject = "package";
  let timestamp = Millis<["start_ms"]>;
  let duration = Millis<["duration_ms"]>;
  let sizeAfter = Bytes<["bytes"]>;
  let varies = ["allocations"];
  let examples = ["init os @0.28 ms, 0.030 ms clock, 1104 bytes, 17 allocs"];
}
