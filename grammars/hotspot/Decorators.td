// What -Xlog puts before a message. Any of the decorators may be chosen, but their order is fixed.

def DateTime : Token<"[0-9][0-9T:.+-]{27}">;
// A container's is hexadecimal. It is none of the other decorators, nor a tag that stands alone.
def Host : Token<"[A-Za-z0-9][A-Za-z0-9._-]*"> {
  let never = ["info", "debug", "trace", "warning", "error", "gc", "safepoint", "deoptimization",
               "[0-9]{1,10}", "[0-9][0-9.]*s", "[0-9]+ms", "[0-9]+ns"];
}
def Tags : Token<"[a-z][a-z0-9,]*">;
def Level : Enum<["info", "debug", "trace", "warning", "error"]> { let open = false; }

// Each unit has a wall clock and an uptime, and a lone value does not say which it is.
def Clocks : Fragment<
  "{opt}[{time:DateTime}]{opt}[{utc_time:DateTime}]{end}{end}"
  "{opt}[{uptime:%.3f}s]{end}"
  "{opt}[{millis:%u}ms]{opt}[{uptime_millis:%u}ms]{end}{end}"
  "{opt}[{nanos:%u}ns]{opt}[{uptime_nanos:%u}ns]{end}{end}"> {
  // No tag is spelt `infs`.
  let allow = ["ambiguous-choice"];
  let varies = ["*", "time", "utc_time"];
}

// Nor does a lone id: `pid` is the thread's if only `tid` was asked for.
def Ids : Fragment<"{opt}[{pid:%-1u}]{opt}[{tid:%-1u}]{end}{end}"> { let varies = ["*"]; }

// A decorator is padded to the widest value that it has had so far.
def PaddedLevel : Fragment<"[{pad -level_width}{level:Level}{end}]"> { let varies = ["*"]; }

def Origin : Fragment<"{Clocks}{opt}[{host:Host}]{end}{Ids}{opt}{PaddedLevel}{end}"> {
  // No tag of these messages is spelt as a level or a host is.
  let allow = ["ambiguous-choice"];
  let varies = ["host"];
}

def Decorators : Fragment<
  "{opt decorated}{Origin}{opt}[{pad -tags_width}{tags:Tags}{end}]{end} {end}"> {
  let varies = ["tags_width"];
}

defvar DecoratorClocks = [
  Seconds<["uptime"]>, Millis<["uptime_millis"]>, Nanos<["uptime_nanos"]>,
  Millis<["millis"]>, Nanos<["nanos"]>, Date<"time">
];
