include "Trace.td"

def Calls : Dialect<"calls">;

def Argument : Fragment<"'{_:%s escaped}'">;
def Arguments : List<Argument, " ">;
def Name : Token<"[a-z]+"> { let never = ["total"]; }

def Call : Line<"call {id:[0-9a-f]{4}} {name:Name}({types:%s balanced}) \"{text:%s escaped}\""> {
  let varies = ["id", "text"];
  let examples = ["call 00ff f(g(1), [2]) \"a \\\"b\\\"\""];
}

def Run : Block<(seq Line<"run {arguments:Arguments}">, Line<"----">, (many Call))>;
