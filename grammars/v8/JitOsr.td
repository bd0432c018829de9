// --trace-osr: a hot loop moves into optimized code without being left.

//===----------------------------------------------------------------------===//
// Since 3.28
//===----------------------------------------------------------------------===//

def OsrEventName : Enum<["entry", "compilation started", "compilation finished",
                         "unavailable (failed or in progress)"]>;
def OsrStage : Enum<["Compiling", "Found ready", "Still waiting for queued", "Failed"]> {
  let others = Phrase;
}
def OsrPlace : Fragment<"{since 9.4}OSR bytecode offset{else}AST id{end} {osr_offset:%d}">;

def OsrEntry : Line<"[OSR - Entry at {OsrPlace}, offset {pc_offset:%d} in optimized code]"> {
  let summary = "A loop enters its optimized code, up to node 16.";
  let since = "3.28";
  let before = "10.2";
  let examples = ["[OSR - Entry at AST id 25, offset 40 in optimized code]"];
}

def OsrCacheRate : Line<"[COSR hit rate {hits:%d} / {attempts:%d}]"> {
  let summary = "How often code compiled for a loop on another thread was used.";
  let since = "3.28";
  let before = "5.1";
  let varies = ["*"];
  let examples = ["[COSR hit rate 0 / 0]"];
}

let subject = "function.name" in {

def OsrEvent : Line<
    "[OSR - {event:OsrEventName}. function: {function:Name}"
    "{opt}, old urgency: {old_urgency:%d}, new urgency: {new_urgency:%d}{end}"
    "{opt}, osr offset: {osr_offset:%d}{end}{opt}, pc offset: {pc_offset:%d}{end}"
    "{opt}, mode: {Mode}{end}{More}]"> {
  let summary = "A loop's urgency rises, or its optimized code is compiled or entered.";
  let since = "10.2";
  let reason = "event";
  let examples = [
    "[OSR - setting osr urgency. function: sum, old urgency: 0, new urgency: 1]",
    "[OSR - compilation started. function: , osr offset: 89, mode: ConcurrencyMode::kConcurrent]"];
}

let since = "3.28", before = "10.2" in {

def OsrArming : Line<"[OSR - {since 5.6}arming{else}patching{end} back edges in {function:Name}]"> {
  let summary = "A function's loops will ask for optimized code.";
  let examples = ["[OSR - arming back edges in sum]"];
}

def OsrRemarking : Line<"[OSR - Re-marking {function:Name} for {mode:Concurrency} optimization]"> {
  let summary = "A function whose loop was replaced will be optimized as a whole.";
  let examples = ["[OSR - Re-marking sum for non-concurrent optimization]"];
}

def OsrCompiling : Line<"[OSR - {event:OsrStage}: {function:Name} at {OsrPlace}]"> {
  let summary = "A loop's code is being compiled, is ready, or failed.";
  // No event is `arming back edges in`.
  let allow = ["shadowed-record"];
  let reason = "event";
  let examples = ["[OSR - Compiling: sum at AST id 25]"];
}

} // since
} // subject

//===----------------------------------------------------------------------===//
// Up to node 0.10, which translates the frame word by word
//===----------------------------------------------------------------------===//

def FrameWord : Enum<["caller's pc", "fp", "context", "function"]>;
def Half : Enum<["upper", "lower"]> { let open = false; }
def OsrOutcome : Enum<["finished", "aborted"]> { let others = Identifier; }
def OsrDestination : Fragment<"    {opt}[sp + {to:%d}]{else}{register:Register}{end} <- ">;

let before = "3.28" in {

let subject = "function.name" in {

def OsrPatching : Line<"[patching stack checks in {function:Name} for on-stack replacement]"> {
  let summary = "A function's loops will ask for optimized code.";
  let examples = ["[patching stack checks in walk for on-stack replacement]"];
}

def OsrReplacing : Line<"[replacing on-stack at AST id {osr_offset:%d} in {function:Name}]"> {
  let summary = "A loop asks for optimized code.";
  let examples = ["[replacing on-stack at AST id 32 in walk]"];
}

def OsrRestoring : Line<"[restoring original stack checks in {function:Name}]"> {
  let summary = "A function's loops stop asking for optimized code.";
  let examples = ["[restoring original stack checks in walk]"];
}

def OsrAnnouncement : Line<
    "**** OSR: {function:Name} at ast id #{osr_offset:%d}, address 0x{pc:%x}, "
    "frame size {frame_size:%d}"> {
  let summary = "Announces the translation of a frame.";
  let examples = ["**** OSR: walk at ast id #32, address 0xf5552218, frame size 12"];
}

} // subject

def OsrOffset : Line<"[on-stack replacement offset {pc_offset:%d} in optimized code]"> {
  let summary = "Where a loop will enter its optimized code.";
  let examples = ["[on-stack replacement offset 124 in optimized code]"];
}

def OsrBegin : Line<
    "[on-stack replacement: begin {function:AddressThenName} => node={node:%d}, "
    "frame={old_frame_size:%d}->{new_frame_size:%d}{opt}, {registers:%s}{end}]"> {
  let summary = "Opens the translation of a frame.";
  let examples = ["[on-stack replacement: begin 0xf5e3d275 walk => node=32, frame=40->52]"];
}

def OsrEnd : Line<
    "[on-stack replacement translation {outcome:OsrOutcome}: {function:AddressThenName} "
    "=> pc=0x{pc:%x}]"> {
  let summary = "Closes the translation of a frame.";
  let examples = ["[on-stack replacement translation finished: 0xf5e3d275 walk => pc=0xf5552ddc]"];
}

def OsrNotInteger : Line<"**** {number:%g} could not be converted to {type:Identifier} ****"> {
  let summary = "A value is not the integer that optimized code expects.";
  let examples = ["**** 0.5 could not be converted to int32 ****"];
}

let midLine = false in {

def FixedSlot : Line<
    "    [{sp:StackPointer} + {to:%d}] <- 0x{value:%08x} ; [{from_sp:StackPointer} + {from:%d}] "
    "(fixed part{since 3.2.6} - {word:FrameWord}{end})"> {
  let summary = "A word of the frame's fixed part is copied.";
  let examples = ["    [sp + 44] <- 0xf5552218 ; [sp + 32] (fixed part)",
                  "    [rsp + 40] <- 0x7fff5fbff448 ; [rsp + 24] (fixed part - fp)"];
}

def OsrWord : Line<
    "{OsrDestination}0x{value:%08x}{opt} ({half:Half} bits of {number:%g}){end} ; [sp + {from:%d}]"
    "{opt} {address:Address} {object:HeapObject}{else}{opt} {smi:%d}{end}{end}"> {
  let summary = "A tagged word is copied, or half of a double.";
  let examples = ["    [sp + 8] <- 0x00000002 ; [sp + 4]",
                  "    [sp + 12] <- 0x3fe00000 (upper bits of 0.5) ; [sp + 4]"];
}

def OsrNumber : Line<
    "{OsrDestination}{opt}{number:%g} (double){else}{integer:%d} ({type:Identifier}){end} ; "
    "[sp + {from:%d}]"> {
  let summary = "A number is untagged.";
  // No integer's type is `double`.
  let allow = ["ambiguous-choice"];
  let examples = ["    r4 <- 7 (int32) ; [sp + 0]", "    d1 <- 0.5 (double) ; [sp + 4]"];
}

} // midLine

def Osr : Block<(seq OsrBegin:$begin, (many (any FixedSlot, OsrWord, OsrNumber)):$slots,
                     (opt OsrNotInteger):$failure, OsrEnd:$end)> {
  let summary = "A running function's frame is rebuilt for optimized code.";
  let subject = "begin.function.name";
  let reason = "end.outcome";
  let examples = ["[on-stack replacement: begin 0xf5e3d275 walk => node=32, frame=40->52]\n"
                  "    [sp + 8] <- 0x00000002 ; [sp + 4]\n"
                  "[on-stack replacement translation finished: 0xf5e3d275 walk => pc=0xf5552ddc]"];
}

} // before
