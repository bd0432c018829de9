// What CPython's cycle collector prints after gc.set_debug(gc.DEBUG_STATS).

include "Trace.td"

def PythonGc : Dialect<"python-gc"> { let summary = "CPython's gc.set_debug(gc.DEBUG_STATS)"; }

def Start : Line<"gc: collecting generation {generation:%u}..."> {
  let summary = "A collection of this generation and the younger ones began.";
  let examples = ["gc: collecting generation 0..."];
}

def Counts : List<Fragment<" {_:%u}">> { let nonEmpty = true; }

let varies = ["*"] in {
  def Generations : Line<"gc: objects in each generation:{objects:Counts}"> {
    let summary = "How many objects each generation has, youngest first.";
    let examples = ["gc: objects in each generation: 712 4762 0"];
  }

  def Permanent : Line<"gc: objects in permanent generation: {objects:%u}"> {
    let summary = "How many objects gc.freeze() has set aside.";
    let examples = ["gc: objects in permanent generation: 0"];
  }

  // Up to 3.7, the counts are left out when both are zero.
  def Done : Line<"gc: done{opt}, {unreachable:%u} unreachable, {uncollectable:%u} uncollectable{end}"
                  ", {elapsed_s:%.4f}s elapsed"> {
    let summary = "The collection ended.";
    let duration = Seconds<["elapsed_s"]>;
    let stopsProgram = true;
    let examples = ["gc: done, 12 unreachable, 0 uncollectable, 0.0004s elapsed"];
  }
}

def Garbage : Line<"gc: {opt uncollectable}un{end}collectable <{type:%s} {address:%p}>"> {
  let summary = "An object in a cycle, under gc.DEBUG_COLLECTABLE or gc.DEBUG_UNCOLLECTABLE.";
  let examples = ["gc: collectable <dict 0x7f3a5c1e2d40>"];
}

def Collection : Block<(seq Start:$start, (opt Generations):$generations,
                            (opt Permanent):$permanent, (many Garbage):$garbage, Done:$done)> {
  let summary = "One collection. No Python code runs during it, but for finalizers.";
  let subject = "generation {start.generation}";
  let duration = Seconds<["done.elapsed_s"]>;
  let stopsProgram = true;
  let examples = ["gc: collecting generation 1...\n"
                  "gc: objects in each generation: 712 4762 0\n"
                  "gc: done, 12 unreachable, 0 uncollectable, 0.0004s elapsed"];
}
