// CPython's -X importtime.

include "Trace.td"

def PythonImportTime : Dialect<"python-importtime"> { let summary = "CPython's -X importtime"; }

def Module : Fragment<"{depth:indent 2}{module:[^ ]+}">;

def Header : Line<"import time: self [us] | cumulative | imported package"> {
  let summary = "The names of the columns.";
  let startsRun = true;
  let examples = ["import time: self [us] | cumulative | imported package"];
}

def Import : Line<"import time: {self_us:%9d} | {cumulative_us:%10d} | {Module}"> {
  let summary = "A module was imported, after the deeper ones above it. Its duration is its own "
                "time, without theirs.";
  let subject = "module";
  let duration = Micros<["self_us"]>;
  let varies = ["cumulative_us"];
  let examples = ["import time:        36 |         52 |     _codecs"];
}

def Cached : Line<"import time: cached    | cached     | {Module}"> {
  let summary = "A module was already loaded (-X importtime=2).";
  let subject = "module";
  let examples = ["import time: cached    | cached     |   sys"];
}
