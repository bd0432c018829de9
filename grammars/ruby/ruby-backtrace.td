// What Ruby prints when an exception is not rescued.

include "Trace.td"

def RubyBacktrace : Dialect<"ruby-backtrace"> {
  let summary = "Ruby's report of an uncaught exception";
  let versions = ["1.9", "3.4"];
}

def Call : Fragment<":{line:%d}:in {before 3.4}`{else}'{end}{method:%s}'">;

// A path that opens a line has no blanks, or any sentence that quotes an error would match.
def Path : Token<"[A-Za-z0-9_./~<(-][^ \t\"'`]*">;
def Constant : Token<"[A-Z][A-Za-z0-9_:]*">;
def Exception : Enum<["unhandled exception"]> { let others = Constant; }

// `^C` is the terminal's echo of the key that raised Interrupt.
def Raise : Line<"{opt interrupted}^C{end}{file:Path}{Call}: "
                 "{opt}{message:%s} ({exception:Constant}){else}{exception:Exception}{end}"> {
  let summary = "The exception, and where it was raised.";
  let examples = ["calc.rb:2:in `/': divided by 0 (ZeroDivisionError)",
                  "^Cwait.rb:7:in 'Kernel#sleep': Interrupt"];
}

// Ruby 2.5 to 2.7 number the frames on a terminal, and print them before the exception.
def Frame : Line<"\t{opt}{number:%d}: {end}from {file:%s}{Call}"> {
  let summary = "A caller.";
  let subject = "method";
  let examples = ["\tfrom calc.rb:6:in `block in <main>'"];
}

def Omitted : Line<"\t ... {levels:%d} levels..."> {
  let summary = "Frames left out of a very deep stack.";
  let inBlockOnly = true;
  let examples = ["\t ... 10067 levels..."];
}

def Marks : Line<"{column:indent 1}{marks:[\\^]+}"> {
  let summary = "Which part of the source line above raised the exception.";
  let inBlockOnly = true;
  let examples = ["      ^^^^^^^"];
}

def Suggestion : Line<"Did you mean?  {name:[^ ]+}"> {
  let summary = "A name like the one that was not found.";
  let inBlockOnly = true;
  let examples = ["Did you mean?  length"];
}

def ThreadDied : Line<"#<Thread:0x{address:%016x}{opt}@{name:%s}{end} {file:%s}:{line:%d} run> "
                      "terminated with exception (report_on_exception is true):"> {
  let summary = "The backtrace below ended a thread, which began at this line.";
  let examples = ["#<Thread:0x00007f3ea71a7510 job.rb:19 run> terminated with exception "
                  "(report_on_exception is true):"];
}

def Backtrace : Block<(seq Raise:$raise, (opt Marks):$marks, (opt Suggestion):$suggestion,
                           (many Frame):$frames, (opt Omitted):$omitted,
                           (many Frame):$outer_frames)> {
  let summary = "An uncaught exception and its callers, innermost first.";
  // With no gap, all the frames are `frames`.
  let allow = ["ambiguous-choice"];
  let subject = "raise.method";
  let reason = "raise.exception";
  let examples = ["calc.rb:2:in `/': divided by 0 (ZeroDivisionError)\n"
                  "\tfrom calc.rb:6:in `<main>'"];
}
