// HotSpot's -verbose:class, which since JDK 9 is -Xlog:class+load,class+unload.

include "Trace.td"
include "Decorators.td"

def HotSpotClassLoad : Dialect<"hotspot-class-load"> {
  let summary = "HotSpot's -verbose:class, and -Xlog:class+load and class+unload";
  let versions = ["8", "9"];
}

class Closed<list<string> words> : Enum<words> { let open = false; }

def Address : Fragment<"0x{_:%016x}">;

// A hidden class, such as a lambda's, has a suffix that changes from run to run.
def ClassName : Token<"[^ /[][^ /]*">;
def Class : Fragment<
    "{name:ClassName}{opt}/{hidden_address:Address}{else}{opt}/{hidden_id:%u}{end}{end}"> {
  let varies = ["hidden_id"];
}

def LoadTags : Closed<["class,load"]>;
def Tagged : Fragment<"{Origin}[{pad -tags_width}{tags:LoadTags}{end}] "> {
  let varies = ["tags_width"];
}

class ClassLine<string text> : Line<text> {
  let startsWith = ["["];
  // No line of a collector has these tags, or a phase that is named so.
  let allow = ["shadowed-record"];
  let timestamp = FirstOf<DecoratorClocks>;
}

// Without its tags, only a source that the JVM itself names sets the line apart from prose.
def Scheme : Closed<["shared objects file", "jrt:/", "file:/", "jar:", "instance of ", "__"]>;

def Loaded : ClassLine<
    "{before 9}[Loaded {Class}{opt} from {source:%s}{else}{opt} by instance of {loader:%s}{end}{end}]"
    "{else}{Origin}{opt}[{pad -tags_width}{tags:LoadTags}{end}] {Class} source: {source:%s}"
    "{else}{opt decorated} {end}{Class} source: {scheme:Scheme}{path:%s}{end}{end}"> {
  let summary = "A class was loaded.";
  let subject = "name";
  let reason = "source | {scheme}{path} | loader";
  let varies = ["tags_width"];
  let examples = [
    "[0.025s][info][class,load] java.lang.Object source: shared objects file",
    "[Loaded Orders$$Lambda$1/471910020 from Orders]"
  ];
}

def Unloaded : ClassLine<
    "{before 9}[Unloading class {Class}{opt} {address:Address}{end}]"
    "{else}{Decorators}unloading class {Class} {address:Address}{end}"> {
  let summary = "A class was unloaded.";
  let subject = "name";
  let examples = ["[2.310s][info][class,unload] unloading class shop.Plugin 0x00007fc8d0001000"];
}

def Opened : ClassLine<"{before 9}[Opened {path:%s}]{else}{Tagged}opened: {path:%s}{end}"> {
  let summary = "An archive of classes was opened.";
  let subject = "path";
  let examples = ["[Opened /opt/vm/jre/lib/rt.jar]"];
}

def Interfaces : List<Address, " "> { let nonEmpty = true; }

def Details : ClassLine<
    "{Decorators} klass: {address:Address} super: {superclass:Address}"
    "{opt} interfaces: {interfaces:Interfaces}{end} loader: [{opt}loader data: {loader_data:Address} {end}"
    "{loader:%s}]{opt} bytes: {bytes:%u} checksum: {checksum:%08x}{end}"> {
  let summary = "More about the class above, at the level `debug`. `bytes` is its file's size.";
  let since = "9";
  let varies = ["loader"];
  let examples = [
    "[0.025s][debug][class,load]  klass: 0x00007fc8d00403f0 super: 0x00007fc8cf0daab0 "
    "loader: [loader data: 0x00007fc94408eb70 of 'bootstrap'] bytes: 4354 checksum: cb63b19f"
  ];
}
