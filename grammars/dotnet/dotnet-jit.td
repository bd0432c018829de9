// The line that .NET's JIT prints for each method under DOTNET_JitDisasmSummary=1.

include "Trace.td"

def DotnetJit : Dialect<"dotnet-jit"> {
  let summary = ".NET's DOTNET_JitDisasmSummary=1";
}

def TypeName : Token<"[^:]+">;
def MethodName : Token<"[^(]+">;

// .NET 7 adds the result's type, and `this`.
def Method : Fragment<
  "{holder:TypeName}:{method:MethodName}({parameters:%s}){opt}:{result:%s}{end}">;

def Profile : Token<"[A-Z][A-Za-z-]*">;

def Compiled : Line<
    "{number:%4u}: JIT compiled {Method} [{tier:%s}{opt} @0x{osr_offset:%x}{end}"
    "{opt} with {profile:Profile} PGO{end}, IL size={il_size:%u}, code size={code_size:%u}"
    "{opt}, {more:%s}{end}]"> {
  let summary = "A method was compiled, or the loop at `osr_offset`. Its sizes are those of its IL "
                "and of its machine code.";
  let midLine = true;
  let subject = "{holder}:{method}";
  let reason = "tier";
  let activity = "compilation";
  let sizeBefore = Bytes<["il_size"]>;
  let sizeAfter = Bytes<["code_size"]>;
  let varies = ["number"];
  let examples = [
    "  26: JIT compiled Line:get_Total() [Tier0, IL size=14, code size=34]",
    "  32: JIT compiled Orders:Main() [Tier1-OSR @0xab with Dynamic PGO, IL size=186, "
    "code size=987]"
  ];
}
