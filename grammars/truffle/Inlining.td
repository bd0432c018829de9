// What the compiler does with calls and nodes: --engine.TraceInlining, TraceSplitting,
// TraceCompilationAST, TracePerformanceWarnings and their forerunners.

// These events never moved to fixed formats.
class Report<string kind, string text> : Tagged<
    "{before 2021}{pad -16}" # kind # "{end}{else}{pad -12}" # kind # "{end}{end} " # text> {
  let subject = "target";
}

// A call in a tree is indented by its level. The second branch reads a pasted line, which has
// lost the level with its blanks.
class TreeReport<string kind, string target, string text> : Tagged<
    "{opt}" # kind # " {pad -60}{level:indent 2}" # target # "{end}"
    "{else}" # kind # " {pad -60}" # target # "{end}{end}" # text> {
  let allow = ["ambiguous-choice"];
  let subject = "target";
}

//===----------------------------------------------------------------------===//
// Inlining
//===----------------------------------------------------------------------===//

def LongCallNode : Fragment<
    "{opt}|call diff {call_diff:%11.2f} {end}|Recursion Depth {recursion_depth:%6d} "
    "|Explore/inline ratio {explore_ratio:%8.2f} |IR Nodes {ir_nodes:%12d} "
    "|Frequency {frequency:%11.2f} |Truffle Callees {callees:%6d} "
    "|Forced {forced:%14b} |Depth {depth:%15d}">;

def CallDiff : Fragment<"{opt}|call diff {call_diff:%8.2f}{end}">;
def Recursion : Fragment<"|Recursion Depth {recursion_depth:%6d}">;
def Ratio : Fragment<"|Explore/inline ratio {explore_ratio:%8.2f}">;
def Nodes : Fragment<"|IR Nodes {ir_nodes:%6d}{opt}|Graph Size {graph_size:%6d}{end}">;
def Frequency : Fragment<"|Frequency {frequency:%8.2f}">;
def Callees : Fragment<"|Truffle Callees {callees:%6d}">;

// A node of the call tree. The order of its properties depends on the release.
def CallNode : Fragment<
    "{before 2021}{LongCallNode}{else}{CallDiff}"
    "{before 2024}{Recursion}{Ratio}{Nodes}{Frequency}{Callees}|Forced {forced:%b}|Depth {depth:%6d}"
    "{else}{Frequency}{Recursion}{Nodes}{Callees}{Ratio}|Depth {depth:%6d}|Forced {forced:%b}{end}"
    "{Rest}{end}"> {
  let varies = ["call_diff", "explore_ratio", "ir_nodes", "graph_size", "frequency"];
}

class InliningEdge<string edge> : Report<
    "{before 2021}i{else}I{end}nline " # edge,
    "{WideTarget}{before 2020}{Profile} {else}{CallNode}{end}">;

def InlineStart : InliningEdge<"start"> {
  let summary = "The inlining decisions of one compilation follow.";
  let examples = [
    "[engine] Inline start fib                                                         "
    "|Recursion Depth      0|Explore/inline ratio     1.00|IR Nodes    145|Graph Size     -1"
    "|Frequency     0.98|Truffle Callees      1|Forced false|Depth      0"];
}

def InlineDone : InliningEdge<"done"> {
  let summary = "The inlining decisions of one compilation end.";
  let examples = [
    "[truffle] inline done      fib                                                         "
    "|ASTSize      12/   40 |Calls/Thres     900/    3 |CallsAndLoop/Thres    1200/ 1000 "
    "|Inval#              2 "];
}

def Outcome : Enum<["success", "failed"]> { let open = false; }
def YesOrNo : Token<"[YN]">;
def CapitalizedWord : Token<"[A-Z][A-Za-z]+">;
def Decision : Enum<["Inlined", "Cutoff", "Expanded", "Removed", "Indirect", "BailedOut"]> {
  let others = CapitalizedWord;
}

// `index=..., callSites=...` is all one key, with an empty value.
def ScoredCall : Fragment<
    "{AstSize} |frequency {frequency:%11.4f} |score {score:%15.4f} "
    "|index={index:%3d}, force={force:YesOrNo}, callSites={call_sites:%2d}   "
    "{opt}|reason {reason:%14s} {end}"> {
  let varies = ["frequency", "score"];
}

def Verdict : Fragment<
    "{before 2020}{pad -16}inline {decision:Outcome}{end}{else}"
    "{before 2021}{pad -16}{decision:Decision}{end}"
    "{else}{pad -12}{decision:Decision}{end}{end}{end}">;

def InlineDecision : TreeReport<"{Verdict}", "{Target}",
                                "{before 2020}{ScoredCall}{else}{CallNode}{end}"> {
  let summary = "Whether one call was inlined.";
  let reason = "reason | decision";
  let examples = [
    "[engine] Inlined          add                                                     "
    "|call diff    -1.99|Recursion Depth      0|Explore/inline ratio      NaN|IR Nodes    145"
    "|Graph Size     -1|Frequency     0.98|Truffle Callees      1|Forced false|Depth      2"];
}

def CallTreeEntry : TreeReport<
    "opt call tree   ", "{Target}{opt dispatched} <dispatched>{end}",
    "{Profile}{opt} |Stamp {stamp:%15s}{end}{End}"> {
  let summary = "A direct call in compiled code.";
  let before = "2021";
  let examples = [
    "[truffle] opt call tree      add <dispatched>                                          "
    "|ASTSize      12/   40 |Calls/Thres     900/    3 |CallsAndLoop/Thres    1200/ 1000 "
    "|Inval#              2 "];
}

def Indirect : Enum<["<indirect>"]> { let open = false; }

def IndirectCall : TreeReport<"opt call tree   ", "{target:Indirect}", ""> {
  let summary = "A call in compiled code whose target is not known.";
  let before = "2021";
  let examples = [
    "[truffle] opt call tree        <indirect>                                              "];
}

//===----------------------------------------------------------------------===//
// Splitting and warnings
//===----------------------------------------------------------------------===//

def Split : Tagged<"split {number:%3d}-{pad -4}{clone:SplitId}{end}-{callers:%-4d}  {WideTarget}"
                   "{Profile}{opt}{Bar}SourceSection {source_section:%s}{end}{End}"> {
  let summary = "A target was copied for one of its callers.";
  let subject = "target";
  let varies = ["number", "clone"];
  let examples = [
    "[truffle] split   7-2   -3     add                                                         "
    "|ASTSize      12/   40 |Calls/Thres     900/    3 |CallsAndLoop/Thres    1200/ 1000 "
    "|Inval#              2 "];
}

def Severity : Enum<["warn", "info"]> { let open = false; }

def PerformanceWarning : Report<"perf {severity:Severity}", "{WideTarget}|{message:%s}"> {
  let summary = "Partial evaluation left something slow in the code.";
  let reason = "message";
  let examples = [
    "[truffle] perf warn        fib                                                         "
    "|not inlined Virtual call to Shape.area"];
}

//===----------------------------------------------------------------------===//
// Trees of nodes
//===----------------------------------------------------------------------===//

def ChildName : Token<"[A-Za-z_$][A-Za-z0-9_$[\\]]*">;

def Node : Line<"  {depth:indent 2}{opt}{field:ChildName} = {end}{class:Word}"> {
  let summary = "A node of a tree, and the field of its parent that holds it.";
  let inBlockOnly = true;
  let examples = ["    body = AddNode"];
}

def AstHeader : Report<"opt AST", "{WideTarget}{Profile}{End}"> {
  let summary = "The target whose tree follows.";
  let examples = [
    "[truffle] opt AST          fib                                                         "
    "|ASTSize      12/   40 |Calls/Thres     900/    3 |CallsAndLoop/Thres    1200/ 1000 "
    "|Inval#              2 "];
}

def Ast : Block<(seq AstHeader:$header, (many Node):$nodes)> {
  let summary = "The tree of a compiled target.";
  let subject = "header.target";
  let examples = [
    "[truffle] opt AST          fib                                                         "
    "|ASTSize      12/   40 |Calls/Thres     900/    3 |CallsAndLoop/Thres    1200/ 1000 "
    "|Inval#              2 \n"
    "  RootNode\n"
    "    body = AddNode"];
}

def Morphism : Enum<["polymorphic", "megamorphic"]> { let open = false; }

let before = "2021" in {
  def PolymorphicNode : Tagged<
      "{pad -16}{kind:Morphism}{end} {WideTarget}|simpleName {class:%10s} |subtree "> {
    let summary = "The node whose subtree follows.";
    let examples = [
      "[truffle] megamorphic      fib                                                         "
      "|simpleName   CallNode |subtree "];
  }

  def Polymorphism : Block<(seq PolymorphicNode:$header, (many Node):$nodes)> {
    let summary = "A node in compiled code that has seen several types.";
    let subject = "header.class";
    let reason = "header.kind";
    let examples = [
      "[truffle] megamorphic      fib                                                         "
      "|simpleName   CallNode |subtree \n"
      "  CallNode\n"
      "    arguments[0] = ReadNode"];
  }
}
