// What -Xlog:gc* says outside any collection, most of it at start-up.

def CollectorName : Closed<["G1", "Parallel", "Serial", "The Z Garbage Collector", "Shenandoah",
                            "Concurrent Mark Sweep", "Epsilon"]>;

//===----------------------------------------------------------------------===//
// Addresses
//===----------------------------------------------------------------------===//

def HeapAddress : UnifiedLine<
    "Heap address: {address:Address}, size: {size_mb:%u} MB, Compressed Oops mode: {mode:Clause}"
    "{opt}: {base:Address}{end}{opt}, Oop shift amount: {shift:%u}{end}"> {
  let summary = "Where the heap is, and how references into it are compressed.";
  // No mode is a row of Z's statistics.
  let allow = ["shadowed-record"];
  let examples = ["Heap address: 0x00000000fa000000, size: 96 MB, Compressed Oops mode: 32-bit"];
}

def ArchiveMapping : UnifiedLine<
    "CDS archive(s) mapped at: [{start:Address}-{top:Address}-{limit:Address}), size {bytes:%u}, "
    "SharedBaseAddress: {base:Address}, ArchiveRelocationMode: {relocation_mode:%u}."> {
  let summary = "Where the shared class archive is.";
  let examples = [
    "CDS archive(s) mapped at: [0x00007f387b000000-0x00007f387bbc7000-0x00007f387bbc7000), "
    "size 12349440, SharedBaseAddress: 0x00007f387b000000, ArchiveRelocationMode: 1."
  ];
}

def ClassSpaceMapping : UnifiedLine<
    "Compressed class space mapped at: {start:Address}-{limit:Address}, reserved size: {bytes:%u}"> {
  let summary = "Where the classes' metadata is.";
  let examples = [
    "Compressed class space mapped at: 0x00007f387c000000-0x00007f38bc000000, "
    "reserved size: 1073741824"
  ];
}

def ClassEncoding : UnifiedLine<
    "Narrow klass base: {base:Address}, Narrow klass shift: {shift:%u}"
    "{opt}, Narrow klass range: 0x{range:%x}{end}"> {
  let summary = "How pointers to classes are compressed.";
  let examples = ["Narrow klass base: 0x0000000019000000, Narrow klass shift: 0"];
}

def RangeName : Closed<["Encoding Range", "Klass Range", "Protection zone"]>;

def ClassRange : UnifiedLine<
    "{pad -15}{name:RangeName}:{end} [{start:Address} - {limit:Address}), ({bytes:%u} bytes)"> {
  let summary = "A range of addresses that compressed class pointers use.";
  let subject = "name";
  let examples = ["Klass Range:    [0x0000000019001000 - 0x000000005a000000), (1090514944 bytes)"];
}

//===----------------------------------------------------------------------===//
// Lines that only their tags set apart from prose
//===----------------------------------------------------------------------===//

def Collector : TaggedLine<"{opt initializing}Initializing{else}Using{end} {name:CollectorName}"> {
  let summary = "Which collector runs.";
  let startsRun = true;
  let subject = "name";
  let examples = ["[0.139s][info][gc     ] Using G1"];
}

def HeapAtExit : TaggedLine<"Heap"> {
  let summary = "The start of the heap's summary at exit.";
  let examples = ["[4.520s][info][gc,heap,exit] Heap"];
}

def OutOfMemory : TaggedLine<"Out Of Memory ({thread:%s})"> {
  let summary = "Z could not satisfy an allocation.";
  let subject = "thread";
  let examples = ["[3.204s][info][gc] Out Of Memory (main)"];
}

def Setting : TaggedLine<
    "{name:Name}: {opt}{counters:CounterList}{else}{opt}{Quantity}{notes:Notes}{else}{text:%s}"
    "{end}{end}"> {
  let summary = "A setting of the collector, or a fact about the machine.";
  // It takes what the other lines leave.
  let allow = ["shadowed-record"];
  let subject = "name";
  let examples = [
    "[0.024s][info][gc,init] Heap Max Capacity: 96M",
    "[0.024s][info][gc,init] CPUs: 2 total, 2 available",
    "[0.024s][info][gc,init] Pre-touch: Disabled"
  ];
}
