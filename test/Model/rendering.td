// A diagnostic shows its line and a caret, also within a string that has
// escapes, and a warning fails the run only if it is made an error.

// RUN: trace-tblgen -check %s 2>&1 \
// RUN:   | FileCheck %s --strict-whitespace --match-full-lines
// RUN: trace-tblgen -check -Wno-unprinted-field %s 2>&1 | count 0
// RUN: not trace-tblgen -check -Werror %s 2>&1 | FileCheck %s --check-prefix=ERROR

include "Trace.td"

def Toy : Dialect<"toy"> { let versions = ["1", "2"]; }

def L : Line<"\"a\"\t" "{before 2}{n:%d}{end}"> { let since = "2"; }
//      CHECK:{{.*}}rendering.td:[[@LINE-1]]:36: warning: field 'n' is never printed: no version of 'L' gets here [-Wunprinted-field]
// CHECK-NEXT:def L : Line<"\"a\"\t" "{before 2}{n:%d}{end}"> { let since = "2"; }
// CHECK-NEXT:                                   ^

// ERROR: error: field 'n' is never printed: {{.*}} [-Werror,-Wunprinted-field]
