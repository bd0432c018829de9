// What YJIT, CRuby's compiler, prints at exit under --yjit-stats. Each release has other counters,
// so a counter's name is a field.

include "Trace.td"

def RubyYjitStats : Dialect<"ruby-yjit-stats"> { let summary = "CRuby's --yjit-stats"; }

def Title : Line<"***YJIT: Printing YJIT statistics on exit***"> {
  let summary = "The start of the statistics.";
  let examples = ["***YJIT: Printing YJIT statistics on exit***"];
}

def Percent : Fragment<" ({percent:%4.1f}%)"> { let varies = ["*"]; }
def CounterName : Token<"[a-z][a-z0-9_]*"> { let never = ["compile_time_ms"]; }
def Label : Fragment<"{pad -23}{name:CounterName}: {end}">;

let inBlockOnly = true, varies = ["*"] in {
  def ReasonsTitle : Line<"{topic:%s} reasons:{opt trimmed}{else} {end}"> {
    let summary = "What the rows below are reasons for.";
    let examples = ["method call fallback reasons: "];
  }

  def NoReasons : Line<"    (all relevant counters are zero)"> {
    let summary = "There are no rows.";
  }

  def Row : Line<"  {pad name_width}{name:[^ ]+}{end}: {count:%,10u}{Percent}"> {
    let summary = "How often something happened, and its share of the table.";
    // Only its indent sets it apart from a counter.
    let loose = false;
    let subject = "name";
    let examples = ["    interp_return:  1,559,942 (100.0%)"];
  }

  def CountFirstRow : Line<"{pad count_width}{count:%,u}{end}{Percent}: {name:%s}"> {
    let summary = "The same, as Ruby 3.4 ranks them.";
    let subject = "name";
    let examples = ["  119,971 (40.0%): Integer#to_s"];
  }

  def CompileTime : Line<"compile_time_ms:       {ms:%,13u}{opt}{Percent}{end}"> {
    let summary = "The time of all compilations.";
    let duration = Millis<["ms"]>;
    let examples = ["compile_time_ms:                  12 ( 0.1%)"];
  }

  def Counter : Line<"{Label}{count:%,13u}{opt}{Percent}{end}"> {
    let summary = "A counter.";
    let subject = "name";
    let examples = ["num_send_dynamic:            119,971 ( 3.5%)"];
  }

  def Ratio : Line<"{Label}{pad 13}{value:%.1f}{opt is_percent}%{end}{end}"> {
    let summary = "One counter divided by another.";
    let subject = "name";
    let examples = ["ratio_in_yjit:                 93.1%"];
  }

  def RankingTitle : Line<"Top-{rows:%u} most frequent {topic:%s} ({percent:%.1f}% of {whole:%s}):"> {
    let summary = "What the rows below rank.";
    let examples = ["Top-1 most frequent exit ops (100.0% of exits):"];
  }
}

let inBlockOnly = true in {
  def Reasons : Block<(seq ReasonsTitle:$title, (opt NoReasons):$none, (many Row):$rows)> {
    let summary = "Why compiled code was left, or not used.";
  }

  def Ranking : Block<(seq RankingTitle:$title, (many (any Row, CountFirstRow)):$rows)> {
    let summary = "The most frequent exits or calls.";
  }
}

def Statistics : Block<(seq Title:$title, (many Reasons):$reasons,
                            (some (any CompileTime, Counter, Ratio)):$counters,
                            (many Ranking):$rankings)> {
  let summary = "YJIT's counters over the whole run.";
  let examples = ["***YJIT: Printing YJIT statistics on exit***\n"
                  "num_send:                  3,419,826"];
}
