// The classes that grammars are written with. See docs/language.md.

#ifndef TRACEGEN_TRACE_TD
#define TRACEGEN_TRACE_TD

//===----------------------------------------------------------------------===//
// Meaning
//===----------------------------------------------------------------------===//

// A time or a size that a record's fields give.
class Measure;

// Marks a measure that can only be a time, or only a size.
class OfTime;
class OfSize;

// The sum of some fields, in units of `numerator / denominator` seconds or
// bytes.
class Scaled<list<string> fields_, int numerator_, int denominator_ = 1>
    : Measure {
  list<string> fields = fields_;
  int numerator = numerator_;
  int denominator = denominator_;
}

class Seconds<list<string> fields_> : Scaled<fields_, 1>, OfTime;
class Millis<list<string> fields_> : Scaled<fields_, 1, 1000>, OfTime;
class Micros<list<string> fields_> : Scaled<fields_, 1, 1000000>, OfTime;
class Nanos<list<string> fields_> : Scaled<fields_, 1, 1000000000>, OfTime;

class Bytes<list<string> fields_> : Scaled<fields_, 1>, OfSize;
class Kilobytes<list<string> fields_> : Scaled<fields_, 1024>, OfSize;
class Megabytes<list<string> fields_> : Scaled<fields_, 1048576>, OfSize;

// A number whose unit another field names.
class WithUnit<string path_, string unit_> : Measure {
  string path = path_;
  string unit = unit_;
}

// A string field that holds an ISO 8601 date and time.
class Date<string path_> : Measure, OfTime { string path = path_; }

// The sum of those of these whose fields the record has.
class Sum<list<Measure> measures_> : Measure {
  list<Measure> measures = measures_;
}

// The first of these whose fields the record has.
class FirstOf<list<Measure> measures_> : Measure {
  list<Measure> measures = measures_;
}

// A column that is a percentage of the sum of column `of` over a table's rows.
class Share<string column_, string of_, string since_ = ""> {
  string column = column_;
  string of = of_;
  string since = since_;
  bit running = false;
}

class RunningShare<string column_, string of_, string since_ = "">
    : Share<column_, of_, since_> {
  let running = true;
}

//===----------------------------------------------------------------------===//
// Parts of a line
//===----------------------------------------------------------------------===//

// Names the warnings that are not to be given about a def.
class Checked { list<string> allow = []; }

// Something that a hole can name.
class Part : Checked { string summary = ""; }

class Fragment<string format_> : Part {
  string format = format_;
  string since = "";
  string before = "";
  list<string> varies = [];
}

class OneOf<list<Fragment> alternatives_> : Part {
  list<Fragment> alternatives = alternatives_;
}

class List<Part element_, string separator_ = ""> : Part {
  Part element = element_;
  string separator = separator_;
  bit nonEmpty = false;
}

class Token<string pattern_> : Part {
  string pattern = pattern_;
  // Spellings that it does not have: a pattern, plain text, or both in turn.
  list<string> never = [];
}

class Enum<list<string> spellings_> : Part {
  list<string> spellings = spellings_;
  bit open = true;
  // What a new spelling looks like; by default, any text.
  Token others = ?;
}

class Pairs<string pairs_> : Part {
  string pairs = pairs_;
  string separator = " ";
  string assign = "=";
  string quote = "";
  list<string> varies = [];
}

//===----------------------------------------------------------------------===//
// Records
//===----------------------------------------------------------------------===//

class Record : Checked {
  string summary = "";
  list<string> examples = [];
  string since = "";
  string before = "";
  bit inBlockOnly = false;
  // The name of an earlier record, which this one is tried before.
  string precedes = "";

  string subject = "";
  string reason = "";
  Measure timestamp = ?;
  Measure duration = ?;
  Measure sizeBefore = ?;
  Measure sizeAfter = ?;
  Measure capacity = ?;

  // How records make events. See docs/events.md.
  string activity = "";
  bit stopsProgram = false;
  list<Measure> stopsAndRuns = [];
  list<string> plainIf = [];

  Measure stampedAfter = ?;
  Measure startsAfter = ?;
  string clockOf = "";
  bit startsRun = false;
  list<string> repeatsEarlier = [];

  list<string> endedBy = [];
  list<string> addsTo = [];
  string joinBy = "";

  list<string> nestsIn = [];
  string threadOf = "";
  string startOrder = "";
  string nestsBy = "";
  bit mayOverlap = false;
}

class Line<string format_> : Record {
  string format = format_;
  bit prefixed = true;
  bit loose = true;
  bit midLine = ?;
  bit mayStandAlone = false;
  bit followsDirectly = false;
  list<string> startsWith = [];
  list<string> varies = [];
  list<Share> shares = [];

  // An event that runs from a bracket to its match.
  string outlineOf = "";
  string pieceOf = "";
  list<string> opensWith = [];
  list<string> neverOpensWith = [];
  list<string> closesWith = [];
}

def seq;
def opt;
def many;
def some;
def any;

class Block<dag members_> : Record { dag members = members_; }

// What another program, such as a container runtime, puts before every line.
class Wrapper<string prefix> : Line<prefix # "{rest:%s}"> {
  let loose = false;
  let midLine = false;
}

//===----------------------------------------------------------------------===//
// Dialects
//===----------------------------------------------------------------------===//

class PrintfStyle;
def C : PrintfStyle;
def Java : PrintfStyle;

class Dialect<string name_> {
  string name = name_;
  string summary = "";
  list<string> versions = [];
  PrintfStyle printf = C;
  Fragment prefix = ?;
  // For the lines that have the prefix and no timestamp of their own.
  Measure timestamp = ?;
}

//===----------------------------------------------------------------------===//
// Extensions. See docs/extending.md.
//===----------------------------------------------------------------------===//

// Makes a dialect of its own out of the one that was included.
class Extension<string name_> {
  string name = name_;
  string summary = "";
  // New versions, and the one that they follow; by default, the newest.
  list<string> versions = [];
  string after = "";
}

// How some versions spell a Line, a Fragment or a Pairs. It is still the same
// def. With no format, it only adds to the meaning of a Line or a Block.
class Change<Checked target_, string format_ = ""> : Checked {
  Checked target = target_;
  string format = format_;
  // By default, the versions that the Extension adds.
  string since = "";
  string before = "";
  list<string> examples = [];
  list<string> varies = [];

  // Each is tried before the target's own.
  string subject = "";
  string reason = "";
  Measure timestamp = ?;
  Measure duration = ?;
  Measure sizeBefore = ?;
  Measure sizeAfter = ?;
  Measure capacity = ?;
}

#endif // TRACEGEN_TRACE_TD
