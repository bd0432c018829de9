// Fills the young generation a few times, then collects in mid-line.
const recent = [];
for (let i = 0; i < 2e6; i++)
  recent[i % 1000] = [i, {i}];
require("fs").writeSync(1, "forcing a collection: ");
gc();
