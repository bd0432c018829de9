// The state of CPython's allocator: PYTHONMALLOCSTATS=1 or sys._debugmallocstats().

include "Trace.td"

def PythonMallocStats : Dialect<"python-mallocstats"> {
  let summary = "CPython's PYTHONMALLOCSTATS=1 and sys._debugmallocstats()";
}

def Threshold : Line<"Small block threshold = {bytes:%u}, in {classes:%u} size classes."> {
  let summary = "The largest request that the allocator serves itself.";
  let examples = ["Small block threshold = 512, in 32 size classes."];
}

def Columns : Line<"class   size   num pools   blocks in use  avail blocks\n"
                   "-----   ----   ---------   -------------  ------------"> {
  let summary = "The names of the columns.";
  let inBlockOnly = true;
}

def Blank : Line<""> {
  let summary = "An empty line.";
  let inBlockOnly = true;
}

// A label fills 35 columns.
class Figure<string label, string key>
    : Line<"{pad -35}" # label # "{end}={" # key # ":%,21u}"> {
  let inBlockOnly = true;
  let varies = ["*"];
}

def SizeClass : Line<"{index:%5u} {block_size:%6u} {pools:%11u} {used:%15u} {available:%13u}"> {
  let summary = "The blocks of one size.";
  let inBlockOnly = true;
  let varies = ["pools", "used", "available"];
  let examples = ["    0     16          16           15022          1314"];
}

def Arenas : Figure<"{count:%u} arenas * {size:%u} bytes/arena", "bytes"> {
  let summary = "All the memory that the allocator holds.";
}
def Allocated : Figure<"# bytes in allocated blocks", "bytes"> {
  let summary = "The part of it that is in use.";
}
def UnusedPools : Figure<"{count:%u} unused pools * {size:%u} bytes", "bytes"> {
  let summary = "The part that no size class has.";
}
def Count : Figure<"# {name:%s}", "value"> { let summary = "Any other count, or number of bytes."; }
def Total : Figure<"Total", "bytes"> { let summary = "The sum of the bytes above."; }
def ArenaMap : Line<"arena map counts"> {
  let summary = "The figures below are those of the tree that finds an address's arena.";
  let inBlockOnly = true;
}

def FreeList : Line<
    "{pad 48}{count:%u} free {opt}{length:%u}-sized {end}{type:[A-Za-z][A-Za-z_]*} * {size:%u} "
    "bytes each{end} ={bytes:%,21u}"> {
  let summary = "Freed objects of one type that are kept for reuse.";
  let subject = "type";
  let varies = ["count", "bytes"];
  let examples = ["   3 free 1-sized PyTupleObjects * 32 bytes each =                   96"];
}

def Statistics : Block<(seq Threshold:$threshold, (opt Blank), Columns:$columns,
                            (many SizeClass):$classes, (opt Blank), (many Count):$arena_counts,
                            Arenas:$arenas, (opt Blank), Allocated:$allocated,
                            (many (any UnusedPools, Count)):$spare, Total:$total,
                            (many (any ArenaMap, Count, Total, Blank)):$map)> {
  let summary = "The allocator's state, when it takes a new arena and at exit.";
  // An empty line is the same wherever it is put.
  let allow = ["ambiguous-choice"];
  let sizeAfter = Bytes<["allocated.bytes"]>;
  let capacity = Bytes<["arenas.bytes"]>;
  let examples = ["Small block threshold = 512, in 32 size classes.\n"
                  "class   size   num pools   blocks in use  avail blocks\n"
                  "-----   ----   ---------   -------------  ------------\n"
                  "    0     16           1              21          1000\n"
                  "1 arenas * 1048576 bytes/arena     =            1,048,576\n"
                  "# bytes in allocated blocks        =                  336\n"
                  "Total                              =            1,048,576"];
}
