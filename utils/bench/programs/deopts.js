// Optimizes many small functions, and then surprises each of them.
// Needs --allow-natives-syntax.
'use strict';

class Point {
  constructor(x, y) {
    this.x = x;
    this.y = y;
  }
}

// A body, the arguments that warm it up, and those that it does not expect.
const cases = [
  ['return a + b;', (n) => [n, 2], (n) => [n + 0.5, 'two']],
  ['return a * b;', (n) => [n, 3], (n) => [2e9 - n, 2e9]],
  ['const sum = a.x + b.y; return sum * a.y;',
   (n) => [new Point(n, 1), new Point(2, n)], (n) => [{y: n, x: 1}, {y: 2}]],
  ['let total = 0; for (let i = 0; i < b; i++) total += a[i]; return total;',
   (n) => [[n, 2, 3], 3], (n) => [[n, 2, 3], 5]],
  ['const size = a.length; return b(size, a) + size;',
   (n) => [`item${n}`, Math.max], (n) => [[n], function other() {}]],
  ['if (b) return a.toFixed(1); return a - 1;', (n) => [n, false],
   (n) => [n / 7, true]],
];
const verbs = ['add', 'scale', 'readPoint', 'sumElements', 'visit', 'format'];

for (let n = 0; n < 180; n++) {
  const [body, usual, unusual] = cases[n % cases.length];
  const name = verbs[n % verbs.length] + n;
  const f = new Function(`return function ${name}(a, b) { ${body} }`)();
  %PrepareFunctionForOptimization(f);
  f(...usual(n * 37));
  f(...usual(n * 41));
  %OptimizeFunctionOnNextCall(f);
  f(...usual(n * 43));
  f(...unusual(n * 47));
}
