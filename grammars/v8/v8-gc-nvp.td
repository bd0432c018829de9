// V8's --trace-gc-nvp, from GCTracer::PrintNVP: one line for each collection.

include "Trace.td"

def Process : Fragment<"[{pid:%d}{since 4.5}:{isolate:%p}{opt}:{isolate_id:%d}{end}{end}] "> {
  let varies = ["pid"];
}

// From 4.5 into 4.8 the tracer repeats the isolate. The process comes from an
// earlier write, so another thread can part the two.
def Prefix : Fragment<"{since 4.5}{before 4.8}{opt}{Process}{end}[I:{tracer_isolate:%p}] "
                      "{else}{Process}{end}{else}{Process}{end}{time:%8.0f} ms: ">;

def V8GcNvp : Dialect<"v8-gc-nvp"> {
  let summary = "V8's --trace-gc-nvp, as key=value pairs or JSON";
  // On the way to 4.8, "4.8-dev" added `reduce_memory`, and "4.8-mark-timers"
  // (2015-10-16) the ten `mark_*` keys.
  let versions = ["3.14", "3.28", "4.5", "4.6", "4.7", "4.8-dev", "4.8-mark-timers", "4.8", "5.1",
                  "5.8", "6.2", "6.8", "7.0", "7.8", "8.4", "8.6", "9.4", "11.3", "12.4", "13.6",
                  "14.1"];
  let prefix = Prefix;
  let timestamp = Millis<["time"]>;
}

include "GcTextKeys.td"
include "GcJsonKeys.td"

// 3.14 prints whole milliseconds.
def Duration : Fragment<"{since 3.28}{_:%.1f}{else}{_:%.0f}{end}">;

// V8 once ended the line with a blank. Most logs that survive from then have been
// through an editor that removed it.
def FinalBlank : Fragment<"{before 4.8-dev}{opt trimmed}{else} {end}{end}">;

class Collection<string json, string text> : Line<
    "{since 14.1}GC: {{\"pause\":{pause:%g}," # json # "}}"
    "{else}pause={pause:Duration} " # text # "{FinalBlank}{end}"> {
  let startsWith = ["["];
  let subject = "gc";
  let reason = "reason";
  let duration = Millis<["pause"]>;
  let stampedAfter = duration;
  let clockOf = "{pid}:{isolate} | pid";
  let stopsProgram = true;
  let sizeBefore = Bytes<["total_size_before"]>;
  let sizeAfter = Bytes<["total_size_after"]>;
  let capacity = Bytes<["end_memory_size"]>;
  let varies = ["mutator"];
}

// The third pair names the collector, which decides what keys follow.
class CollectionBy<string collector> : Collection<
    "\"mutator\":{mutator:%g},\"gc\":\"{gc:" # collector # "Name}\",{" # collector # "Json}",
    "mutator={mutator:Duration} gc={gc:" # collector # "Name} {" # collector # "Keys}">;

let open = false in {
  def ScavengeName : Enum<["s"]>;
  def MarkCompactName : Enum<["ms", "mc"]>;
  def MinorMarkSweepName : Enum<["mms", "mmc"]>;
}

// The examples leave most keys out.

def Scavenge : CollectionBy<"Scavenge"> {
  let summary = "A copying collection of the young generation.";
  let examples = [
    "[4120:0x73a97c0]      195 ms: pause=1.6 mutator=46.1 gc=s reduce_memory=0 scavenge=1.52 "
      "total_size_before=3984112 total_size_after=3355440 promoted=0 promotion_rate=0.0%",
    "[4120:0x73a97c0:0]       90 ms: GC: {\"pause\":1.649,\"mutator\":62.174,\"gc\":\"s\","
      "\"reason\":\"allocation failure\",\"end_object_size\":941856,\"scavenge\":1.602}"];
}

def MarkCompact : CollectionBy<"MarkCompact"> {
  let summary = "A collection of the whole heap, or the pause that ends an incremental one.";
  let examples = [
    "[4120:0x73a97c0] [I:0x73a97c0]      789 ms: pause=6.1 mutator=20.4 gc=ms reduce_memory=0 "
      "mark=4.2 mark_root=3.1 sweep=1.75 total_size_before=3670016 total_size_after=3355440"];
}

def MinorMarkSweep : CollectionBy<"MinorMarkSweep"> {
  let summary = "A marking collection of the young generation (--minor-ms, once --minor-mc).";
  let since = "11.3";
  let examples = [
    "[4120:0x73a97c0]       30 ms: pause=0.6 mutator=15.2 gc=mms reduce_memory=0 minor_ms=0.52 "
      "total_size_before=1737528 total_size_after=925080"];
}

def OtherCollection : Collection<"{OtherJson}", "{OtherKeys}"> {
  let summary = "A collection by another collector, or one whose line starts with other keys.";
  // With few keys, a later line looks like an old one that was trimmed.
  let allow = ["ambiguous-version"];
  let examples = ["[4120:0x73a97c0]       30 ms: pause=0.6 mutator=15.2 gc=st promoted=0"];
}
