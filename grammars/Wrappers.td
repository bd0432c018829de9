// What other programs put before every line of a log. Wrappers stack, as in
// `docker compose logs -t`, so each def is one program's share.
//
// A wrapper ends at the one blank that it adds: further blanks are the line's
// own indent. Where one wrapper starts like another, the longer comes first.

include "Trace.td"

def Wrappers : Dialect<"wrappers"> {
  let summary = "Prefixes that terminals, CI systems, containers and loggers add";
}

def Digits : Token<"[0-9]+">;
def Blanks : Token<"[ ]+">;
def Name : Token<"[A-Za-z0-9][A-Za-z0-9_.-]*">;

def Clock : Fragment<"{hour:%02u}:{minute:%02u}:{second:%02u}{opt}.{fraction:Digits}{end}">;
def DateTime : Fragment<"{year:%04u}-{month:%02u}-{day:%02u}T{Clock}">;
def Offset : Token<"[+-][0-9]+">;
def Zone : Fragment<"{opt}{offset:Offset}{opt}:{offset_minutes:Digits}{end}{else}Z{end}">;

//===----------------------------------------------------------------------===//
// Editors and terminals
//===----------------------------------------------------------------------===//

def ByteOrderMark : Wrapper<"{byte ef}{byte bb}{byte bf}"> {
  let summary = "The UTF-8 byte order mark.";
}

// `m` sets a colour, and `K` clears the line.
def EscapeCode : Token<"[0-9;]*">;
def EscapeCommand : Token<"[mK]">;
def Escape : Fragment<"{byte 1b}[{code:EscapeCode}{command:EscapeCommand}">;
def Escapes : List<Escape> { let nonEmpty = true; }

def Colour : Wrapper<"{escapes:Escapes}"> {
  let summary = "A terminal's colour codes.";
}

def QuoteMarks : Token<"[>]+">;

def Quote : Wrapper<"{marks:QuoteMarks} "> {
  let summary = "Quoting in mail and Markdown.";
  let examples = ["> text", ">>   text"];
}

//===----------------------------------------------------------------------===//
// System logs
//===----------------------------------------------------------------------===//

def Month : Enum<["Jan", "Feb", "Mar", "Apr", "May", "Jun",
                  "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]> { let open = false; }
// syslog pads the day with a blank, and journalctl with a zero.
def Day : Token<"[ 0-3][0-9]">;
def Program : Token<"[A-Za-z0-9_./@()-]+">;

def Syslog : Wrapper<"{month:Month} {day:Day} {Clock} {host:Name} "
                     "{program:Program}{opt}[{pid:%u}]{end}: "> {
  let summary = "syslog and journalctl.";
  let examples = ["Mar  4 10:15:00 web1 node[812]: text", "Mar 04 10:15:00.441000 web1 api: text"];
}

def IsoSyslog : Wrapper<"{DateTime}{Zone} {host:Name} {program:Program}[{pid:%u}]: "> {
  let summary = "rsyslog and journalctl -o short-iso.";
  let examples = ["2026-03-04T10:15:00+01:00 web1 node[812]: text",
                  "2026-03-04T10:15:00+0000 web1 node[812]: text"];
}

def Priority : Token<"[VDIWEFA]">;
// These take the blanks that pad a tag.
def ThreadTimeTag : Token<"[^:]{1,128}">;
def BriefTag : Token<"[^(]{1,128}">;
def LogcatTime : Fragment<"{month:%02u}-{day:%02u} {Clock}">;

def LogcatThreadTime : Wrapper<"{LogcatTime} {pid:%5u} {tid:%5u} {priority:Priority} "
                               "{tag:ThreadTimeTag}: "> {
  let summary = "Android's logcat -v threadtime, the default.";
  let examples = ["03-04 10:15:00.441  4120  4188 I v8      : text"];
}

def Logcat : Wrapper<"{opt}{LogcatTime} {end}{priority:Priority}/{tag:BriefTag}({pid:%5u}): "> {
  let summary = "Android's logcat -v brief and -v time.";
  let examples = ["I/v8      ( 4120): text", "03-04 10:15:00.441 I/chromium(14120): text"];
}

//===----------------------------------------------------------------------===//
// Containers and CI
//===----------------------------------------------------------------------===//

def Stream : Enum<["stdout", "stderr"]> { let open = false; }
def FullOrPartial : Token<"[FP]">;

def Cri : Wrapper<"{DateTime}{Zone} {stream:Stream} {part:FullOrPartial} "> {
  let summary = "The log files of containerd and CRI-O.";
  let examples = ["2026-03-04T10:15:00.441000123Z stdout F text"];
}

def OutOrError : Token<"[OE]">;

def GitLab : Wrapper<"{DateTime}Z {stream:%02u}{kind:OutOrError} "> {
  let summary = "GitLab's job logs.";
  let examples = ["2026-03-04T10:15:00.441000Z 01O text"];
}

def Timestamp : Wrapper<"{DateTime}{Zone} "> {
  let summary = "GitHub Actions, Azure Pipelines, docker logs -t and kubectl logs --timestamps.";
  let examples = ["2026-03-04T10:15:00.4410000Z text"];
}

// Only `Z`: a bracketed time with an offset is HotSpot's own decorator.
def Jenkins : Wrapper<"[{DateTime}Z] "> {
  let summary = "The time stamps of a Jenkins pipeline.";
  let examples = ["[2026-03-04T10:15:00.441Z] text"];
}

def TimeOfDay : Wrapper<"{Clock} "> {
  let summary = "The time stamps of Jenkins's console.";
  let examples = ["10:15:00 text"];
}

def BuildKit : Wrapper<"#{step:%u} {seconds:%u}.{fraction:Digits} "> {
  let summary = "docker build --progress=plain.";
  let examples = ["#12 3.450 text"];
}

def Kubectl : Wrapper<"[pod/{pod:Name}/{container:Name}] "> {
  let summary = "kubectl logs --prefix.";
  let examples = ["[pod/api-7d4b9c6f5-x2x8q/api] text"];
}

// Compose 1 ends the name's colour before the blank.
def Compose : Wrapper<"{service:Name}{padding:Blanks}|{opt}{escapes:Escapes}{end} "> {
  let summary = "docker compose logs.";
  let examples = ["api-1  | text"];
}

//===----------------------------------------------------------------------===//
// Build tools
//===----------------------------------------------------------------------===//

def Level : Enum<["debug", "info", "warn", "error",
                  "DEBUG", "INFO", "WARNING", "WARN", "ERROR"]> { let open = false; }

def BuildTool : Wrapper<"[{opt}{colour:Escapes}{end}{level:Level}{opt}{reset:Escapes}{end}] "> {
  let summary = "The log level of sbt and Maven.";
  let examples = ["[error] text", "[INFO] text"];
}

def Task : Enum<["java", "exec", "junit"]> { let open = false; }

def Ant : Wrapper<"{pad 11}[{task:Task}]{end} "> {
  let summary = "The name of an Ant task.";
  let examples = ["     [java] text"];
}
