// The table that --engine.CompilationStatistics prints at exit.

def StatisticsHeader : Tagged<"Truffle runtime statistics for engine {engine:%d}"> {
  let summary = "The engine whose statistics follow.";
  let since = "2020";
  let varies = ["engine"];
  let examples = ["[engine] Truffle runtime statistics for engine 2"];
}

class Statistic<string value> : Line<"  {pad -name_width}{depth:indent 2}{name:%s}{end}" # value> {
  let since = "2020";
  let inBlockOnly = true;
  let subject = "name";
  let varies = ["*"];
}

def CountStatistic : Statistic<": {count:%d}"> {
  let summary = "How often something happened. A deeper row is a part of the one above.";
  let examples = ["    Success                                         : 88"];
}

def RatioStatistic : Statistic<": {ratio:%f}"> {
  let summary = "A share, such as that of the compilations that were never invalidated.";
  let examples = ["  Compilation Accuracy                              : 0.946237"];
}

def SpreadStatistic : Statistic<
    ": count={count:%4d}, sum={sum:%10d}, min={min:%8d}, average={average:%12.2f}, max={max:%8d}"
    "{opt} ({unit:Word}){end}{opt}, maxTarget={max_target:%s}{end}"> {
  let summary = "How a time or a size was spread over the compilations.";
  let examples = [
    "  Time to queue                                     : count=  93, sum=      1200, min=       1, "
    "average=       12.90, max=     140 (milliseconds), maxTarget=fib"];
}

def StatisticsHeading : Statistic<" :"> {
  let summary = "What the rows below are about.";
  let examples = ["  AST node statistics                               :"];
}

def Statistics : Block<(seq
    StatisticsHeader:$header,
    (many (any CountStatistic, RatioStatistic, SpreadStatistic, StatisticsHeading)):$rows)> {
  let summary = "What an engine compiled, and what that took.";
  let since = "2020";
  let examples = ["[engine] Truffle runtime statistics for engine 2\n"
                  "  Compilations                                      : 93"];
}
