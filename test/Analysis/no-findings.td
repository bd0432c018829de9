// What is ambiguous only in theory, or on purpose, is not reported.
// RUN: trace-tblgen -check -Werror %s

include "Trace.td"
def T : Dialect<"t"> { let versions = ["1", "2"]; }

// Strings that could hold their delimiters.
def Strings : Line<"call {from:%s} to {to:%s}, {why:%s}{opt} #{count:%d}{end}">;
def Letters : Line<"letters {a:%s}o{b:%s}">;

// Fields that touch, and still split.
def Unit : Token<"[KMG]">;
def Touching : Line<"size {name:%s}{size:%d}{unit:Unit}{a:%8d}{b:%8d} {c:%-6d}{d:%d}">;

// Fallbacks that come last.
def Kind : Enum<["eager", "lazy"]>;
def NoComma : Token<"[^,]+">;
def Count : Fragment<"{n:%u}">;
def Offset : Fragment<"{n:%d}">;
def Word : Fragment<"{word:NoComma}">;
def Other : Fragment<"{text:%s}">;
def Value : OneOf<[Count, Offset, Word, Other]>;
def Deopt : Line<"deopt {kind:Kind}: <{value:Value}>">;
def EagerOnly : Line<"kind eager">;
def AnyKind : Line<"kind {kind:Kind}">;
def Number : Line<"number {opt short}{value:%g}{else}{value:%.1f}{end}">;

// Versions that spell a line alike.
def Padded : Line<"heap {since 2}{size:%2d}{else}{size:%d}{end}">;
def Old : Line<"tier {n:%d}"> { let before = "2"; }
def New : Line<"tier {level:%d}"> { let since = "2"; }

// A member that only an optional one before it sets apart.
def Title : Line<"table:">;
def Rule : Line<"---">;
def Row : Line<"  {n:%d}"> { let inBlockOnly = true; }
def Table : Block<(seq Title:$title, (many Row):$rows, (opt Rule):$rule, (many Row):$sums)>;

def Anything : Line<"{text:%s}">;
