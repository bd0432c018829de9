// A dialect with a little of everything that vmtrace handles.

include "Trace.td"

def Toy : Dialect<"toy"> {
  let summary = "A toy VM";
  let versions = ["1", "2", "3"];
}

def Function : Fragment<"{name:%s}@{address:%p}">;
def InRegister : Fragment<"r{number:%d}">;
def OnStack : Fragment<"sp+{offset:%d}">;
def Place : OneOf<[InRegister, OnStack]>;
def Counters : Pairs<"calls=%u rate=%.2f">;

def Compiled : Line<"[compiled {function:Function}{opt osr} osr{end}{since 2} tier {tier:%d}{end} in {took:%.3f} ms]"> {
  let summary = "A function was compiled.";
  let subject = "function.name";
  let duration = Millis<["took"]>;
}

def Pause : Line<"[pause {at:%.3f}s {kind:%s} ({cause:%s}) {before:%u}{unit:%c}->{after:%u}K {ms:%.1f} ms]"> {
  let allow = ["ambiguous-fields"];
  let subject = "kind";
  let reason = "cause";
  let timestamp = Seconds<["at"]>;
  let duration = Millis<["ms"]>;
  let sizeBefore = WithUnit<"before", "unit">;
  let sizeAfter = Kilobytes<["after"]>;
}

def Tick : Line<"[tick {date:%s} {holder:%s}#{method:%s}]"> {
  let subject = "{holder}::{method}";
  let timestamp = Date<"date">;
}

def Moved : Line<"[moved {name:%s} by {delta:%d} to {place:Place}]">;
def Sample : Line<"sample: {Counters}">;

def DeoptBegin : Line<"[deopt {name:%s}: {why:%s}]">;
def Slot : Line<"  slot {index:%d}{since 3} live{end}"> { let inBlockOnly = true; }
def DeoptEnd : Line<"[end deopt {ms:%.1f} ms]"> { let duration = Millis<["ms"]>; }
def Deopt : Block<(seq DeoptBegin:$begin, (many Slot):$slots, DeoptEnd:$end)> {
  let subject = "begin.name";
  let reason = "begin.why";
  let duration = Millis<["end.ms"]>;
}

def Heading : Line<"Pass times:">;
def Row : Line<"  {seconds:%.3f} {pct:%.1f}% {sum:%.1f}% {pass:%s}"> {
  let inBlockOnly = true;
  let subject = "pass";
  let duration = Seconds<["seconds"]>;
  let shares = [Share<"pct", "seconds">, RunningShare<"sum", "seconds">];
}
def Gap : Line<"  ..."> { let inBlockOnly = true; }
def Times : Block<(seq Heading:$heading, (many (any Row, Gap)):$rows)>;

def Count : Line<"count {value:%d}">;
