// The life of a call target: --engine.TraceCompilation and TraceCompilationDetails.

// An event's name, what follows its target as properties, and the same as a fixed format.
class Event<string kind, string properties, string fixed> : Tagged<
    "{before 2021.10}{before 2021}{pad -16}" # kind # "{end}{else}{pad -12}" # kind # "{end}{end} "
    "{WideTarget}" # properties #
    "{else}{pad -10}" # kind # "{end} {NumberedTarget}" # fixed # "{end}"> {
  let subject = "target";
  let timestamp = FirstOf<[Nanos<["timestamp"]>, Date<"utc">]>;
}

def Queued : Event<"opt queued", "{State}{End}", "{Count}{ChangedQueue}{WhenAndWhere}{Rest}"> {
  let summary = "A target became hot and joined the compilation queue.";
  let examples = [
    "[engine] opt queued id=3211  fib                                                |Tier 1"
    "|Count/Thres        602/      100"
    "|Queue: Size    4 Change +1  Load  0.50 Time    17us                    "
    "|Timestamp 765125341455|Src fib.py:10"];
}

def Unqueued : Event<"opt unque{before 2021.10}ued{else}.{end}", "{Cause}",
                     "{Count}{SameQueue}{WhenAndWhere}|{Reason}"> {
  let summary = "A target left the queue uncompiled.";
  let reason = "reason";
  let examples = [
    "[engine] opt unque. id=3211  fib                                                |Tier 1"
    "|Count/Thres        602/      100|Queue: Size    4 Change  0  Load  0.50 Time    17us"
    "|Timestamp 765125341455|Src fib.py:10|Reason Target inlined into only caller"];
}

def Started : Event<"opt start", "{State}{End}",
                    "|Tier {tier:%d}|Priority {priority:%9d}|Rate {rate:%.6f}{ChangedQueue}"
                    "{WhenAndWhere}{opt}|Bonuses {bonuses:%s}{end}{Rest}"> {
  let summary = "A compiler thread took a target.";
  let varies = ["priority", "rate"];
  let examples = [
    "[engine] opt start  id=3211  fib                                                |Tier 1"
    "|Priority       602|Rate 0.000001"
    "|Queue: Size    4 Change -1  Load  0.50 Time    17us                    "
    "|Timestamp 765125341455|Src fib.py:10"];
}

// Graph sizes are those after partial evaluation and after lowering.
def LongResult : Fragment<
    "{since 2020}{opt} |LastTier {last_tier:%12b}{end}{end}"
    " |DirectCallNodes I {inlined_calls:%4d}/D {dispatched_calls:%4d}"
    " |GraalNodes {truffle_nodes:%5d}/{graal_nodes:%5d} |CodeSize {code_size:%12d}"
    "{since 2017} |CodeAddress {pad 9}{opt}0x{address:%x}{else}N/A{end}{end}{end}"> {
  let varies = ["truffle_nodes", "graal_nodes", "code_size"];
}

def ShortResult : Fragment<
    "|Inlined {inlined_calls:%3d}Y {dispatched_calls:%3d}N"
    "{before 2021.10}|IR {truffle_nodes:%5d}/{graal_nodes:%5d}|CodeSize {code_size:%6d}"
    "{else}|IR {truffle_nodes:%6d}/{graal_nodes:%6d}|CodeSize {code_size:%7d}{end}"
    "{opt}|Addr {before 2024}{pad 7}0x{address:%x}{end}{else}0x{address:%012x}{end}{end}"
    "{since 2024}{opt}|CompId {compile_id:%-7d}{end}{end}"> {
  let varies = ["truffle_nodes", "graal_nodes", "code_size", "compile_id"];
}

def Done : Event<
    "opt done",
    "{AstSize}{Bar}{Time}{before 2021}{LongResult}{else}{ShortResult}{end}{Source}{End}",
    "|Tier {tier:%d}|{Time}|AST {ast_size:%4d}{ShortResult}{WhenAndWhere}{Rest}"> {
  let summary = "A target was compiled. Times are in milliseconds, each rounded on its own.";
  let duration = Millis<["time"]>;
  let stampedAfter = duration;
  let activity = "compilation";
  let examples = [
    "[truffle] opt done         <=>:fib.rb:3 <opt> <split-4-U>                              "
    "|ASTSize      12/   40 |Time   216( 128+89  )ms |DirectCallNodes I    3/D    1 "
    "|GraalNodes    77/  113 |CodeSize          415 |Source       fib.rb:3 ",
    "[engine] opt done   engine=1  id=3211  fib                                                "
    "|Tier 2|Time   117(  97+20  )ms|AST    4|Inlined   2Y   1N|IR    117/   236"
    "|CodeSize     812|Addr 0x0003218746a0|CompId 2585   |UTC 2025-03-01T10:20:30.400"
    "|Src fib.py:10 0x1f2e3d4c"];
}

// The reason is an exception's text. If it spans lines, the later ones are not read.
def Failed : Event<
    "opt fail{since 2020}ed{end}",
    "{opt}{Profile}{opt}{Bar}{Time}{end}{opt}{Source}{end}{Bar}{else}|{end}{Reason}{End}",
    "|Tier {tier:%d}|{Time}|Reason: {reason:%s}"
    "{opt}|{before 2024}Timestamp {timestamp:%d}{else}UTC {utc:UtcTime}{end}"
    "{opt}|Src {Position}{end}{end}"> {
  let summary = "A compilation failed for good.";
  let reason = "reason";
  let duration = Millis<["time"]>;
  let stampedAfter = duration;
  let activity = "compilation";
  let examples = [
    "[engine] opt failed id=3211  fib                                                |Tier 2"
    "|Time   117(  97+20  )ms|Reason: Too deep inlining|Timestamp 765125341455|Src fib.py:10"];
}

def Invalidated : Event<
    "opt inv{before 2021}alidated{else}{since 2021.10}al{end}.{end}", "{Cause}",
    " {Filler}{WhenAndWhere}|{Reason}"> {
  let summary = "A target's code was thrown away.";
  let reason = "reason | cause";
  let examples = [
    "[truffle] opt invalidated  fib.rb:7<OSR>                                               "
    "|SourceClass OptimizedAssumption |Source Assumption(valid, name=shape) "
    "|Reason assumption invalidated "];
}

def Deoptimized : Event<
    "opt deopt", "{State}{End}",
    "|{opt}Invalidated {invalidated:%5b}|{pad 108}{end}{else}{Filler}{end}{WhenAndWhere}"
    "{opt}|{Reason}{end}{Rest}"> {
  let summary = "Compiled code fell back to the interpreter.";
  let activity = "deoptimization";
  let since = "2017";
  let reason = "reason";
  let examples = [
    "[engine] opt deopt  id=3211  fib                                                "
    "|                                                                                          "
    "                     |Timestamp 765125341455|Src fib.py:10"];
}

def Reprofiled : Tagged<"opt reprofile  {NumberedTarget}|{Filler}{WhenAndWhere}{Rest}"> {
  let summary = "A target's profile was reset.";
  let since = "2024";
  let subject = "target";
  let timestamp = Date<"utc">;
  let examples = [
    "[engine] opt reprofile  engine=1  id=3211  fib                                             "
    "   "
    "|                                                                                          "
    "                                    |UTC 2025-03-01T10:20:30.400|Src fib.py:10 0x1f2e3d4c"];
}

def Switch : Enum<["flushed", "enabled", "disabled"]> { let open = false; }

// Written without a log or its format string at hand, so the columns before the time stay text.
def Switched : Tagged<"opt {action:Switch} {NumberedTarget}|{columns:%s}|UTC {utc:UtcTime}"
                      "|Src {Position}{opt}|{Reason}{end}"> {
  let summary = "A target's code was flushed from the cache, or its compilation was turned on or off.";
  let since = "2024";
  let subject = "target";
  let reason = "reason | action";
  let timestamp = Date<"utc">;
  let examples = [
    "[engine] opt flushed engine=1  id=3211  fib                                                "
    "|Tier 2|UTC 2025-03-01T10:20:30.400|Src fib.py:10 0x1f2e3d4c"];
}
