include "Trace.td"

def Shop : Dialect<"shop"> { let versions = ["1", "2"]; }

def Awkward : Line<"awkward \"q\" \\ */ ??/ %d \\u000a {{}} é{byte 1b}1\t"
                   "{class:%d} {errno:%d} {NULL:%d} {linux:%d} {wait:%d} "
                   "{out:%d} {java:%d} {package:%d}\nand more"> {
  let summary = "It ends a comment */ or ??/ starts \\u000a an escape \\";
}

def Word : Token<"[a-z]+">;
def Double : Fragment<"{_:%.1f}">;
def String : Fragment<"'{text:%s}'">;
def Nothing : Fragment<"none">;
def Value : OneOf<[Double, String, Nothing]>;
def Values : List<Value, ", ">;
def Words : List<Word, "+"> { let nonEmpty = true; }
def Groups : List<Words, "/">;
def Place : Fragment<"{name:%s}@{address:%p}">;

def Order : Line<"order {place:Place} [{values:Values}] <{groups:Groups}> "
                 "{paid:%b}{opt rush} rush{else} slow{end}"
                 "{opt} tip={tip:%d}{opt} for {note:%s}{end}{end};">;

def Shelf : Line<"shelf{depth:indent 2}|{pad -14}{name:%6s}:{count:%-3d}{end}|"
                 "{pad width}{code:%#x}{end}|{short:%.3s}|">;

def Counts : Pairs<"apples=%d {since 2}pears.ripe=%u {end}rate=%.1f%% "
                   "{before 2}old=%u{end}">;
def Stock : Line<"stock {Counts}">;

def Fields : Pairs<"kind=\"%s\" size=%u"> {
  let separator = ",";
  let assign = ":";
  let quote = "\"";
}
def Json : Line<"json {{{Fields}}}">;

def Refund : Line<"refund"> { let since = "2"; }

def Header : Line<"sales{opt timed} and times{end}">;
def Row : Line<"row {sold:%u} {pct:%5.1f} {total:%5.1f}"
               "{if header.timed} {seconds:%.2f}{end}"> {
  let inBlockOnly = true;
  let shares = [Share<"pct", "sold">, RunningShare<"total", "sold">];
}
def Sales : Block<(seq Header:$header, (many Row):$rows)>;
