// V8's --trace-opt and --trace-deopt, as node 0.12 and node 4 print them.

#include "workloads/Events.h"
#include "workloads/Log.h"

using namespace bench;

static const char *const registers[] = {"rax", "rbx", "rdx",
                                        "rdi", "r8",  "r14"};
static const char *const deoptReasons[] = {
    "Insufficient type feedback for generic named access",
    "Insufficient type feedback for keyed load", "wrong map", "not a Smi"};

static std::string spell(const JsFunction &function) {
  return format("0x%lx <JS Function %s%s(SharedFunctionInfo 0x%lx)>",
                function.address, function.name, function.gap(),
                function.shared);
}

static std::string spellShared(const JsFunction &function) {
  return format("0x%lx <SharedFunctionInfo%s%s>", function.shared,
                function.gap(), function.name);
}

static std::string drawMarking(Random &random) {
  std::string function = spell(JsFunction::draw(random));
  int caches = random.count(200);
  int typed = random.below(caches + 1);
  int generic = random.below(caches / 8 + 1);
  return format("[marking %s for recompilation, reason: %s, ICs with typeinfo: "
                "%d/%d (%d%%), generic ICs: %d/%d (%d%%)]\n",
                function.c_str(),
                random.chance(3, 4) ? "small function" : "hot and stable",
                typed, caches, 100 * typed / caches, generic, caches,
                100 * generic / caches);
}

static std::string drawOptimizing(Random &random) {
  char line[maxLine];
  OptimizingEvent::draw(random).format(line);
  return line;
}

static std::string drawDisabled(Random &random) {
  std::string function = spellShared(JsFunction::draw(random));
  return format("[disabled optimization for %s, reason: %s]\n",
                function.c_str(),
                random.pick({"eval", "TryCatchStatement", "WithStatement"}));
}

static std::string drawEviction(Random &random, const JsFunction &function) {
  return format("[removing optimized code for: %s]\n"
                "[evicting entry from optimizing code map (notify deoptimized) "
                "for %s (osr ast id %d)]\n",
                function.name, spellShared(function).c_str(),
                random.count(900));
}

/// A word, and how V8 describes it.
struct Tagged {
  unsigned long word;
  std::string text;

  static Tagged draw(Random &random) {
    JsFunction function = JsFunction::draw(random);
    unsigned long word = function.address;
    switch (random.below(7)) {
    case 0:
      return {word, spell(function)};
    case 1:
      return {word, format("0x%lx <undefined>", word)};
    case 2:
      return {word, format("0x%lx <JS Array[%d]>", word, random.count(5000))};
    case 3: {
      unsigned long smi = random.count(100000);
      return {smi << 32, format("%lu", smi)};
    }
    default:
      return {word, format("0x%lx <%s with map 0x%lx>", word,
                           random.pick({"an Object", "a Float64Array",
                                        "a Matrix", "an EventEmitter"}),
                           function.shared)};
    }
  }
};

/// The stack of one frame, from its highest slot down.
struct Stack {
  int parameters, locals;
  unsigned long top;
  int offset = 8 * (parameters + 4 + locals);

  static Stack draw(Random &random) {
    return {3 + random.below(6), 3 + random.below(8),
            0x7fff5f000000UL + 8UL * random.below(1 << 20)};
  }

  std::string push(const std::string &value) {
    offset -= 8;
    return format("    0x%08lx: [top + %d] <- %s\n", top + offset, offset,
                  value.c_str());
  }
};

static std::string drawValueOf2014(Random &random) {
  int kind = random.below(24);
  if (kind < 14)
    return format("0x%08lx <undefined> ; literal", random.address());
  std::string place = random.chance(1, 3)
                          ? random.pick(registers)
                          : format("[sp + %d]", 8 * random.below(12));
  if (kind < 17)
    return format("%d ; %s (smi)", random.count(2000000), place.c_str());
  Tagged value = Tagged::draw(random);
  return format("0x%08lx ; %s %s", value.word, place.c_str(),
                value.text.c_str());
}

struct Deopt {
  JsFunction function;
  const char *kind, *reason, *state;
  int id, exit, node;
  unsigned long pc;
  double took;
  Stack stack;

  static Deopt draw(Random &random) {
    return {JsFunction::draw(random),
            random.pick({"soft", "eager", "lazy"}),
            random.pick(deoptReasons),
            random.pick({"TOS_REG", "NO_REGISTERS"}),
            random.count(2000),
            random.count(200),
            random.count(900),
            random.address(),
            random.upTo(1),
            Stack::draw(random)};
  }

  std::string begin(const std::string &subject) const {
    return format("[deoptimizing (DEOPT %s): begin %s (opt #%d) @%d, "
                  "FP to SP delta: %d]\n",
                  kind, subject.c_str(), id, exit, 8 * stack.locals + 16);
  }

  std::string end(const std::string &subject) const {
    return format("[deoptimizing (%s): end %s @%d => node=%d, pc=0x%08lx, "
                  "state=%s, alignment=no padding, took %0.3f ms]\n",
                  kind, subject.c_str(), exit, node, pc, state, took);
  }
};

static std::string drawDeoptOf2014(Random &random) {
  Deopt deopt = Deopt::draw(random);
  const JsFunction &function = deopt.function;
  Stack &stack = deopt.stack;
  std::string subject = format("0x%08lx %s", function.address, function.name);

  std::string text = deopt.begin(subject);
  text += format("            ;;; deoptimize: %s\n"
                 "  translating %s => node=%d, height=%d\n",
                 deopt.reason, function.name, deopt.node, 8 * stack.locals);
  for (int i = 0; i < stack.parameters; ++i)
    text += stack.push(drawValueOf2014(random));
  text += stack.push(format("0x%08lx ; caller's pc", random.address()));
  text += stack.push(format("0x%08lx ; caller's fp", stack.top + 256));
  text += stack.push(format("0x%08lx; context", random.address()));
  text += stack.push(format("0x%08lx; function", function.address));
  for (int i = 0; i < stack.locals; ++i)
    text += stack.push(drawValueOf2014(random));
  return text + deopt.end(subject) + drawEviction(random, function);
}

static std::string drawDeoptOfNode4(Random &random) {
  Deopt deopt = Deopt::draw(random);
  const JsFunction &function = deopt.function;
  Stack &stack = deopt.stack;

  std::string inputs, slots;
  int input = 0;
  auto translate = [&](const char *role) {
    Tagged value = Tagged::draw(random);
    inputs += format("%7d: 0x%08lx ; [fp + %d] %s\n", input, value.word,
                     stack.offset, value.text.c_str());
    slots += stack.push(format("0x%08lx ;  %s%s  (input #%d)", value.word, role,
                               value.text.c_str(), input));
    ++input;
  };
  for (int i = 0; i < stack.parameters; ++i)
    translate("");
  slots += stack.push(format("0x%08lx ;  caller's pc", random.address()));
  slots += stack.push(format("0x%08lx ;  caller's fp", stack.top + 256));
  translate("context    ");
  translate("function    ");
  for (int i = 0; i < stack.locals; ++i)
    translate("");

  std::string text = deopt.begin(spell(function));
  text += format("            ;;; deoptimize at %d: %s\n"
                 "  reading input frame %s => node=%d, args=%d, height=%d; "
                 "inputs:\n",
                 random.count(90000), deopt.reason, function.name, deopt.node,
                 stack.parameters, stack.locals + 1);
  text += inputs + format("  translating frame %s => node=%d, height=%d\n",
                          function.name, deopt.node, 8 * stack.locals);
  return text + slots + deopt.end(spell(function)) +
         drawEviction(random, function);
}

// The weights are the counts in a real log of node 0.12.
std::string bench::drawV8Of2014(Random &random) {
  int event = random.below(27);
  if (event < 11)
    return drawMarking(random);
  if (event < 21)
    return drawOptimizing(random);
  if (event < 24)
    return drawDisabled(random);
  if (event < 26)
    return drawDeoptOf2014(random);
  return format("[deoptimize global object @ 0x%08lx]\n", random.address());
}

std::string bench::drawNode4(Random &random) {
  switch (random.below(4)) {
  case 0:
    return drawMarking(random);
  case 1: {
    std::string function = spell(JsFunction::draw(random));
    return "[compiling method " + function + " using Crankshaft]\n" +
           drawOptimizing(random);
  }
  case 2:
    return drawDisabled(random);
  default:
    return drawDeoptOfNode4(random);
  }
}
