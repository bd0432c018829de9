// The words, sizes and kinds of line that the collectors share.

class Closed<list<string> words> : Enum<words> { let open = false; }

// A name has no digits, so a line that is cut short cannot hide a number in one.
def Name : Token<"[A-Za-z][A-Za-z /-]*">;
def Word : Token<"[A-Za-z][A-Za-z-]*">;
def Unit : Closed<["M", "K", "G", "B"]>;
def Address : Fragment<"0x{_:%016x}">;

// What stands in parentheses. A cause starts with a capital.
def NewCause : Token<"[A-Z][^()]*">;
def Cause : Enum<["System.gc()"]> { let others = NewCause; }
def NoteText : Token<"[A-Za-z][^()]*">;
def Note : Fragment<" ({_:NoteText})">;
def Notes : List<Note>;

// The whole heap. A CMS pause that frees nothing gives one size.
def HeapChange : Fragment<
  "{opt}{used_before:%u}{used_before_unit:Unit}->{end}{used_after:%u}{used_after_unit:Unit}"
  "({capacity:%u}{capacity_unit:Unit})">;

class HeapSizes {
  Measure sizeBefore = WithUnit<"used_before", "used_before_unit">;
  Measure sizeAfter = WithUnit<"used_after", "used_after_unit">;
  Measure capacity = WithUnit<"capacity", "capacity_unit">;
}

// One generation or space.
def SpaceChange : Fragment<
  "{opt}{before_kb:%u}K{opt}({capacity_before_kb:%u}K){end}->{end}{after_kb:%u}K"
  "{opt}({capacity_kb:%u}K){end}"> {
  let varies = ["*"];
}

// What G1's workers each took or did.
class Spread<string conversion, string average> : Fragment<
  "Min: {min:" # conversion # "}, Avg: {avg:" # average # "}, Max: {max:" # conversion # "}, "
  "Diff: {diff:" # conversion # "}{opt}, Sum: {sum:" # conversion # "}{end}">;

def Millis3 : Fragment<" {duration_ms:%.3f}ms">;
def BracketedMillis : Fragment<", {duration_ms:%.3f} ms]">;
def Secs : Fragment<", {duration_s:%.7f} secs"> { let varies = ["*"]; }

// Generational Z marks a major collection's young and old parts Y and O, and a minor one y.
def GenerationMark : Closed<["y", "Y", "O"]>;
def GcId : Fragment<"{since 9}GC({gc_id:%u}) {opt}{generation:GenerationMark}: {end}{end}"> {
  let varies = ["gc_id"];
}

// Where only some collectors or versions say which collection a line belongs to.
def MaybeGcId : Fragment<"{since 9}{opt}{GcId}{end}{end}">;

// A line of -Xlog that belongs to one collection. Its `GC(n)` sets it apart from prose.
class GcLine<string message> : Line<"{GcId}" # message> {
  let since = "9";
  let startsWith = ["[", "GC("];
}

// A line of -Xlog that need not belong to a collection.
class UnifiedLine<string message> : Line<message> {
  let since = "9";
  let startsWith = ["["];
}

// A line that only its tags set apart from prose. `tags` names the Enum of them.
class LineWithTags<string tags, string message>
    : UnifiedLine<"{Origin}[{pad -tags_width}{tags:" # tags # "}{end}] " # message> {
  let prefixed = false;
  let timestamp = FirstOf<DecoratorClocks>;
  let varies = ["tags_width"];
}

def GcTags : Closed<["gc,init", "gc,heap,exit", "gc,heap", "gc,exit", "gc"]>;
class TaggedLine<string message> : LineWithTags<"GcTags", message>;

// A line of JDK 8 or before.
class LegacyLine<string message> : Line<message> {
  let before = "9";
  let midLine = true;
  let timestamp = FirstOf<[Seconds<["uptime"]>, Date<"time">]>;
}
