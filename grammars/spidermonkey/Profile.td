// JS_GC_PROFILE=0 and JS_GC_PROFILE_NURSERY=0: a row for each pause.
//
// Each release times other phases. So a row has them as a list, and the last Header of its kind
// names them.

def Kind : Enum<["MajorGC", "MinorGC"]> { let open = false; }

def Runtime : Fragment<"{since 102}{pid:%7u}{else}{pid:%6u}{end} {runtime:%14p}"> {
  let varies = ["pid"];
}
def Occasion : Fragment<
  "{since 91}{Runtime} {uptime:%10.6f} {pad -20}{reason:Reason}{end}"
  "{else}{pad 20}{reason:Reason}{end}{end}">;

// A time under a microsecond may have decimals.
def Time : Fragment<" {_:%6.0f}">;
def Times : List<Time> { let nonEmpty = true; }

class Pause<string text> : Line<text> {
  let reason = "reason";
  let timestamp = Seconds<["uptime"]>;
  let clockOf = "{pid} {runtime}";
  let stopsProgram = true;
  let varies = ["*"];
}

def Minor : Pause<
    "MinorGC: {Occasion} {promoted_percent:%5.1f}% {since 91}{nursery_before_kb:%6u} "
    "{nursery_kb:%6u} {deduplicated:%6u}{else}{nursery_kb:%5u}       {end} {duration_us:%6.0f}"
    "{phases_us:Times}"> {
  let summary = "The nursery was emptied. Its sizes are the nursery's capacity.";
  let duration = Micros<["duration_us"]>;
  // A slice that empties the nursery gives its own reason for that.
  let nestsIn = ["Slice", "PastedSlice"];
  let threadOf = "reason";
  let examples = [
    "MinorGC:   32071 0x55fe5201d490   0.036598 OUT_OF_NURSERY        29.1%    256    512      1"
    "    152      0      1      5"
  ];
}

class SliceLine<string columns>
    : Pause<"MajorGC: " # columns> {
  let duration = Millis<["duration_ms"]>;
  let stampedAfter = duration;
}

def States : Fragment<"{state_before:%u} -> {state_after:%u}">;

def Slice : SliceLine<
    "{Occasion} {States} {opt full}F{else} {end}{opt shrinking}S{else} {end}"
    "{opt nonincremental}N{else} {end}{opt reset}R{else} {end}"
    "{since 115} {heap_kb:%8u}{opt} {malloc_kb:%8u}{end}"
    "{opt} {zones:%3u} {compartments:%3u} {realms:%3u}{end}{else} {since 91} {end}{end}"
    " {opt}{budget_ms:%6u}{else}      {end} {duration_ms:%6u}{phases_ms:Times}"> {
  let summary = "A slice of a major collection. Its times are cut to whole milliseconds.";
  // Only its blanks show that a row has no budget.
  let loose = false;
  // A row of 115 has a budget's blanks or more columns than these shortest ones.
  let allow = ["ambiguous-version"];
  let sizeAfter = Kilobytes<["heap_kb"]>;
  let examples = [
    "MajorGC:   18437 0x55f3f8da4490   0.506788 ALLOC_TRIGGER        0 -> 3             5      6"
    "      1      0      0"
  ];
}

def FlagLetters : Token<"[FSNR][FSNR ]*">;
def ElevenTimes : Fragment<
  " {background:%u} {begin_callback:%u} {evict_for_major:%u} {wait_background:%u} {prepare:%u} "
  "{mark:%u} {sweep:%u} {compact:%u} {end_callback:%u} {minor:%u} {evict:%u}"> {
  let varies = ["*"];
}

def PastedSlice : SliceLine<
    "{pid:%u} {runtime:%p} {uptime:%.6f} {reason:Reason} {States}{opt} {flags:FlagLetters}{end}"
    "{opt} {budget_ms:%u}{end} {duration_ms:%u}{phases_ms:ElevenTimes}"> {
  let summary = "A slice whose row lost its blanks, so that only their count tells its columns.";
  // A row whose figures fill their columns has lost nothing, and is a Slice.
  let allow = ["shadowed-record"];
  let since = "102";
  let before = "115";
  let examples = [
    "MajorGC: 32058 0x55b5158fe490 0.441692 API 0 -> 0 F N 44 41 0 0 41 0 2 0 0 0 0 0"
  ];
}

def Unit : Enum<["slices", "collections"]> { let open = false; }

def ProfileTotals : Line<
    "{kind:Kind}{since 91}: {Runtime}{end} TOTALS: {count:%7u} {unit:Unit}:"
    "{pad totals_width}{totals:Times}{end}"> {
  let summary = "The sums of the columns, at exit. A MinorGC row of 91 or 102 sums `Dedup` too.";
  let varies = ["*"];
  let examples = [
    "MajorGC:   32058 0x55b5158fe490 TOTALS:       4 slices:                                 139"
    "     98      0"
  ];
}

def ColumnName : Token<"[A-Za-z][A-Za-z0-9]*">;
def Column : Fragment<" {pad width}{name:ColumnName}{end}">;
def Columns : List<Column> { let nonEmpty = true; }
def FirstColumn : Enum<["PID", "Reason"]> { let open = false; }

def Header : Line<"{kind:Kind}:{pad first_width}{first:FirstColumn}{end}{columns:Columns}"
                  "{opt trimmed}{else} {end}"> {
  let summary = "The names of the columns.";
  let examples = ["MinorGC: PID     Runtime        Timestamp  Reason               PRate  OldSz"];
}
