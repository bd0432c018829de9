// RUN: trace-tblgen -dump-steps %s | FileCheck --match-full-lines %s

include "Trace.td"

def Toy : Dialect<"toy"> { let versions = ["1", "2"]; }
def Numbers : List<Fragment<"{_:%u}">, ",">;

def Failed : Line<"[{name:%-8s}|{why:%s}{opt} in {ms:%.1f}{end}{since 2}]{end}">;
// CHECK:      Failed:
// CHECK-NEXT: 0 Literal "["
// CHECK-NEXT: 1 PadBegin width=8 left style=PrintfStyle::C
// CHECK-NEXT: 2 Text name@24 shortest follow={{.*}}
// CHECK-NEXT: 3 PadEnd width=8 left style=PrintfStyle::C -> 1
// CHECK-NEXT: 4 Literal "|"
// CHECK-NEXT: 5 Text why@40 shortest follow={{.*}} canEndLine rival=" in "
// CHECK-NEXT: 6 Optional witness@64 -> 10
// CHECK-NEXT: 7 Literal " in "
// CHECK-NEXT: 8 Present ms@64
// CHECK-NEXT: 9 Float ms@56 %.1f
// CHECK-NEXT: 10 IfVersion versions=0x2 -> 12
// CHECK-NEXT: 11 Literal "]"
// CHECK-NEXT: 12 End

def Sizes : Line<"sizes {all:Numbers}">;
// CHECK-NEXT: Sizes:
// CHECK-NEXT: 0 Literal "sizes "
// CHECK-NEXT: 1 ListBegin all@24 -> 7
// CHECK-NEXT: 2 ListItem all@24 elementSize=8
// CHECK-NEXT: 3 Unsigned all@0 %u
// CHECK-NEXT: 4 ListMore -> 7
// CHECK-NEXT: 5 Literal ","
// CHECK-NEXT: 6 Jump -> 2
// CHECK-NEXT: 7 End
