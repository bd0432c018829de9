// The first half of a deopt, since 4.5: the values that optimized code held.

//===----------------------------------------------------------------------===//
// Values
//===----------------------------------------------------------------------===//

// A frame's own inputs are numbered, and the fields of an object indented. The
// last branch is a field whose indentation was lost in pasting.
def InputPlace : Fragment<
  "{opt}         {depth:indent 2}{else}{opt}    {index:%3d}: {else} {end}{end}">;

def Sign : Enum<["-", "+"]> { let open = false; }
def FrameOffset : Fragment<
  "[fp {fp_sign:Sign} {since 6.8}{fp_offset:%3d}{else}{fp_offset:%d}{end}]">;

// "argumets" is V8's spelling.
def ObjectKind : Enum<["captured", "duplicated", "arguments elements", "argumets"]> {
  let others = Phrase;
}

def InputFrameKind : Enum<["input", "inlined arguments", "arguments adaptor", "construct stub",
                           "JavaScript builtin continuation", "builtin continuation"]> {
  let others = Phrase;
}

def StubFrameKind : Enum<["construct invoke stub", "construct create stub", "getter", "setter"]> {
  let open = false;
}

def ObjectLength : Fragment<
  "{opt}type = {type:%d}, {else}{opt}is_rest = {is_rest:%d}, {end}{end}length = {length:%d}">;

// Keys that a later version adds.
def MoreKeys : Token<"[a-z][a-z0-9_=, -]*">;

let since = "4.5", midLine = false in {

def TaggedInput : Line<
    "{InputPlace}{value:Word} ; "
    "{opt}(literal {since 6.8}{literal:%2d}{else}{literal:%d}{end})"
    "{else}{opt}{since 6.8} {FrameOffset} {else}{FrameOffset}{end}"
    "{else}{opt}({source:Phrase}){else}{register:Register}{end}{end}{end} {Tagged}"> {
  let summary = "An object or a small integer, from a literal, the stack or a register.";
  // A literal is no other source.
  let allow = ["ambiguous-choice"];
  let examples = ["      1: 0x297a49641191 ;  [fp +  16]  0x297a49641191 <JSGlobalProxy>",
                  "      2: 0x2821717253c9 ; rdx 0x2821717253c9 <HeapNumber 1.5>",
                  "           0x100000000 ; (literal 7) 1"];
}

def IntegerInput : Line<
    "{InputPlace}{integer:%d} ; "
    "{opt}({type:Phrase}) {FrameOffset} {else}{register:Register} {opt}({type:Phrase}){end}{end}"> {
  let summary = "An untagged integer or boolean.";
  let inBlockOnly = true;
  let examples = ["      4: 7 ; (int32) [fp -  40] ", "      5: 4294967289 ; rbx (uint)"];
}

// Before 6.2 a double in a register is labelled "(bool)". On the stack, only a
// double's offset is never padded.
def FloatInput : Line<
    "{InputPlace}{opt}{number:%e}{else}the hole{end} ; {opt}{register:Register} ({type:Phrase})"
    "{else}({type:Phrase}) [fp {fp_sign:Sign} {opt padded} {end}{fp_offset:%d}] {end}"> {
  let summary = "An untagged floating-point number, or a hole in an array of them.";
  let inBlockOnly = true;
  let examples = ["      8: 2.500000e-01 ; xmm5 (double)",
                  "      9: 1.500000e+00 ; (double) [fp - 48] "];
}

def UnsignedInput : Line<
    "{InputPlace}{integer:%u} ; "
    "{opt}({type:Phrase}) {FrameOffset} {else}{register:Register} ({type:Phrase}){end}"> {
  let summary = "An untagged integer too large to be signed.";
  // It is for the values that a signed field cannot hold.
  let allow = ["shadowed-record"];
  let inBlockOnly = true;
  let examples = ["      6: 18446744073709551615 ; rcx (unsigned bigint64)"];
}

def OptimizedOutInput : Line<"{InputPlace}(optimized out)"> {
  let summary = "A value that nothing will read.";
  let inBlockOnly = true;
  let examples = ["      4: (optimized out)"];
}

def ObjectInput : Line<
    "{InputPlace}{kind:ObjectKind} object #{id:%d}{opt} ({ObjectLength}){end}"> {
  let summary = "An object that was never allocated. Its fields follow, one level deeper.";
  let inBlockOnly = true;
  let examples = ["      1: captured object #0 (length = 5)", "      1: duplicated object #0"];
}

def LengthInput : Line<"{InputPlace}{kind:Phrase} length field ({ObjectLength})"> {
  let summary = "The length of an arguments object or a rest parameter.";
  let inBlockOnly = true;
  let examples = ["           arguments length field (length = 2)"];
}

//===----------------------------------------------------------------------===//
// Frames
//===----------------------------------------------------------------------===//

// Before InputFrameHeader, whose further keys would take the function's index.
def WasmInputFrameHeader : Line<
    "  reading {kind:InputFrameKind} frame {function:Name} => bailout_id={bailout_id:%d}, "
    "height={height:%d}{opt}, function_id={function_index:%d}{end} ; inputs:"> {
  let summary = "Opens the inputs of WebAssembly code.";
  // No kind ends in `frame`.
  let allow = ["ambiguous-fields"];
  let since = "12.4";
  let examples = ["  reading Wasm inlined into JS frame add => bailout_id=4, height=2 ; inputs:"];
}

// 4.5 prints the argument count after "node=", and the node after "args=". Only the block's other
// lines can tell.
def InputFrameHeader : Line<
    "  reading {kind:InputFrameKind} frame {opt with_catch}with catch {end}"
    "{function:Name} => "
    "{opt}node={before 5.1}{args:%d}, args={node:%d}{else}{node:%d}, args={args:%d}{end}, "
    "{else}{opt}bailout_id={bailout_id:%d}, {end}{opt}bytecode_offset={bytecode_offset:%d}, {end}"
    "{opt}args={args:%d}, {end}{end}height={height:%d}"
    "{opt}, retval={return_offset:%d}(#{return_count:%d}){end}"
    "{opt}, parameter_count={parameter_count:%d}{end}{opt} return_type={return_type:%d}{end}"
    "{opt}, {more:MoreKeys}{end}; inputs:"> {
  let summary = "Opens the inputs of a function, or of a stub between two functions.";
  // No kind ends in `frame`, and `more` has only the keys that no field has.
  let allow = ["ambiguous-version", "ambiguous-fields", "ambiguous-choice", "shadowed-record"];
  let examples = [
    "  reading input frame add => bytecode_offset=2, args=3, height=0, retval=0(#0); inputs:",
    "  reading arguments adaptor frame add => height=3; inputs:"];
}

def StubInputFrameHeader : Line<
    "  reading {kind:StubFrameKind} frame {function:Name}"
    "{opt} => height = {height:%d};{else}{since 12.4},{else};{end}{end} inputs:"> {
  let summary = "Opens the inputs of an accessor's stub or, since node 22, a constructor's.";
  let examples = ["  reading construct invoke stub frame Point, inputs:",
                  "  reading getter frame x; inputs:"];
}

def CodeStubInputFrameHeader : Line<
    "  reading compiler stub frame => height={height:%d}; inputs:"> {
  let summary = "Opens the inputs of a code stub that deoptimizes.";
  let before = "6.2";
  let examples = ["  reading compiler stub frame => height=2; inputs:"];
}

def FeedbackSlot : Line<"  reading FeedbackVector (slot {slot:%d})"> {
  let summary = "The feedback slot that a deopt will update.";
  let examples = ["  reading FeedbackVector (slot 8)"];
}

} // since

def InputFrame : Block<(seq
    (any WasmInputFrameHeader, InputFrameHeader, StubInputFrameHeader,
         CodeStubInputFrameHeader):$header,
    (many (any TaggedInput, OptimizedOutInput, IntegerInput, FloatInput, UnsignedInput,
               ObjectInput, LengthInput)):$inputs)> {
  let summary = "One frame of the optimized code, inlined or not, with its live values.";
  let since = "4.5";
  let examples = ["  reading inlined arguments frame add => height=1; inputs:\n"
                  "      0: (optimized out)"];
}
