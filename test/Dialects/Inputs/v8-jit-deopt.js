// Optimizes `area` for one shape of object, then hands it another.
function area(box) { return box.width * box.height; }

// Natives that an older node lacks are errors only once they are parsed.
try { eval("%PrepareFunctionForOptimization(area)"); } catch (error) {}
area({width: 1, height: 2});
area({width: 3, height: 4});
%OptimizeFunctionOnNextCall(area);
area({width: 5, height: 6});
area({label: "tall", height: 8, width: 7});
