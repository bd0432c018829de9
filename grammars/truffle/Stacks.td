// The stacks of --engine.TraceTransferToInterpreter and TraceAssumptions. Frames have no `at`,
// and are read only after a line that opens a stack, so an exception's stack is left alone.

//===----------------------------------------------------------------------===//
// Frames
//===----------------------------------------------------------------------===//

def ModuleName : Token<"[a-z][a-z0-9_.@/+-]*">;
def PackageName : Token<"[a-z][A-Za-z0-9_.]*">;
def ClassName : Token<"[A-Za-z_$][A-Za-z0-9_$/]*">;
def MethodName : Token<"[^ .(]+">;
// Also `Native Method` and `Unknown Source`.
def FileName : Token<"[^:()]+">;

// Spelt out, or a frame of CompilerDirectives would seem to hide the start of an older transfer.
def Module : Enum<["org.graalvm.truffle"]> { let others = ModuleName; }
def Package : Enum<["com.oracle.truffle.api"]> { let others = PackageName; }

def FileAndLine : Fragment<"({file:FileName}{opt}:{line:%d}{end})">;

def JavaCall : Fragment<"{opt}{module:Module}/{end}"
                        "{package:Package}.{class:ClassName}.{method:MethodName}{FileAndLine}">;

// The source is `Unknown` where there is none.
def GuestCall : Fragment<"{target:%s}({source:%s}{opt}:{line:%d}{end}){Marks}">;

let inBlockOnly = true in {
  def Frame : Line<"  {JavaCall}"> {
    let summary = "A frame of the interpreter.";
    let examples = ["  org.toy.nodes.AddNode.execute(AddNode.java:31)"];
  }

  def Omitted : Line<"  ..."> {
    let summary = "The stack was cut at its limit, 20 frames by default.";
    let examples = ["  ..."];
  }

  // Since 2017 a transfer lists guest frames, then Java frames, and indents all but the first
  // of each group further.
  let since = "2017" in {
    def OuterFrame : Line<"    {JavaCall}"> {
      let summary = "A frame of the interpreter, after the first.";
      let examples = ["    java.base/java.lang.Thread.run(Unknown Source)"];
    }

    def OuterOmitted : Line<"    ..."> {
      let summary = "A group of frames was cut at its limit.";
      let examples = ["    ..."];
    }

    def OuterGuestFrame : Line<"    {GuestCall}"> {
      let summary = "A frame of the guest program, after the first.";
      let examples = ["    phase(shapes.py:26)"];
    }

    def GuestFrame : Line<"  {GuestCall}"> {
      let summary = "The guest function that left compiled code.";
      let examples = ["  add(shapes.py:10) <split-41>"];
    }
  }
}

//===----------------------------------------------------------------------===//
// Transfers to the interpreter
//===----------------------------------------------------------------------===//

def Directive : Enum<["transferToInterpreterAndInvalidate", "transferToInterpreter"]> {
  let open = false;
}

def DirectiveFrame : Line<
    "com.oracle.truffle.api.CompilerDirectives.{method:Directive}{FileAndLine}"> {
  let summary = "The first frame of a transfer that has no header.";
  let before = "2017";
  let examples = [
    "com.oracle.truffle.api.CompilerDirectives.transferToInterpreter(CompilerDirectives.java:49)"];
}

def TransferHeader : Tagged<"transferToInterpreter at"> {
  let summary = "A transfer's stack follows.";
  let since = "2017";
  let examples = ["[engine] transferToInterpreter at"];
}

def Transfer : Block<(seq
    (any DirectiveFrame, TransferHeader):$first,
    (many (any OuterFrame, Frame, OuterOmitted, OuterGuestFrame, GuestFrame)):$frames,
    (opt Omitted):$omitted)> {
  let summary = "Compiled code asked to go on in the interpreter.";
  let subject = "frames.target | {frames.class}.{frames.method}";
  let reason = "first.method";
  let examples = [
    "com.oracle.truffle.api.CompilerDirectives.transferToInterpreter(CompilerDirectives.java:49)"
    "\n"
    "  org.toy.nodes.AddNode.execute(AddNode.java:31)\n"
    "  ...",
    "[engine] transferToInterpreter at\n"
    "  add(shapes.py:10)\n"
    "    run_path(Unknown)\n"
    "  org.toy.nodes.AddNode.execute(AddNode.java:31)\n"
    "    org.toy.nodes.RootNode.execute(RootNode.java:12)\n"
    "    ..."];
}

//===----------------------------------------------------------------------===//
// Assumptions
//===----------------------------------------------------------------------===//

// HotSpot's description names the target. Any other is kept whole.
def InstalledCode : Fragment<
    "{opt}TruffleCompilerAssumptionDependency[HotSpotNmethod[method=HotSpotMethod<{entry:%s}>, "
    "codeBlob=0x{code_blob:%x}, isDefault={is_default:%b}, name={Target}{opt}#{tier:%d}{end}, "
    "inOopsTable={in_oops_table:%b}]]{else}{code:%s}{end}">;

def AssumptionHeader : Line<
    "{since 2020}[engine] {end}assumption '{assumption:%s}' invalidated installed code "
    "'{InstalledCode}'{opt} with message '{message:%s}'{end}"> {
  let summary = "The assumption that failed, and the code that relied on it.";
  let startsWith = ["[engine] ", "assumption '"];
  let examples = [
    "assumption 'shape' invalidated installed code 'fib:fib.rb:3'"];
}

def InvalidatingFrame : Line<"{since 2020}[engine]   {end}{JavaCall}"> {
  let summary = "The first frame of an assumption's stack.";
  let inBlockOnly = true;
  let examples = ["[engine]   org.toy.Shape.invalidate(Shape.java:88)"];
}

def AssumptionFailure : Block<(seq
    AssumptionHeader:$header, (opt InvalidatingFrame):$first, (many Frame):$frames,
    (opt (any OuterOmitted, Omitted)):$omitted)> {
  let summary = "An assumption no longer holds, and this stack invalidated it.";
  let subject = "header.target | header.code";
  let reason = "header.assumption";
  let examples = [
    "assumption 'shape' invalidated installed code 'fib:fib.rb:3'\n"
    "org.toy.Shape.invalidate(Shape.java:88)\n"
    "  org.toy.nodes.WriteNode.execute(WriteNode.java:20)\n"
    "  ..."];
}
