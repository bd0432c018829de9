// Optimizes two functions, and deoptimizes the one named, with that argument.

const [which, argument] = process.argv.slice(2);
const functions = {
  add(a) { return a + 1; },
  sub(a) { return a - 1; },
};
for (const f of Object.values(functions)) {
  %PrepareFunctionForOptimization(f);
  f(1);
  f(2);
  %OptimizeFunctionOnNextCall(f);
  f(3);
}
functions[which](JSON.parse(argument));
