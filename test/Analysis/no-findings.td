// What is ambiguous only in theory, or on purpose, is not reported.
// RUN: trace-tblgen -check -Werror %s

include "Trace.td"
def T : Dialect<"t"> { let versions = ["1", "2"]; }

// Strings that could hold their delimiters.
def Strings : Line<"call {from:%s} to {to:%s}, {why:%s}{opt} #{count:%d}{end}">;
def Letters : Line<"letters {a:%s}o{b:%s}">;

// Fields that touch, and still split.
def Unit : Token<"[KMG]">;
def Touching : Line<"size {size:%d}{unit:Unit}{a:%8d}">;

// Fallbacks that come last.
def Kind : Enum<["eager", "lazy"]>;
def Count : Fragment<"{n:%u}">;
def Other : Fragment<"{text:%s}">;
def Value : OneOf<[Count, Other]>;
def Deopt : Line<"deopt {kind:Kind}: <{value:Value}>">;
def EagerOnly : Line<"kind eager">;
def AnyKind : Line<"kind {kind:%s}">;

// Versions that spell a line alike.
def Padded : Line<"heap {since 2}{size:%2d}{else}{size:%d}{end}">;
def Old : Line<"tier {n:%d}"> { let before = "2"; }
def New : Line<"tier {level:%d}"> { let since = "2"; }

// A member that another before it sets apart.
def Title : Line<"table:">;
def Rule : Line<"---">;
def Row : Line<"  {n:%d}"> { let inBlockOnly = true; }
def Table : Block<(seq Title:$title, (many Row):$rows, Rule:$rule, (many Row):$sums)>;

def Anything : Line<"{text:%s}">;
