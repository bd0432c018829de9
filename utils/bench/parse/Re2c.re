// re2c: tagged automata that run up to a sentinel, with no bounds checks.

#include "parse/Contenders.h"

#include <cstring>

using namespace bench;

// A field lies between the tags `a` and `A`, `b` and `B`, and so on.
#define TAGS                                                                   \
  [[maybe_unused]] const char *marker, *a, *A, *b, *B, *c, *C, *d, *D, *e, *E, \
      *f, *F, *g, *G, *h, *H, *i, *I, *j, *J, *k, *K, *l, *L, *m

/*!re2c
  re2c:define:YYCTYPE = "unsigned char";
  re2c:define:YYCURSOR = p;
  re2c:define:YYMARKER = marker;
  re2c:yyfill:enable = 0;
  re2c:tags = 1;

  char = [^\n\x00];
  dec = "-"? [0-9]+;
  hex = [0-9a-f]+;
  real = [0-9]+ ("." [0-9]+)?;
  word = [A-Za-z0-9_]+;
*/

// Each function reads one line, or its rest, and says whether it matched.

static bool markCompactLine(const char *&p, Checksum &sum) {
  TAGS;
  /*!stags:re2c:head format = "const char *@@ = nullptr;"; */
  /*!local:re2c:head
    "[" @a dec @A ":0x" @b hex @B "] [I:0x" @c hex @C "]" " "+ @d real @D
    " ms: pause=" @e real @E " mutator=" @f real @F " gc=" @g word @G {
      sum.addInteger(a, A), sum.addHex(b, B), sum.addHex(c, C);
      sum.addReal(d, D), sum.addReal(e, E), sum.addReal(f, F);
      sum.addText(g, G);
      goto pairs;
    }
    "" { return false; }
  */
pairs:
  for (;;) {
    /*!stags:re2c:pairs format = "const char *@@ = nullptr;"; */
    /*!local:re2c:pairs
    realKey = "external" | "mark" | "mark_inc" | "mark_prepcodeflush" |
      "mark_root" | "mark_topopt" | "mark_retainmaps" | "mark_weakclosure" |
      "mark_stringtable" | "mark_weakrefs" | "mark_globalhandles" |
      "mark_codeflush" | "sweep" | "sweepns" | "sweepos" | "sweepcode" |
      "sweepcell" | "sweepmap" | "evacuate" | "new_new" | "root_new" | "old_new"
      | "compaction_ptrs" | "intracompaction_ptrs" | "misc_compaction" |
      "weak_closure" | "inc_weak_closure" | "weakcollection_process" |
      "weakcollection_clear" | "weakcollection_abort" | "weakcells" |
      "nonlive_refs" | "steps_took" | "longest_step" | "context_disposal_rate";
    percentKey = "promotion_ratio" | "average_survival_ratio" | "promotion_rate"
      | "semi_space_copy_rate";
    integerKey = "reduce_memory" | "steps_count" |
      "incremental_marking_throughput" | "total_size_before" |
      "total_size_after" | "holes_size_before" | "holes_size_after" |
      "allocated" | "promoted" | "semi_space_copied" | "nodes_died_in_new" |
      "nodes_copied_in_new" | "nodes_promoted" |
      "new_space_allocation_throughput";

    " " realKey "=" @a real { sum.addReal(a, p); continue; }
    " " percentKey "=" @a real "%" { sum.addReal(a, p - 1); continue; }
    " " integerKey "=" @a dec { sum.addInteger(a, p); continue; }
    "\n" { return true; }
    "" { return false; }
    */
  }
}

/*!re2c
  name = (char \ [ (>\]])+;
  object = "<" (@d [a-z]+ @D
    | "JS Function " (@c name @C " ")? "(SharedFunctionInfo 0x" @f hex @F ")"
    | @j "a" "n"? @J " " @e name @E " with map 0x" @k hex @K
    | @l [A-Z] [A-Za-z0-9 ]* @L "[" @g dec @G "]") ">";
  place = "[sp + " @h dec @H "]" | @i [a-z] [a-z0-9]* @I;
*/

static bool slotValue(const char *&p, Checksum &sum) {
  TAGS;
  auto addPlace = [&] { h ? sum.addInteger(h, H) : sum.addText(i, I); };
  auto addObject = [&] {
    if (d)
      sum.addText(d, D);
    else if (f)
      sum.addText(c, C), sum.addHex(f, F);
    else if (j)
      sum.addText(j, J), sum.addText(e, E), sum.addHex(k, K);
    else
      sum.addText(l, L), sum.addInteger(g, G);
  };
  /*!stags:re2c:slot format = "const char *@@ = nullptr;"; */
  /*!local:re2c:slot
    "0x" @a hex @A " " object " ; " @b "literal" @B "\n" {
      sum.addHex(a, A), addObject(), sum.addText(b, B);
      return true;
    }
    "0x" @a hex @A " "? "; "
    @b ("caller's pc" | "caller's fp" | "context" | "function") @B "\n" {
      sum.addHex(a, A), sum.addText(b, B);
      return true;
    }
    "0x" @a hex @A " ; " place " 0x" @b hex @B " " object "\n" {
      sum.addHex(a, A), addPlace(), sum.addHex(b, B), addObject();
      return true;
    }
    "0x" @a hex @A " ; " place " " @b dec @B "\n" {
      sum.addHex(a, A), addPlace(), sum.addInteger(b, B);
      return true;
    }
    @a dec @A " ; " place " (" @b word @B ")\n" {
      sum.addInteger(a, A), addPlace(), sum.addText(b, B);
      return true;
    }
    "" { return false; }
  */
}

static bool v8Line(const char *&p, Checksum &sum) {
  TAGS;
  /*!stags:re2c:v8 format = "const char *@@ = nullptr;"; */
  /*!local:re2c:v8
    function = "0x" @a hex @A " <JS Function " (@b name @B " ")?
      "(SharedFunctionInfo 0x" @c hex @C ")>";
    shared = "0x" @a hex @A " <SharedFunctionInfo" (" " @b name @B)? ">";
    phrase = (char \ [,)\]])+;

    "    0x" @a hex @A ": [top + " @b dec @B "] <- " {
      sum.addHex(a, A), sum.addInteger(b, B);
      return slotValue(p, sum);
    }
    "[marking " function " for recompilation, reason: " @d phrase @D
    ", ICs with typeinfo: " @e dec @E "/" @f dec @F " (" @g dec @G
    "%), generic ICs: " @h dec @H "/" @i dec @I " (" @j dec @J "%)]\n" {
      sum.addHex(a, A), sum.addText(b, B), sum.addHex(c, C), sum.addText(d, D);
      sum.addInteger(e, E), sum.addInteger(f, F), sum.addInteger(g, G);
      sum.addInteger(h, H), sum.addInteger(i, I), sum.addInteger(j, J);
      return true;
    }
    "[optimizing " function " - took " @d real @D ", " @e real @E ", "
    @f real @F " ms]\n" {
      sum.addHex(a, A), sum.addText(b, B), sum.addHex(c, C);
      sum.addReal(d, D), sum.addReal(e, E), sum.addReal(f, F);
      return true;
    }
    "[disabled optimization for " shared ", reason: " @c phrase @C "]\n" {
      sum.addHex(a, A), sum.addText(b, B), sum.addText(c, C);
      return true;
    }
    "[deoptimizing (DEOPT " @a word @A "): begin 0x" @b hex @B " " @c name? @C
    " (opt #" @d dec @D ") @" @e dec @E ", FP to SP delta: " @f dec @F "]\n" {
      sum.addText(a, A), sum.addHex(b, B), sum.addText(c, C);
      sum.addInteger(d, D), sum.addInteger(e, E), sum.addInteger(f, F);
      return true;
    }
    "            ;;; deoptimize: " @a char+ @A "\n" {
      sum.addText(a, A);
      return true;
    }
    "  translating " @a name? @A " => node=" @b dec @B ", height=" @c dec @C
    "\n" {
      sum.addText(a, A), sum.addInteger(b, B), sum.addInteger(c, C);
      return true;
    }
    "[deoptimizing (" @a word @A "): end 0x" @b hex @B " " @c name? @C " @"
    @d dec @D " => node=" @e dec @E ", pc=0x" @f hex @F ", state=" @g word @G
    ", alignment=" @h phrase @H ", took " @i real @I " ms]\n" {
      sum.addText(a, A), sum.addHex(b, B), sum.addText(c, C);
      sum.addInteger(d, D), sum.addInteger(e, E), sum.addHex(f, F);
      sum.addText(g, G), sum.addText(h, H), sum.addReal(i, I);
      return true;
    }
    "[removing optimized code for: " @a name? @A "]\n" {
      sum.addText(a, A);
      return true;
    }
    "[evicting entry from optimizing code map (" @c phrase @C ") for " shared
    (" (osr ast id " @d dec @D ")")? "]\n" {
      sum.addText(c, C), sum.addHex(a, A), sum.addText(b, B);
      if (d)
        sum.addInteger(d, D);
      return true;
    }
    "[deoptimize global object @ 0x" @a hex @A "]\n" {
      sum.addHex(a, A);
      return true;
    }
    "" { return false; }
  */
}

/*!re2c
  ink = char \ [ |];
  words = ink+ (" " (ink \ "<") ink*)*;
*/

static bool doneColumns(const char *&p, Checksum &sum) {
  TAGS;
  /*!stags:re2c:done format = "const char *@@ = nullptr;"; */
  /*!local:re2c:done
    "ASTSize" " "+ @a dec @A "/" " "* @b dec @B
    " |Time" " "+ @c real @C "(" " "* @d real @D "+" @e real @E " "* ")ms"
    " |DirectCallNodes I" " "+ @f dec @F "/D" " "+ @g dec @G
    " |GraalNodes" " "+ @h dec @H "/" " "* @i dec @I
    " |CodeSize" " "+ @j dec @J
    " |Source" " "+ @k (words @K ":" @l dec @L | words @m) " \n" {
      sum.addInteger(a, A), sum.addInteger(b, B);
      sum.addReal(c, C), sum.addReal(d, D), sum.addReal(e, E);
      sum.addInteger(f, F), sum.addInteger(g, G), sum.addInteger(h, H);
      sum.addInteger(i, I), sum.addInteger(j, J), sum.addText(k, l ? K : m);
      if (l)
        sum.addInteger(l, L);
      return true;
    }
    "" { return false; }
  */
}

static bool causeColumns(const char *&p, Checksum &sum) {
  TAGS;
  /*!stags:re2c:cause format = "const char *@@ = nullptr;"; */
  /*!local:re2c:cause
    "SourceClass" " "+ @a word @A " |Source" " "+ @b words @B
    " |Reason" " "+ @c words @C " \n" {
      sum.addText(a, A), sum.addText(b, B), sum.addText(c, C);
      return true;
    }
    "" { return false; }
  */
}

static bool truffleLine(const char *&p, Checksum &sum) {
  TAGS;
  /*!stags:re2c:truffle format = "const char *@@ = nullptr;"; */
  /*!local:re2c:truffle
    package = [a-z] word? ("." [a-z] word?)*;
    call = @c word @C "(" @d (char \ [:)])+ @D ":" @e dec @E ")\n";

    "[truffle] opt " (@e "done" | "invalidated") " "+ @a words @A
    (" " @b "<opt>" @B)? (" <split-" @c dec @C "-" @d word @D ">")? " "* "|" {
      const char *osr = std::string_view(a, A).ends_with("<OSR>") ? A - 5 : A;
      sum.addText(a, osr), sum.addText(osr, A), sum.addText(b, B);
      sum.addText(c, C), sum.addText(d, D);
      return e ? doneColumns(p, sum) : causeColumns(p, sum);
    }
    "com.oracle.truffle.api.CompilerDirectives." call {
      sum.addText(c, C), sum.addText(d, D), sum.addInteger(e, E);
      return true;
    }
    "  " @a package @A "." @b [A-Z] [A-Za-z0-9_$]* @B "." call {
      sum.addText(a, A), sum.addText(b, B);
      sum.addText(c, C), sum.addText(d, D), sum.addInteger(e, E);
      return true;
    }
    "  ...\n" { return true; }
    "" { return false; }
  */
}

template <auto readLine>
[[gnu::flatten]] static Checksum parse(std::string_view log) {
  Checksum sum;
  for (const char *p = log.data(), *end = p + log.size(); p != end;) {
    if (!readLine(p, sum)) {
      ++sum.unreadLines;
      p = static_cast<const char *>(std::memchr(p, '\n', end - p)) + 1;
    }
  }
  return sum;
}

Checksum bench::parseWithRe2c(Format format, std::string_view log) {
  if (format == Format::MarkCompact)
    return parse<markCompactLine>(log);
  return format == Format::V8Jit ? parse<v8Line>(log) : parse<truffleLine>(log);
}
