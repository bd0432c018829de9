// What v8.log says of the types that a program meets: --log-ic, --log-maps and
// --log-feedback-vector. A map is V8's description of an object's shape.

def Map : Fragment<"0x{_:%012x}">;

def CacheKind : Token<"[A-Z][A-Za-z]*">;

// `0` is unused, `1` has met one map, `P` a few and `N` many; `X` keeps no feedback.
def CacheState : Token<"[0-9A-Z.^]">;

// Up to node 14 it has no time.
def InlineCache : TimedRow<
    "{kind:CacheKind}IC,0x{pc:%x},{opt}{time_us:%u},{end}{line:%d},{column:%d},"
    "{old_state:CacheState},{new_state:CacheState},{map:Map},{key:Cell},{modifier:Cell},"
    "{slow_reason:Cell}"> {
  // No cell spells a title of Subzero's, or an exception of Ruby's.
  let allow = ["shadowed-record"];
  let summary = "The cache at a property's load or store met a map that it did not know.";
  let subject = "key";
  let reason = "{old_state}->{new_state}";
  let examples = ["LoadIC,0x165e19e4965,140671,11,70,0,1,0x37feb508c4d1,lines,,"];
}

def MapChange : TimedRow<
    "map,{action:Word},{time_us:%u},{old_map:Map},{new_map:Map},{pc:Map},{line:%d},{column:%d},"
    "{reason:Cell},{name:%s}"> {
  let summary = "One map led to another, or was given up.";
  let subject = "name";
  let reason = "action";
  let examples = ["map,Transition,104458,0x1265cf1d3501,0x1265cf1f5771,0x000000000000,-1,-1,,price"];
}

def MapCreation : TimedRow<"map-create,{time_us:%u},{map:Map}"> {
  let summary = "A map was made.";
  let examples = ["map-create,21594,0x041aeaec0139"];
}

def MapDetails : TimedRow<"map-details,{time_us:%u},{map:Map},{text:%s}"> {
  let summary = "What a map holds.";
  let varies = ["text"];
  let examples = ["map-details,21599,0x041aeaec0139,0x41aeaec0139: [Map]\\n - instance size: 32\\n"];
}

def FeedbackVector : TimedRow<
    "feedback-vector,{time_us:%u},0x{address:%x},{length:%u},0x{code:%x},{text:%s}"> {
  let summary = "The feedback that some code was compiled from.";
  let varies = ["text"];
  let examples = [
    "feedback-vector,4321408,0xf6535f9e088,10,0x7f301c004bc0,TieringState::kNone,0,0,1194,0,"
  ];
}
