// The report of Ruby's benchmark-ips gem.

include "Trace.td"

def BenchmarkIps : Dialect<"benchmark-ips"> {
  let summary = "Reports of Ruby's benchmark-ips";
  // 2.1 began to scale its numbers. Its `:raw` format still reads as version 1.
  let versions = ["1", "2.1"];
  // Ruby pads by characters, as Java does, and `μs` is padded.
  let printf = Java;
}

def WarmingUp : Line<"Warming up --------------------------------------"> {
  let summary = "The warm-up starts.";
  let examples = ["Warming up --------------------------------------"];
}

def Calculating : Line<"Calculating -------------------------------------"> {
  let summary = "The measurements start; in old versions, the warm-up does.";
  let examples = ["Calculating -------------------------------------"];
}

def Fastest : Line<"Comparison:\n{label:%20s}: {ips:%10.1f} i/s"> {
  let summary = "The benchmark that the others are compared with.";
  let subject = "label";
  let varies = ["*"];
  let examples = ["Comparison:\n               while:   812345.6 i/s"];
}

// Thousands, millions, billions, trillions or quadrillions; a blank for ones.
def Multiplier : Token<"[kMBTQ]">;
def Scale : Fragment<"{pad -1}{opt}{_:Multiplier}{end}{end}">;

// The label is printed before the benchmark runs, so other output can part it from its numbers.
def Label : Fragment<"{opt}{label:%20s}{end} ">;

// Old versions end the warm-up with a rule, which on its own could be anyone's.
def WarmUp : Line<"{Label}{since 2.1}{iterations:%9.3f}{iterations_scale:Scale}"
                  "{else}{iterations:%9.0f}{end} i/100ms"
                  "{opt last}\n-------------------------------------------------{end}"> {
  let summary = "How many iterations took 100 ms during the warm-up.";
  let subject = "label";
  let varies = ["iterations", "iterations_scale"];
  let examples = ["               while    81.234k i/100ms"];
}

def TimeUnit : Enum<["ns", "μs", "ms", "s", "m", "h"]> { let open = false; }

def Result : Line<
    "{Label}{since 2.1}{ips:%10.3f}{ips_scale:Scale} (±{error_percent:%4.1f}%)"
    "{else}{ips:%10.1f} (±{error_percent:%.1f}%){end} i/s"
    "{opt}{pad 15} ({time_each:%.2f} {time_each_unit:TimeUnit}/i){end}{end}"
    " - {since 2.1}{iterations:%10.3f}{iterations_scale:Scale}{else}{iterations:%10.0f}{end}"
    "{opt} in {seconds:%10.6f}s{end}"> {
  let summary = "A benchmark's iterations a second, and how many it ran.";
  let subject = "label";
  let duration = Seconds<["seconds"]>;
  let varies = ["*", "ips_scale", "iterations_scale", "time_each_unit"];
  let examples = ["               while    812.346k (± 1.5%) i/s -      4.062M in   5.001127s"];
}

def Direction : Enum<["slower", "faster"]> { let open = false; }

def Compared : Line<
    "{label:%20s}: {ips:%10.1f} i/s - "
    "{opt}{factor:%.2f}x {since 2.1}{opt}(± {factor_error:%.2f}){end} {end}{direction:Direction}"
    "{else}same-ish: difference falls within error{end}"> {
  let summary = "How a benchmark compares with the first.";
  let subject = "label";
  let varies = ["*"];
  let examples = ["                each:   406172.8 i/s - 2.00x  slower"];
}
