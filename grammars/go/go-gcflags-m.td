// What Go's compiler says of inlining and of what escapes to the heap: -gcflags=-m and -m=2.

include "Trace.td"

def File : Token<"[A-Za-z_./<][^ :,]*">;
def Place : Fragment<"{file:File}:{line:%u}{opt}:{column:%u}{end}">;
def Prefix : Fragment<"{Place}: ">;

def GoGcFlagsM : Dialect<"go-gcflags-m"> {
  let summary = "Go's go build -gcflags=-m and -m=2";
  let prefix = Prefix;
}

def Package : Line<"# command-line-arguments"> {
  let summary = "The lines below are about the files on the command line.";
  let prefixed = false;
  let midLine = false;
  let examples = ["# command-line-arguments"];
}

//===----------------------------------------------------------------------===//
// Inlining
//===----------------------------------------------------------------------===//

let subject = "function" in {
  def CanInline : Line<"can inline {function:%s}{opt} with cost {cost:%u} as: {body:%s}{end}"> {
    let summary = "A function is small enough to be inlined.";
    let examples = ["./shop.go:18:6: can inline line.total"];
  }

  def CannotInline : Line<"cannot inline {function:%s}: {reason:%s}"
                          "{opt}: cost {cost:%u} exceeds budget {budget:%u}{end}"> {
    let summary = "A function will not be inlined.";
    let reason = "reason";
    let examples = [
      "./shop.go:27:6: cannot inline newOrder: function too complex: cost 103 exceeds budget 80"];
  }

  def Inlined : Line<"inlining call to {function:%s}"> {
    let summary = "A call was inlined.";
    let examples = ["./shop.go:22:17: inlining call to line.total"];
  }
}

def Devirtualized : Line<"{opt guided}PGO {end}devirtualizing {call:[^ ]+} to {target:%s}"> {
  let summary = "A call through an interface became a direct one.";
  let subject = "call";
  let examples = ["./shop.go:40:9: devirtualizing w.Write to *bytes.Buffer"];
}

//===----------------------------------------------------------------------===//
// Escapes
//===----------------------------------------------------------------------===//

def Flow : Line<"  flow: {target:%s} {opt arrow}←{else}={end} {source:%s}:"> {
  let summary = "One assignment on a value's way to the heap.";
  let examples = ["./shop.go:28:2:   flow: ~r0 = &o:"];
}

def Step : Line<"    from {expression:%s longest} ({reason:[a-z][^()]*}) at {at:Place}"> {
  let summary = "An expression that the assignment above comes from.";
  let examples = ["./shop.go:28:2:     from &o (address-of) at ./shop.go:32:9"];
}

def Moved : Line<"moved to heap: {variable:%s}"> {
  let summary = "A variable lives on the heap.";
  let subject = "variable";
  let examples = ["./shop.go:28:2: moved to heap: o"];
}

def Leak : Line<"leaking param{opt content} content{end}: {parameter:[^ ]+}"
                "{opt} to result {result:[^ ]+} level={level:%d}{end}"> {
  let summary = "A parameter, or what it points to, outlives the call.";
  let subject = "parameter";
  let examples = ["./shop.go:35:11: leaking param: wg"];
}

def LeakPath : Line<"parameter {parameter:[^ ]+} leaks to {target:%s} with derefs={derefs:%d}:"> {
  let summary = "The lines below say how a parameter leaks.";
  let examples = ["./shop.go:35:11: parameter wg leaks to {heap} with derefs=0:"];
}

def Capture : Line<"{function:[^ ]+} capturing by {opt by_reference}ref{else}value{end}: "
                   "{variable:[^ ]+} (addr={address_taken:%b} assign={assigned:%b} width={bytes:%u})"> {
  let summary = "A closure holds a variable.";
  let subject = "variable";
  let examples = ["./shop.go:44:2: work capturing by value: kept (addr=false assign=false width=24)"];
}

def EscapePath : Line<"{expression:%s} escapes to heap{opt} in {function:%s}{end}:"> {
  let summary = "The lines below say how a value escapes.";
  let examples = ["./shop.go:28:2: o escapes to heap:"];
}

def Escapes : Line<"{expression:%s} escapes to heap"> {
  let summary = "A value is allocated on the heap.";
  let subject = "expression";
  let examples = ["./shop.go:28:23: \"k\" + name escapes to heap"];
}

def Stays : Line<"{expression:%s} does not escape"> {
  let summary = "A value stays on the stack.";
  let subject = "expression";
  let examples = ["./shop.go:20:7: o does not escape"];
}
