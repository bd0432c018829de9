// How V8 spells addresses, functions and the objects of its heap.

//===----------------------------------------------------------------------===//
// Words
//===----------------------------------------------------------------------===//

// A machine word, and the address of a heap object.
def Word : Fragment<"0x{since 6.8}{_:%012x}{else}{_:%08x}{end}">;
def Address : Fragment<"{since 6.8}0x{_:%012x}{else}{_:%p}{end}">;

def Register : Token<"[a-z][a-z0-9]*">;
def Identifier : Token<"[A-Za-z][A-Za-z0-9_-]*">;
def Phrase : Token<"[A-Za-z][A-Za-z0-9_ ]*">;

// Room for what a later version adds.
def Note : Fragment<"{opt} ({note:%s}){end}">;

def CodeKind : Enum<["TURBOFAN_JS", "TURBOFAN", "MAGLEV", "BASELINE", "OPTIMIZED_FUNCTION"]> {
  let others = Identifier;
}
def Concurrency : Enum<["Concurrent", "Synchronous"]> { let others = Identifier; }
def Mode : Fragment<"ConcurrencyMode::k{mode:Concurrency}">;

//===----------------------------------------------------------------------===//
// Functions
//
// However a line spells its function, the field is `function`, with whichever
// of `address`, `name` and `shared` the line gives.
//===----------------------------------------------------------------------===//

// Names are not escaped, so one that holds a newline breaks its line. What
// follows the break cannot hold the indent or the brackets that the next record
// would, nor the punctuation that follows a name.
def NameRest : Token<"[^ <[(,:=][^<[(,:=]*">;
def Name : Fragment<"{name:%s}{opt}\n{name_rest:NameRest}{end}">;

// The same, for a name that may be absent. NameStart keeps an anonymous function
// from searching its whole line, and then the next, for a name.
def NameStart : Token<"[^(]*">;
def NameIfAny : Fragment<
  "{opt}{name:NameStart}\n{name_rest:NameRest} {else}{opt}{name:%s} {end}{end}">;

def JSFunction : Fragment<
  "<JS{since 6.2}Function {NameIfAny}(sfi = "
  "{else} Function {NameIfAny}(SharedFunctionInfo {end}{shared:%p})>">;

def Function : Fragment<"{address:Address} {JSFunction}">;
def SharedFunction : Fragment<"{shared:Address} <SharedFunctionInfo{opt} {Name}{end}>">;

// Where later versions print a whole object, which must not pass for a name.
def PlainText : Token<"[^<]*">;
def PlainName : Fragment<"{name:PlainText}">;

def AddressThenName : Fragment<"0x{address:%08x} {PlainName}">;
def NameThenAddress : Fragment<"{Name} / {address:%x}">;

//===----------------------------------------------------------------------===//
// The short forms of heap objects
//===----------------------------------------------------------------------===//

def OddballName : Token<"[a-z][a-z_ ]*">;
def Oddball : Fragment<"<{opt odd}Odd Oddball: {end}{name:OddballName}>">;

// u: two bytes a character; c: a concatenation; >: thin; e: external.
def StringMarks : Token<"[uce>]+">;
// Two groups, so that the newer is tried first: the older would keep its quotes as text.
def String : Fragment<
  "<String[{since 8.6}{length:%u}]: {opt}{marks:StringMarks}{end}"
  "{opt internalized}#{text:%s longest}{else}\"{text:%s longest}\"{end}{end}"
  "{before 8.6}{opt internalized}#{end}{length:%u}]{opt escaped}\\{end}: {text:%s longest}{end}>">;

def Map : Fragment<
  "<Map{opt}[{instance_size:%u}]{end}"
  "{opt}(elements={elements:%d}){else}{opt}({type:Identifier}){end}{end}>">;

// Arrays, contexts and whatever else has a length.
def Sized : Fragment<"<{type:Phrase}[{length:%u}]>"> {
  // A `Map` has its own form.
  let allow = ["ambiguous-choice"];
}

// Recent versions write a whole number in full, with ".0".
def NumberType : Enum<["HeapNumber", "Number", "MutableHeapNumber", "MutableNumber"]> {
  let open = false;
}
def Number : Fragment<
  "<{type:NumberType}{before 6.2}:{end} "
  "{before 4.1}{value:%.16g}{else}{opt rounded}{value:%g}{else}{value:%.1f}{end}{end}>"> {
  // Most values are spelt alike in full and rounded.
  let allow = ["ambiguous-choice"];
}

def BoundFunction : Fragment<
  "<JS{before 6.2} {end}BoundFunction {opt}{name:%s} {end}(BoundTargetFunction {target:%p})>">;

def Symbol : Fragment<
  "<Symbol: {before 6.2}{hash:%d}{opt} {description:%s longest}{end}"
  "{else}{description:%s longest}{end}>"> {
  let varies = ["hash"];
}

def Article : Enum<["an", "a"]> { let open = false; }
def Instance : Fragment<
  "<{since 6.2}{constructor:%s} {opt deprecated}deprecated-{end}map = "
  "{else}{article:Article} {constructor:%s} with "
  "{opt deprecated}deprecated {end}map {end}{map:%p}"
  "{opt} value = {opt}{wrapped_address:Address} {end}{wrapped:%s longest}{end}>">;

def RegExp : Fragment<"<JSRegExp {source:String}>">;
def BigInt : Fragment<"<BigInt {value:%d}>">;
def Opaque : Fragment<"<{type:Phrase}>"> {
  // A type in lower case is an oddball.
  let allow = ["ambiguous-choice"];
}

def CellType : Enum<["Cell", "PropertyCell", "WeakCell"]> { let open = false; }
def Cell : Fragment<"{type:CellType} for {opt}{address:Address} {end}{content:%s}">;
def Invalid : Fragment<"!!!INVALID {what:Phrase}!!!">;
def OtherObject : Fragment<"<{text:%s longest}>"> {
  // It takes what the others leave.
  let allow = ["ambiguous-choice"];
}

def HeapObject : OneOf<[Oddball, JSFunction, String, Map, Sized, Number, BoundFunction, Symbol,
                        Instance, RegExp, BigInt, Opaque, OtherObject, Cell, Invalid]>;

// A heap object or a small integer.
def Tagged : Fragment<"{opt}{address:Address} {object:HeapObject}{else}{smi:%d}{end}">;
