include "Trace.td"

def Toy : Dialect<"strings">;

def Many : Line<"many {a:%s},{b:%s},{c:%s},{d:%s},{e:%s},{f:%s},{g:%d}">;

// Remembering failures does not help here: only the budget does.
def Word : Token<"[a-z,]+">;
def Words : List<Word>;
def Nested : Line<"nested {words:Words}!">;
