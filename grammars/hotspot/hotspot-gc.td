// HotSpot's garbage collection logs: -Xlog:gc and -Xlog:gc* since JDK 9, and -XX:+PrintGC and
// -XX:+PrintGCDetails before it.

include "Trace.td"
include "Decorators.td"

// -XX:+PrintGCDateStamps, -XX:+PrintGCTimeStamps and -XX:+PrintGCID.
def Stamps : Fragment<
  "{opt}{time:DateTime}: {end}{opt}{uptime:%.3f}: {end}{opt}#{gc_id:%u}: {end}"> {
  let varies = ["*", "time"];
}

def Prefix : Fragment<"{since 9}{Decorators}{else}{Stamps}{end}">;

def HotSpotGc : Dialect<"hotspot-gc"> {
  let summary = "HotSpot's -Xlog:gc*, and -XX:+PrintGC and -XX:+PrintGCDetails up to JDK 8";
  // "6" is JDK 8 and before, but for the causes of late JDK 7, which no blank follows.
  let versions = ["6", "7u40", "9", "21"];
  let prefix = Prefix;
  let timestamp = FirstOf<DecoratorClocks>;
}

include "GcParts.td"
include "GcPauses.td"
include "GcZ.td"
include "GcUnified.td"
include "GcLegacy.td"
include "GcHeap.td"
include "GcShenandoah.td"
include "GcStartup.td"
