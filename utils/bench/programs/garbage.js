// Allocates records of varied sizes and lifetimes.
'use strict';

const kept = new Array(40000);
for (let n = 0; n < 1500000; n++) {
  const record = {id: n, name: `record ${n}`, cells: new Array(n % 24).fill(n)};
  kept[n % 7 === 0 ? (n * 31) % kept.length : 0] = record;
}
