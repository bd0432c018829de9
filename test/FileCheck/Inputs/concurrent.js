// Has a thread optimize some functions, in a random order.

function add(a) { return a + 1; }
// V8's queue has room for eight.
const others = Array.from({length: 2 + Math.random() * 4},
                          (_, n) => eval(`(function f${n}(a) { return a * ${n}; })`));
const functions = [add, ...others].sort(() => Math.random() - 0.5);
for (const f of functions) {
  %PrepareFunctionForOptimization(f);
  f(1);
  f(2);
  %OptimizeFunctionOnNextCall(f, "concurrent");
  f(3);
}
%FinalizeOptimization();
for (const f of functions)
  f(0.5);
