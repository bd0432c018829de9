// The Dart VM's --verbose_gc. Sizes are in megabytes.

include "Trace.td"

def DartGc : Dialect<"dart-gc"> { let summary = "The Dart VM's --verbose_gc"; }

def Header : Line<
    "[              |                          |     |       |      | new gen     | new gen     "
    "| new gen | old gen       | old gen       | old gen     |  store  | delta used   ]\n"
    "[ GC isolate   | space (reason)           | GC# | start | time | used (MB)   | capacity MB "
    "| external| used (MB)     | capacity (MB) | external MB |  buffer | new  | old   ]\n"
    "[              |                          |     |  (s)  | (ms) |before| after|before| after"
    "| b4 |aftr| before| after | before| after |before| after| b4 |aftr| (MB) | (MB)  ]"> {
  let summary = "The names of the columns.";
}

class BeforeAndAfter<string conversion>
    : Fragment<"{before:" # conversion # "}, {after:" # conversion # "}"> { let varies = ["*"]; }
def Narrow : BeforeAndAfter<"%3.1f">;
def Medium : BeforeAndAfter<"%5.1f">;
def Wide : BeforeAndAfter<"%6.1f">;
def Blocks : BeforeAndAfter<"%3d">;

// The column `start` is read from the isolate's clock once the collection is over.
def Collection : Line<
    "[ {isolate:%-13s}, {pad 11}{kind:[A-Za-z]+}{end}({reason:%12s}), {number:%4u}, "
    "{uptime:%6.2f}, {duration_ms:%5.1f}, {new_used:Medium}, {new_capacity:Medium}, "
    "{new_external:Narrow}, {old_used:Wide}, {old_capacity:Wide}, {old_external:Medium}, "
    "{store_buffer:Blocks}, {new_change:%5.1f}, {old_change:%6.1f}, ]"> {
  let summary = "A group of isolates stood still for a collection.";
  let startsWith = ["[ "];
  let subject = "kind";
  let reason = "reason";
  let timestamp = Seconds<["uptime"]>;
  let clockOf = "isolate";
  let duration = Millis<["duration_ms"]>;
  let stampedAfter = duration;
  let stopsProgram = true;
  let sizeBefore = Megabytes<["new_used.before", "old_used.before"]>;
  let sizeAfter = Megabytes<["new_used.after", "old_used.after"]>;
  let capacity = Megabytes<["new_capacity.after", "old_capacity.after"]>;
  let varies = ["*"];
  let examples = [
    "[ main         ,    Scavenge(   new space),    1,   0.35,  10.0,   2.0,   1.4,   2.0,   2.0, "
    "7.2, 7.2,   37.2,   37.2,   38.5,   38.5,   0.0,   0.0,   0,   1,  -0.6,    0.0, ]"
  ];
}

def Thresholds : Line<
    "{isolate:[A-Za-z_][^ :,]*}: {opt}hard_threshold={hard_mb:%u}MB, soft_threshold={soft_mb:%u}MB"
    "{else}threshold={hard_mb:%u}MB{end}, idle_threshold={idle_mb:%u}MB, reason={reason:%s}"> {
  let summary = "The sizes of the old generation at which its next collection starts.";
  let subject = "isolate";
  let reason = "reason";
  let varies = ["*"];
  let examples = ["main: hard_threshold=210MB, soft_threshold=142MB, idle_threshold=4MB, reason=gc"];
}
