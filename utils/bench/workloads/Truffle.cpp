// Truffle's compilation trace of 2015, from a Ruby program.

#include "workloads/Log.h"

using namespace bench;

static std::string drawPosition(Random &random) {
  const char *file = random.pick({"board.rb", "set.rb", "enumerable.rb",
                                  "io.rb", "parser.rb", "comparable.rb"});
  return format("%s:%d", file, random.count(900));
}

static std::string head(const char *kind, const std::string &target) {
  return format("[truffle] %-16s %-60s", kind, target.c_str());
}

/// A key and its value fill 21 columns.
static std::string property(std::string_view key, const std::string &value) {
  return format("|%s %*s ", key.data(), 20 - static_cast<int>(key.size()),
                value.c_str());
}

static std::string drawPair(Random &random, const char *text, int limit) {
  int first = random.count(limit);
  return format(text, first, random.count(limit));
}

static std::string drawDone(Random &random) {
  std::string source, target;
  if (random.chance(1, 3)) {
    std::string method = random.pick({"+", "<", "<=>", "<<", "[]", "to_s"});
    source = random.pick({"core: Fixnum#", "core: Array#", "core: Float#"});
    source += method;
    target = method + ":" + source;
  } else if (source = drawPosition(random); random.chance(1, 12)) {
    target = source + "<OSR>";
  } else {
    target = random.pick({"each", "empty?", "block in map", "next_token",
                          "initialize", "block in each_with_index"});
    target += ":" + source;
  }
  target += " <opt>";
  if (random.chance(2, 3))
    target += format(" <split-%d-U>", random.below(40));

  double truffle = 3 + random.upTo(900);
  double graal = 1 + random.upTo(500);
  std::string text = head("opt done", target);
  text += property("ASTSize", drawPair(random, "%5d/%5d", 1500));
  text += property(
      "Time", format("%5.0f(%4.0f+%-4.0f)ms", truffle + graal, truffle, graal));
  text += property("DirectCallNodes", drawPair(random, "I %4d/D %4d", 40));
  text += property("GraalNodes", drawPair(random, "%5d/%5d", 4000));
  text += property("CodeSize", format("%6d", 100 + random.count(20000)));
  return text + property("Source", source) + "\n";
}

static std::string drawInvalidated(Random &random) {
  std::string text = head("opt invalidated", drawPosition(random) + "<OSR>");
  text += property("SourceClass", "OptimizedAssumption");
  text += property(
      "Source", random.pick({"Assumption(valid, name=frame version)",
                             "Assumption(invalid, name=class is unmodified)"}));
  return text + property("Reason", "assumption invalidated") + "\n";
}

static std::string drawTransfer(Random &random) {
  static const char *const packages[] = {
      "org.jruby.truffle.nodes",          "org.jruby.truffle.nodes.control",
      "org.jruby.truffle.nodes.dispatch", "org.jruby.truffle.nodes.core.array",
      "com.oracle.graal.truffle",         "com.oracle.truffle.api.utilities"};
  static const char *const classes[] = {
      "IfNode",       "SequenceNode",       "OptimizedCallTarget",
      "RubyRootNode", "CachedDispatchNode", "ExceptionTranslatingNode"};

  std::string text = "com.oracle.truffle.api.CompilerDirectives."
                     "transferToInterpreterAndInvalidate"
                     "(CompilerDirectives.java:58)\n";
  for (int frame = 1; frame < 20; ++frame) {
    const char *package = random.pick(packages);
    const char *outer = random.pick(classes);
    const char *inner = random.chance(1, 10) ? "$Uninitialized0Node_" : "";
    const char *method = random.pick(
        {"execute", "executeBoolean", "callProxy", "call", "executeDispatch"});
    text += format("  %s.%s%s.%s(%s.java:%d)\n", package, outer, inner, method,
                   outer, 20 + random.count(2000));
  }
  return text + "  ...\n";
}

// The weights are the counts in a real log.
std::string bench::drawTruffle(Random &random) {
  int event = random.below(76);
  if (event < 60)
    return drawDone(random);
  return event < 74 ? drawTransfer(random) : drawInvalidated(random);
}
