// The tables of LLVM's timer groups.

include "Trace.td"

def LlvmTimePasses : Dialect<"llvm-time-passes"> {
  let summary = "LLVM's -time-passes and clang's -ftime-report";
}

def Rule : Fragment<
    "===-------------------------------------------------------------------------===">;

// One record, because -stats opens with the same banner. The title is centred. Ungrouped timers
// have no total, and a column whose total is zero is left out.
def Header : Line<
    "{Rule}\n{pad title_width}{title:%s}{end}\n{Rule}\n"
    "{opt}  Total Execution Time: {cpu:%5.4f} seconds ({wall:%5.4f} wall clock)\n{end}\n"
    "{opt has_user}   ---User Time---{end}{opt has_system}   --System Time--{end}"
    "{opt has_cpu}   --User+System--{end}   ---Wall Time---{opt has_memory}  ---Mem---{end}"
    "{opt has_instructions}  ---Instr---{end}  --- Name ---"> {
  let summary = "A table's title, its total in seconds, and the columns that it has.";
  let midLine = false;
  let varies = ["cpu", "wall"];
  let examples = [
    "===-------------------------------------------------------------------------===\n"
    "                                LLVM IR Parsing\n"
    "===-------------------------------------------------------------------------===\n"
    "  Total Execution Time: 0.0126 seconds (0.0359 wall clock)\n"
    "\n"
    "   --User+System--   ---Wall Time---  --- Name ---"];
}

// Dashes stand for a share of nothing.
def Dashes : Fragment<"        -----     ">;
def Columns : Fragment<
    "{if header.has_user}{opt}  {user:%7.4f} ({user_percent:%5.1f}%){else}{Dashes}{end}{end}"
    "{if header.has_system}{opt}  {system:%7.4f} ({system_percent:%5.1f}%){else}{Dashes}{end}{end}"
    "{if header.has_cpu}{opt}  {cpu:%7.4f} ({cpu_percent:%5.1f}%){else}{Dashes}{end}{end}"
    "{opt}  {wall:%7.4f} ({wall_percent:%5.1f}%){else}{Dashes}{end}  "
    "{if header.has_memory}{memory:%9d}  {end}"
    "{if header.has_instructions}{instructions:%9d}  {end}"> {
  let varies = ["*"];
}

let inBlockOnly = true in {
  def Total : Line<"{Columns}Total"> {
    let summary = "The sums of a table's columns.";
    let examples = ["   0.0359 (100.0%)  Total"];
  }

  // The legacy pass manager numbers a pass's later instances.
  def Timer : Line<"{Columns}{name:%s}{opt} #{instance:%d}{end}"> {
    let summary = "A pass or another timer: seconds, percentages of the table, and bytes.";
    let subject = "name";
    let duration = Seconds<["wall"]>;
    let examples = ["   0.0562 (  2.0%)  Dominator Tree Construction #4"];
  }
}

// The total is among the rows, since it would also read as a timer named Total.
def Report : Block<(seq Header:$header, (some (any Total, Timer)):$rows)> {
  let summary = "One group of timers, slowest first.";
  let subject = "header.title";
  let duration = Seconds<["header.wall"]>;
  let mayOverlap = true;
  let examples = [
    "===-------------------------------------------------------------------------===\n"
    "                                LLVM IR Parsing\n"
    "===-------------------------------------------------------------------------===\n"
    "  Total Execution Time: 0.0126 seconds (0.0359 wall clock)\n"
    "\n"
    "   --User+System--   ---Wall Time---  --- Name ---\n"
    "   0.0126 (100.0%)   0.0359 (100.0%)  Parse IR\n"
    "   0.0126 (100.0%)   0.0359 (100.0%)  Total"];
}
