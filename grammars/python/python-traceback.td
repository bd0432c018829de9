// What CPython prints for an uncaught exception, and what faulthandler prints for a crash.

include "Trace.td"

def PythonTraceback : Dialect<"python-traceback"> {
  let summary = "Python's tracebacks, and faulthandler's dumps";
}

//===----------------------------------------------------------------------===//
// Exceptions
//===----------------------------------------------------------------------===//

// The members of an exception group stand behind a rule, one level deeper for each group.
def Margin : Fragment<"{opt}{depth:indent 2}| {end}">;

def Title : Line<"{opt}{depth:indent 2}{opt outermost}+{else}|{end} {end}"
                 "{opt group}Exception Group {end}Traceback (most recent call last):"> {
  let summary = "The start of a traceback.";
  let startsWith = ["Traceback ("];
  let examples = ["Traceback (most recent call last):",
                  "  + Exception Group Traceback (most recent call last):"];
}

def Call : Line<"{Margin}  File \"{file:%s}\", line {line:%d}{opt}, in {function:%s}{end}"> {
  let summary = "A call, or with no function the place of a syntax error.";
  let mayStandAlone = true;
  let examples = ["  File \"/app/shop.py\", line 7, in price"];
}

// A line that opened with a rule would be a deeper margin.
def Code : Token<"[^ |^~][^\t]*">;

let followsDirectly = true in {
  def Marks : Line<"{Margin}    {column:indent 1}{marks:[~^]+}"> {
    let summary = "Which part of the line above was running.";
    let examples = ["      ~~~~~^^^"];
  }

  def Source : Line<"{Margin}    {indent:indent 1}{text:Code}"> {
    let summary = "A line of the program.";
    let loose = false;
    let examples = ["    return json.loads(text)"];
  }
}

def Repeated : Line<"{Margin}  [Previous line repeated {times:%u} more time{opt plural}s{end}]"> {
  let summary = "The call above recurred.";
  let inBlockOnly = true;
  let examples = ["  [Previous line repeated 996 more times]"];
}

// A class's name has a capital or a module, which sets it apart from a word of other output.
def ClassName : Token<"[A-Za-z_][A-Za-z0-9_.<>]*"> { let never = ["[a-z0-9_]+"]; }

def Exception : Line<"{Margin}{type:ClassName}{opt}: {message:%s}{end}"> {
  let summary = "What was raised. A message's later lines are not read.";
  let inBlockOnly = true;
  let examples = ["KeyError: 'price'"];
}

def Gap : Line<"    {depth:indent 2}| "> {
  let summary = "An empty line in an exception group.";
  let followsDirectly = true;
}

def Frame : Block<(seq Call:$call, (many (any Marks, Source)):$source, (opt Repeated):$repeated)> {
  let summary = "A call and its source.";
  let examples = ["  File \"shop.py\", line 7, in price\n    return 1 / n\n           ~~^~~"];
}

def Traceback : Block<(seq Title:$title, (many Frame):$frames, Exception:$exception,
                           (opt Gap):$gap)> {
  let summary = "An exception and the calls that led to it, outermost first.";
  let subject = "exception.type";
  let reason = "exception.message";
  let examples = ["Traceback (most recent call last):\n"
                  "  File \"shop.py\", line 7, in <module>\n"
                  "KeyError: 'price'"];
}

def Cause : Line<
    "{Margin}{opt caused}The above exception was the direct cause of the following exception:"
    "{else}During handling of the above exception, another exception occurred:{end}"> {
  let summary = "Whether the exception below was raised `from` the one above.";
}

def Chain : Block<(seq Cause:$cause, (opt Gap):$gap)> {
  let summary = "How the traceback above led to the one below.";
  let examples = ["The above exception was the direct cause of the following exception:"];
}

def Member : Line<"{depth:indent 2}{opt first}+-{end}+---------------- "
                  "{opt}{number:%u}{else}...{end} ----------------"> {
  let summary = "The start of a member of an exception group.";
  let examples = ["  +-+---------------- 1 ----------------"];
}

// Its indent sets it apart from the rule of a table.
def GroupEnd : Line<"    {depth:indent 2}+------------------------------------"> {
  let summary = "The end of an exception group.";
  let loose = false;
  let examples = ["    +------------------------------------"];
}

//===----------------------------------------------------------------------===//
// faulthandler
//===----------------------------------------------------------------------===//

def Fatal : Line<"{opt windows}Windows fatal exception{else}Fatal Python error{end}: {error:%s}"> {
  let summary = "The interpreter crashed.";
  let startsWith = ["Fatal Python error: "];
  let reason = "error";
  let examples = ["Fatal Python error: Segmentation fault"];
}

def Timeout : Line<"Timeout ({hours:%u}:{minutes:%02u}:{seconds:%02.0f})!"> {
  let summary = "The time given to dump_traceback_later() ran out.";
  let examples = ["Timeout (0:00:05)!"];
}

def Thread : Line<"{opt}{opt current}Current thread{else}Thread{end} 0x{id:%016x}"
                  "{opt} [{name:%s}]{end}{else}Stack{end} (most recent call first):"> {
  let summary = "The start of a thread's stack.";
  let examples = ["Current thread 0x00007f4b32418040 (most recent call first):"];
}

def StackCall : Line<"  File \"{file:%s}\", line {opt}{line:%d}{else}???{end} in {function:%s}"> {
  let summary = "A call on a thread's stack.";
  let inBlockOnly = true;
  let examples = ["  File \"/app/shop.py\", line 31 in <module>"];
}

def StackRemark : Enum<["Garbage-collecting", "<no Python frame>", "<tstate is freed>", "..."]> {
  let open = false;
}

def StackNote : Line<"  {note:StackRemark}"> {
  let summary = "What stands in for calls that are not shown.";
  let followsDirectly = true;
  let examples = ["  <no Python frame>"];
}

def Stack : Block<(seq Thread:$thread, (some (any StackCall, StackNote)):$calls)> {
  let summary = "A thread's calls, innermost first.";
  let subject = "calls.function";
  let examples = ["Thread 0x00007f4b320166c0 (most recent call first):\n"
                  "  File \"/app/shop.py\", line 29 in wait"];
}

def ModuleNames : List<Token<"[^ ,]+">, ", "> { let nonEmpty = true; }

def Extensions : Line<"Extension modules: {modules:ModuleNames} (total: {total:%u})"> {
  let summary = "The native modules that were loaded, other than Python's own.";
  let examples = ["Extension modules: yaml._yaml, zmq.backend (total: 2)"];
}
