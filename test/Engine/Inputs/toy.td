include "Trace.td"

def Toy : Dialect<"toy"> { let versions = ["1", "2", "3"]; }

def Word : Token<"[a-z]+">;
def Kind : Enum<["eager", "lazy"]>;
def Function : Fragment<"<fn {opt}{name:%s} {end}(at {address:%p})>">;

def Compiled : Line<"[compiled {function:Function}{since 2} tier {tier:%d}{end}"
                    "{since 3}{opt osr} OSR{end}{end} in {took:%8.3f} ms]">;
def Failed : Line<"[failed {name:%s}: {reason:%s}]">;
def Path : Line<"[path {folder:%s longest}/{file:%s}]">;
def Count : Line<"count: {count:%d}">;
def Took : Line<"took: {took:%.2f}">;
def Slot : Line<"slot {name:%s}{number:%d}!">;
def Clock : Line<"clock {a:%.3f digits 2}+{b:%.3f digits 2} ms">;
def Inlined : Line<"inlined {pad -20}{depth:indent 2}{name:%s}{end}|{note:%6s}|">;
def Tagged : Line<"tagged [{pad -width}{tag:Word}{end}]">;
def Split : Line<"first {a:%d}{opt}\n  second {b:%d}{end}">;

def Number : Fragment<"{_:%d}">;
def Numbers : List<Number, ", ">;
def Object : Fragment<"<{type:Word}>">;
def Operand : OneOf<[Number, Object]>;
def Operands : List<Operand, " ">;
def Call : Line<"call({numbers:Numbers}) {operands:Operands}.">;

def Timers : Pairs<"pause=%.1f {since 2}mark.roots=%.2f {end}rate=%.1f%% by=%s "
                   "{since 3}start={size:%u}{else}size=%u{end}">;
def Gc : Line<"[gc-] {Timers}">;

def Brief : Line<"[deopt briefly]"> { let mayStandAlone = true; }
def Begin : Line<"[deopt {kind:Kind}{opt sizes} with sizes{end}]">;
def Header : Line<"  frame {name:Word}">;
def Row : Line<"    {value:%d}{if begin.sizes} ({size:%d}){end}">;
def End : Line<"[done{since 2}, {took:%.1f} ms{end}]">;
def Frame : Block<(seq Header:$header, (many Row):$rows)>;
def Deopt : Block<(seq Begin:$begin, (some Frame):$frames, End:$end)>;
def BriefDeopt : Block<(seq Brief:$begin, Header:$header, End:$end)>;
