// Julia's --trace-compile=stderr, with or without --trace-compile-timing.

include "Trace.td"

def JuliaTraceCompile : Dialect<"julia-trace-compile"> {
  let summary = "Julia's --trace-compile and --trace-compile-timing";
}

def Arguments : List<Fragment<", {_:%s balanced}">>;

// What is called is a function, or any other value: then its type is given.
def Compiled : Line<
    "{opt}#= {duration_ms:%6.1f} ms =# {end}precompile(Tuple{{"
    "{opt}typeof({function:%s balanced}){else}{callee_type:%s balanced}{end}{arguments:Arguments}}})"
    "{opt recompiled} # recompile{end}"> {
  let summary = "A method was compiled for these types of arguments.";
  let startsWith = ["precompile(Tuple{", "#= "];
  let subject = "function | callee_type";
  let duration = Millis<["duration_ms"]>;
  let activity = "compilation";
  let examples = ["precompile(Tuple{typeof(Main.total), Array{Main.Line{Int64}, 1}, Int64})",
                  "#=   12.5 ms =# precompile(Tuple{Type{Main.Line{Int64}}, Int64}) # recompile"];
}
