// LuaJIT's -jv.

include "Trace.td"

def LuaJit : Dialect<"luajit"> { let summary = "LuaJIT's -jv"; }

// A place with no line is a built-in's name, `C:address` or `(?)`.
def Builtin : Token<"[^ ]+">;

// A side trace names the trace and the exit that it leaves from. A stitched one has no exit.
def Start : Fragment<"{opt}({parent:%d}/{opt}{exit:%d}{else}stitch{end}) {end}"
                     "{opt}{source:%s}:{line:%d}{else}{source:Builtin}{end}"> {
  // No built-in function's name ends in a line number.
  let allow = ["ambiguous-choice"];
}

def LinkWord : Token<"[a-z][a-z-]*">;
def LinkType : Enum<["loop", "return", "stitch", "tail-recursion", "up-recursion",
                     "down-recursion"]> {
  let others = LinkWord;
}

// A reason that ends in a bytecode's name has the blanks that fill the name to six letters.
def Padding : Token<"[ ]+">;

let subject = "{source}:{line} | source" in {
  def Aborted : Line<"[TRACE --- {Start} -- {reason:%s}{opt}{padding:Padding}{end}"
                     "{opt} at {abort_source:%s}{opt}:{abort_line:%d}{end}{end}]"> {
    let summary = "Recording was given up, at another place if one is named.";
    let reason = "reason";
    let varies = ["parent", "exit"];
    let examples = ["[TRACE --- (7/4) traces.lua:2 -- call unroll limit reached]",
                    "[TRACE --- main.lua:4 -- leaving loop in root trace at main.lua:9]"];
  }

  // Which loops get hot first depends on addresses, and so do the numbers.
  def Fallback : Line<"[TRACE {trace:%3d} {Start} -- fallback to interpreter]"> {
    let summary = "An exit that kept aborting now leads straight to the interpreter.";
    let varies = ["trace", "parent", "exit"];
    let examples = ["[TRACE  11 (7/4) traces.lua:2 -- fallback to interpreter]"];
  }

  def Compiled : Line<"[TRACE {trace:%3d} {Start} "
                      "{opt}-> {link:%d}{opt} {link_type:LinkType}{end}"
                      "{else}{link_type:LinkType}{opt} {callee:%s}{end}{end}]"> {
    let summary = "A trace was compiled. It ends in trace `link`, or as `link_type` says.";
    let reason = "link_type";
    let activity = "compilation";
    let varies = ["trace", "parent", "exit", "link"];
    let examples = ["[TRACE   1 traces.lua:5 loop]",
                    "[TRACE   2 (1/1) traces.lua:5 -> 1]",
                    "[TRACE   8 (6/stitch) traces.lua:10 stitch os.time]"];
  }
}

def Flushed : Line<"[TRACE flush]"> {
  let summary = "All traces were thrown away.";
  let examples = ["[TRACE flush]"];
}
