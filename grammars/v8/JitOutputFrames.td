// The second half of a deopt: the frames that unoptimized code will resume in.

def SlotPlace : Fragment<
  "    {slot:Word}: [top + {since 6.8}{offset:%3d}{else}{offset:%d}{end}] <- ">;

def RoleText : Token<"[A-Za-z][A-Za-z0-9'()*._ ]*">;
def Role : Enum<["stack parameter", "accumulator", "context", "function", "caller's pc",
                 "caller's fp", "bytecode array", "bytecode offset", "feedback vector", "argc"]> {
  let others = RoleText;
}

// Roles that end in a stray newline, before the number of their input. Listing
// them spares every other slot a look at the next line.
def WrappingRole : Enum<[
    "context", "function", "constructor function", "constuctor function", "allocated receiver",
    "new target", "builtin JavaScript context", "builtin register argument",
    "tagged argument count"]> {
  let open = false;
}
def WrappedRole : Fragment<
  "{opt}{role:Role} @ {bytecode_offset:%d}\n "
  "{else}{role:WrappingRole}{opt} {register:Register}{end}{opt} ({note:Phrase}){end}\n{end}">;

def InputRole : Enum<["context", "function"]> { let others = Phrase; }

def StackPointer : Enum<["sp", "esp", "rsp"]> { let open = false; }
def Location : Fragment<"{opt}[{sp:StackPointer} + {sp_offset:%d}]{else}{register:Register}{end}">;

// Before 4.5, a line fills a slot of the frame or a field of a captured object.
def Nesting : Enum<["object", "nested"]> { let open = false; }
def Destination : Fragment<
  "{opt}{SlotPlace}{else}      {nesting:Nesting} @{owner:Word}: [field #{field:%d}] <- {end}">;

// Closed, or a register would pass for a role.
def FrameRole : Enum<[
    "caller's pc", "caller's fp", "context", "function", "caller's constant_pool",
    "caller's constant pool", "code object", "argc", "constructor function", "allocated receiver",
    "args*", "args.length", "args.length ", "args.arguments", "args.arguments "]> {
  let open = false;
}
def ConstantSource : Enum<["literal", "arguments object", "duplicate of object", "object"]> {
  let open = false;
}

def FrameSize : Fragment<
  "{opt}height={height:%d}{else}{opt}variable_size={variable_size:%d}"
  "{else}variable_frame_size={variable_frame_size:%d}, frame_size={frame_size:%d}{end}{end}"
  "{opt}, {more:MoreKeys}{end}{Note}">;

let midLine = false in {

//===----------------------------------------------------------------------===//
// Slots
//===----------------------------------------------------------------------===//

def InputSlot : Line<
    "{SlotPlace}{value:Word} ;  {opt}{role:InputRole}{opt padded}   {end} {end}"
    "{Tagged}  (input #{input:%d})"> {
  let summary = "A slot filled from an input, as node 4 to 8 say it.";
  // A role that a later version adds keeps the blanks after it.
  let allow = ["ambiguous-fields"];
  let since = "4.5";
  let before = "6.8";
  let examples = ["    0x7ffd25542b60: [top + 0] <- 0x3737ef004131 ;  0x3737ef004131 <undefined>  "
                  "(input #4)"];
}

// "feedback vector" lacks its newline, so the divider follows on its line.
def Slot : Line<
    "{SlotPlace}{value:Word}{opt} <Smi {smi:%d}>{else}{opt} {object:HeapObject}{end}{end}"
    " ;  {opt wrapped}{WrappedRole} (input #{input:%d})"
    "{else}{role:Role}{opt} ({argc:%d}){end}{opt} (input #{input:%d}){end}{end}"
    "{opt divider}    -------------------------{end}"> {
  let summary = "A word of the new frame, and what it is for.";
  // A role that a later version adds keeps what follows it.
  let allow = ["ambiguous-fields", "shadowed-record"];
  let since = "4.5";
  let examples = [
    "    0x7ffff44798b0: [top +  48] <- 0x7ffff4479930 ;  caller's fp",
    "    0x7ffff4479888: [top +   8] <- 0x003700000000 <Smi 55> ;  bytecode offset",
    "    0x7ffff44798d0: [top +  80] <- 0x282171723609 <String[3]: #two> ;  stack parameter "
    "(input #3)"];
}

def SlotInput : Line<" (input #{input:%d})"> {
  let summary = "The end of a slot whose role is new, and ends in a stray newline.";
  let since = "4.5";
  let inBlockOnly = true;
  let examples = [" (input #3)"];
}

def Divider : Line<"    -------------------------"> {
  let summary = "Sets a frame's fixed part off from its parameters and its registers.";
  let inBlockOnly = true;
  let examples = ["    -------------------------"];
}

def ExtraArguments : Line<"    -- {count:%d} extra argument(s) already in the stack --"> {
  let summary = "Arguments beyond the function's parameters stay where they are.";
  let since = "9.4";
  let examples = ["    -- 2 extra argument(s) already in the stack --"];
}

//===----------------------------------------------------------------------===//
// Slots before 4.5, which say where each value came from
//===----------------------------------------------------------------------===//

let before = "4.5" in {

def FrameSlot : Line<
    "{SlotPlace}{value:Word}{opt tight}{else} {end}; {role:FrameRole}"
    "{opt} ({argc:%d}){else}{opt} ({note:Phrase}){end}{end}"> {
  let summary = "A word of the frame's fixed part.";
  let examples = ["    0xbffff3a8: [top + 20] <- 0x42a3f7aa ; caller's pc",
                  "    0xbffff3a0: [top + 12] <- 0x39008081; context"];
}

def TaggedSlot : Line<"{Destination}{value:Word} ; {Location}{since 3.28} {Tagged}{end}"> {
  let summary = "An object or a small integer, from the stack or a register.";
  // No register is named as a role is.
  let allow = ["shadowed-record", "ambiguous-version"];
  let examples = ["    0xbffff394: [top + 0] <- 0x00000002 ; eax 1",
                  "    0xbffff38c: [top + 20] <- 0x00002a11 ; [sp + 24]"];
}

def IntegerSlot : Line<
    "{Destination}{integer:%d} ; {opt unsigned}uint {end}{Location} ({type:Phrase})"> {
  let summary = "An untagged integer, and whether it becomes a Smi or a heap number.";
  let examples = ["    0xbffff398: [top + 4] <- 7 ; [sp + 8] (smi)"];
}

def FloatSlot : Line<"{Destination}{number:%e} ; {Location}"> {
  let summary = "An untagged double.";
  let examples = ["    0xbffff398: [top + 4] <- 2.500000e-01 ; xmm1"];
}

def ConstantSlot : Line<
    "{opt skipped}{opt nested}  {end}    skipping object {else}{Destination}{end}{Tagged} ; "
    "{source:ConstantSource}{opt} #{id:%d}{end}"
    "{opt} (length = {length:%d}, is_args = {is_args:%d}){end}"> {
  let summary = "A literal, or an object that has yet to be allocated.";
  // Most numbers are spelt alike in full and rounded.
  let allow = ["ambiguous-version"];
  let examples = ["    0xbffff398: [top + 4] <- 0x5c508091 <undefined> ; literal"];
}

} // before

//===----------------------------------------------------------------------===//
// Frames
//===----------------------------------------------------------------------===//

def FunctionFrameHeader : Line<
    "  translating {opt}{tier:Identifier} {end}frame {function:Name} => "
    "{opt}node={node:%d}{else}bytecode_offset={bytecode_offset:%d}{end}, {FrameSize}"> {
  let summary = "Opens a function's frame, and says where it resumes.";
  let since = "4.5";
  let examples = ["  translating interpreted frame add => bytecode_offset=2, "
                  "variable_frame_size=8, frame_size=88 (throw)",
                  "  translating frame add => node=24, height=8"];
}

def NamedFrameHeader : Line<"  translating {function:Name} => node={node:%d}, height={height:%d}"> {
  let summary = "Opens a function's frame, before 4.5.";
  let before = "4.5";
  let examples = ["  translating add => node=26, height=8"];
}

def BuiltinFrameHeader : Line<
    "  translating BuiltinContinuation to {builtin:Identifier}, "
    "{since 7.8}=> register_param_count={register_param_count:%d}, "
    "stack_param_count={stack_param_count:%d}, frame_size={frame_size:%d}"
    "{else}register param count {register_param_count:%d}, "
    "stack param count {stack_param_count:%d}{end}"> {
  let summary = "Opens the frame that finishes an inlined builtin.";
  let since = "6.2";
  let examples = ["  translating BuiltinContinuation to ArrayMapLoopLazyDeoptContinuation, => "
                  "register_param_count=3, stack_param_count=6, frame_size=200"];
}

def StubFrameHeader : Line<
    "  translating {kind:Phrase} => {opt}{trampoline:Identifier}, {end}"
    "{opt}{since 9.4}bytecode_offset{else}bailout_id{end}={bailout_id:%d} "
    "({stage:Identifier}), {end}{FrameSize}"> {
  let summary = "Opens a frame between two functions, such as a constructor's stub.";
  let examples = ["  translating arguments adaptor => height=16",
                  "  translating construct stub => bailout_id=2 (invoke), height=24"];
}

} // midLine

def OutputFrame : Block<(seq
    (any FunctionFrameHeader, NamedFrameHeader, BuiltinFrameHeader, StubFrameHeader):$header,
    (many (any InputSlot, Slot, Divider, SlotInput, ExtraArguments,
               FrameSlot, TaggedSlot, IntegerSlot, FloatSlot, ConstantSlot)):$slots)> {
  let summary = "One frame of unoptimized code, from its highest slot down.";
  let examples = ["  translating add => node=26, height=0\n"
                  "    0xbffff3a8: [top + 0] <- 0x42a3f7aa ; caller's pc"];
}
