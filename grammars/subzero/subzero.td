// The timer tables of Subzero (pnacl-sz), from src/IceTimerTree.cpp.

include "Trace.td"

def Subzero : Dialect<"subzero"> {
  let summary = "Subzero's -timing, -timing-funcs and -timing-focus";
  // The second made the rows tabular, and added the headers and CumPct.
  let versions = ["2014-12", "2016-04-08"];
}

//===----------------------------------------------------------------------===//
// Rows
//===----------------------------------------------------------------------===//

// The count is as wide as the largest in its table.
def BracketedColumns : Fragment<"({pct:%4.1f}%): [{pad count_width}{count:%lu}{end}]">;

let inBlockOnly = true in {
  let since = "2016-04-08" in {
    def CumulativeHeader : Line<"     Seconds   Pct  EventCnt TimerPath"> {
      let summary = "The column names of a cumulative table.";
      let examples = ["     Seconds   Pct  EventCnt TimerPath"];
    }

    def FlatHeader : Line<"     Seconds   Pct CumPct  EventCnt TimerName"> {
      let summary = "The column names of a flat table.";
      let examples = ["     Seconds   Pct CumPct  EventCnt TimerName"];
    }
  }

  let duration = Seconds<["seconds"]> in {
    // `pct` is a share of the wall time, which is not printed.
    def CumulativeRow : Line<
        "  {seconds:%10.6f} "
        "{since 2016-04-08}{pct:%4.1f}% {count:%9zu}{else}{BracketedColumns}{end} {path:%s}"> {
      let summary = "The time in one node of the timer tree, its children included.";
      let subject = "path";
      let nestsBy = "path";
      let varies = ["pct"];
      let examples = ["    3.054085 94.7%       300 szmain.translateFunctions",
                      "    3.054085 (94.7%): [ 300] szmain.translateFunctions"];
    }

    def FlatRow : Line<
        "  {seconds:%10.6f} "
        "{since 2016-04-08}{pct:%4.1f}% {cum_pct:%5.1f}% {count:%9zu}"
        "{else}{BracketedColumns}{end} {name:%s}"> {
      let summary = "The time with one timer on top of the stack, over all its paths.";
      let subject = "name";
      let varies = ["pct", "cum_pct"];
      let shares = [Share<"pct", "seconds", "2016-04-08">,
                    RunningShare<"cum_pct", "seconds", "2016-04-08">];
      let examples = ["    0.022319  9.8%  20.1%         2 kernel_5",
                      "    0.022319 ( 9.8%): [2] kernel_5"];
    }
  }
}

def Footer : Line<"Number of timer updates: {updates:%zu}"> {
  let summary = "How often a timer was pushed or popped.";
  let examples = ["Number of timer updates: 101"];
}

//===----------------------------------------------------------------------===//
// Tables
//===----------------------------------------------------------------------===//

// With -timing-focus, a table is named after its function.
def Symbol : Token<"[!-~]+">;
def Scope : Enum<["Total across all functions", "Per-function summary"]> { let others = Symbol; }

def CumulativeTitle : Line<"{scope:Scope} - Cumulative times:"> {
  let summary = "What a cumulative table covers.";
  let examples = ["Total across all functions - Cumulative times:"];
}

def FlatTitle : Line<"{scope:Scope} - Flat times:"> {
  let summary = "What a flat table covers.";
  let examples = ["kernel_5 - Flat times:"];
}

let subject = "title.scope", mayOverlap = true in {
  def CumulativeTable : Block<(seq CumulativeTitle:$title, (opt CumulativeHeader):$header,
                                   (many CumulativeRow):$rows)> {
    let summary = "The timer tree's nodes, slowest first.";
    let examples = ["Total across all functions - Cumulative times:\n"
                    "     Seconds   Pct  EventCnt TimerPath\n"
                    "    3.133868 97.2%         0 szmain\n"
                    "    3.054085 94.7%       300 szmain.translateFunctions"];
  }

  // People who quote a table cut it short, so the footer is optional.
  def FlatTable : Block<(seq FlatTitle:$title, (opt FlatHeader):$header, (many FlatRow):$rows,
                             (opt Footer):$footer)> {
    let summary = "The timers, slowest first.";
    let examples = ["Per-function summary - Flat times:\n"
                    "     Seconds   Pct CumPct  EventCnt TimerName\n"
                    "    0.030000 75.0%  75.0%         2 kernel_7\n"
                    "    0.010000 25.0% 100.0%         2 kernel_5\n"
                    "Number of timer updates: 9"];
  }
}
