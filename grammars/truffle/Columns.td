// The pieces that Truffle's events share.

def Tag : Fragment<"{before 2020}[truffle]{else}[engine]{end} ">;

// The guest program shares the stream, so an event can start in mid-line.
class Tagged<string text> : Line<"{Tag}" # text> {
  let startsWith = ["[truffle] ", "[engine] "];
}

//===----------------------------------------------------------------------===//
// Call targets
//===----------------------------------------------------------------------===//

// Tells a split copy from its siblings: by turns an index, a hash and an id.
def SplitId : Token<"[0-9a-f]+">;
def Word : Token<"[A-Za-z0-9_$]+">;

// `<opt>` says that the code was valid when the line was printed.
def Marks : Fragment<"{opt optimized} <opt>{end}"
                     "{opt} <split-{split:SplitId}{opt}-{split_stamp:Word}{end}>{end}"> {
  let varies = ["split"];
}

// The name is the language's own text, and nothing in it is escaped.
def Target : Fragment<"{target:%s}{opt osr}<OSR{opt}@{osr_index:%d}{end}>{end}{Marks}">;

def WideTarget : Fragment<"{pad -60}{Target}{end}">;

def NumberedTarget : Fragment<
    "{opt}engine={engine:%-2d} {end}id={id:%-5d} {pad -50}{Target}{end} "> {
  let varies = ["engine", "id"];
}

//===----------------------------------------------------------------------===//
// Columns of every version
//===----------------------------------------------------------------------===//

// The source is `n/a` where there is none.
def Position : Fragment<"{source:%s}{opt}:{line:%d}{opt} 0x{source_hash:%x}{end}{end}">;

def Time : Fragment<
    "Time {before 2021}{time:%5.0f}({truffle_time:%4.0f}+{graal_time:%-4.0f})ms{else}"
    "{before 2021.10}{time:%4.0f}({truffle_time:%4.0f}+{graal_time:%-4.0f})ms{else}"
    "{pad 18}{time:%4.0f}({truffle_time:%4.0f}+{graal_time:%-4.0f})ms{end}{end}{end}"> {
  let varies = ["*"];
}

//===----------------------------------------------------------------------===//
// Properties, before 2021.10. With long keys, a key and its value fill 21 columns.
//===----------------------------------------------------------------------===//

def Bar : Fragment<"{before 2021} {end}|">;
def End : Fragment<"{before 2020} {end}">;

def AstSize : Fragment<
    "|{before 2021}ASTSize {pad 13}{ast_size:%5d}/{inlined_ast_size:%5d}{end}"
    "{else}AST {ast_size:%4d}{opt}|Tier {tier:%d}{end}{end}">;

// `count` is of calls and loop iterations together.
def Profile : Fragment<
    "{AstSize}{opt}{Bar}Calls/Thres {calls:%7d}/{call_threshold:%5d}"
    "{Bar}CallsAndLoop/Thres {count:%7d}/{threshold:%5d}{end}"
    "{before 2021}{opt} |Inval# {invalidations:%14d}{end}{end}"> {
  let varies = ["calls", "call_threshold", "count", "threshold"];
}

def Source : Fragment<
    "{before 2021} |Source {pad 14}{Position}{end}{else}|Src {Position}{end}">;

def Reason : Fragment<"Reason {before 2021}{reason:%14s}{else}{reason:%s}{end}">;

// What follows the target in most events.
def State : Fragment<
    "{Profile}{opt}{Source}{end}"
    "{since 2021}{opt}|QueueSize {queue_size:%6d}|Time {timestamp:%d}{end}{end}"> {
  let varies = ["queue_size"];
}

// Until 2020, Source is not a position here but the object that caused the event. With neither
// it nor a reason, the line must still end in a blank: or else one whose last blank was trimmed
// would read as one long name.
def Cause : Fragment<
    "{before 2020}{opt}|SourceClass {cause_class:%9s} |Source {cause:%14s}{opt} |{Reason}{end}"
    "{else}{opt}|{Reason}{end}{end}{else}{State}{opt}{Bar}{Reason}{end}{end}{End}">;

//===----------------------------------------------------------------------===//
// Fixed formats, since 2021.10
//===----------------------------------------------------------------------===//

def Count : Fragment<"|Tier {tier:%d}|Count/Thres  {count:%9d}/{threshold:%9d}"> {
  let varies = ["count", "threshold"];
}

class Queue<string change> : Fragment<
    "|Queue: Size {queue_size:%4d} Change " # change # " Load {queue_load:%5.2f} "
    "Time {queue_time_us:%5d}us{since 2024}{pad 15}{end}{end}{since 2022}{pad 20}{end}{end}"> {
  let varies = ["*"];
}
def ChangedQueue : Queue<"{queue_change:%+-3d}">;
def SameQueue : Queue<"{queue_change:% -3d}">;

// Stands in for the columns that an event lacks.
def Filler : Fragment<"{since 2024}{pad 15}{end}{end}{pad 111}{end}">;

// A column that a later release adds before the time, which starts with a T or a U.
def NewColumn : Token<"[A-SV-Z][^|]*">;
def UtcTime : Token<"[0-9][0-9T:.-]+">;

def WhenAndWhere : Fragment<
    "{opt}|{extra:NewColumn}{end}"
    "|{before 2024}Timestamp {timestamp:%d}{else}UTC {utc:UtcTime}{end}|Src {Position}"> {
  // `extra` has only the columns that no field has.
  let allow = ["ambiguous-choice"];
}

// Columns that a later release adds at the end.
def Rest : Fragment<"{opt}|{rest:%s}{end}">;
