// The usual way to turn a log into JSON Lines: a regex for each kind of line.
//
// usage: node parse.js WORKLOAD FILE
//
// It reads large chunks, batches its writes and picks a regex by the line's
// start. Unlike vmtrace it knows one version, and does not assemble blocks.
'use strict';

const fs = require('fs');

/** Returns a regex of a whole line, in which HEX, DEC and REAL are groups. */
function line(parts, ...pieces) {
  const source = String.raw(parts, ...pieces)
    .replace(/\n */g, '')
    .replaceAll('HEX', '(0x[0-9a-f]+)')
    .replaceAll('DEC', '(-?\\d+)')
    .replaceAll('REAL', '([\\d.]+)');
  return new RegExp(`^${source}$`);
}

const number = (text) => (text === undefined ? undefined : +text);

//===----------------------------------------------------------------------===//
// V8's collections
//===----------------------------------------------------------------------===//

const gcLine = line`\[DEC:HEX\] (?:\[I:HEX\])? *DEC ms: (.*)`;
const gcPair = /([\w.]+)=(?:(-?[\d.]+)%?|(\w+)) ?/y;

function parseCollection(text) {
  let m = gcLine.exec(text);
  if (!m) return null;
  const record = {pid: +m[1], isolate: m[2], tracer_isolate: m[3], time: +m[4]};
  const pairs = m[5];
  while ((m = gcPair.exec(pairs))) record[m[1]] = m[3] ?? +m[2];
  return record;
}

// One version's line has fixed keys, so it can have one regex and one shape of
// object. This is the code that one would write out by hand.
function markCompactParser() {
  const table = fs.readFileSync(`${__dirname}/../workloads/MarkCompactKeys.def`);
  const keys = [...String(table).matchAll(/^KEY\((\w+),.*?(%?)",/gm)];
  const regex = line`\[DEC:HEX\] \[I:HEX\] +DEC ms: pause=REAL mutator=REAL
      \ gc=(\w+)${keys.map((key) => ` ${key[1]}=REAL${key[2]}`).join('')}`;
  return new Function('regex', `return (text) => {
    const m = regex.exec(text);
    return m && {pid: +m[1], isolate: m[2], tracer_isolate: m[3], time: +m[4],
                 pause: +m[5], mutator: +m[6], gc: m[7],
                 ${keys.map((key, i) => `${key[1]}: +m[${i + 8}]`)}};
  }`)(regex);
}

//===----------------------------------------------------------------------===//
// Rules: how a line starts, its regex, and what to make of a match
//===----------------------------------------------------------------------===//

const firstOf = (rules) => (text) => {
  for (const [start, regex, build] of rules) {
    const m = text.startsWith(start) && regex.exec(text);
    if (m) return build(m);
  }
  return null;
};

const parseObject = firstOf([
  ['<JS', line`<JS ?Function (?:(\S+) )?\((?:sfi =|SharedFunctionInfo) HEX\)>`,
   (m) => ({name: m[1], shared: m[2]})],
  ['<a', line`<(an?) (\S+) with map HEX>`,
   (m) => ({article: m[1], constructor: m[2], map: m[3]})],
  ['<String', line`<String\[DEC\]: (?:#(.*)|(\w*)"(.*)")>`,
   (m) => ({length: +m[1], marks: m[3], text: m[2] ?? m[4]})],
  ['<Heap', line`<(HeapNumber) (.+)>`, (m) => ({type: m[1], value: +m[2]})],
  ['<Smi', line`<Smi DEC>`, (m) => ({smi: +m[1]})],
  ['<', line`<(?:Odd Oddball: )?([\w ]+?)(?:\[DEC\]| map = HEX)?>`,
   (m) => ({type: m[1], length: number(m[2]), map: m[3]})],
  ['<', line`<(.*)>`, (m) => ({text: m[1]})],
]);
const object = (text) => text && parseObject(text);

const oldFunction = String.raw`HEX <JS Function (?:(\S+) )?\(SharedFunctionInfo HEX\)>`;
const shared = String.raw`HEX <SharedFunctionInfo(?: ([^>]+))?>`;
const place = String.raw`(?:\[(sp) \+ DEC\]|(\w+))`;

const parseV8Of2014 = firstOf([
  ['    0x', line` {4}HEX: \[top \+ DEC\] <- (?:HEX (<.*>) ; (literal)|
      HEX ?; (caller's pc|caller's fp|context|function)|
      (?:HEX|DEC) ; ${place} (?:HEX (<.*>)|DEC|\((\w+)\)))`,
   (m) => ({slot: m[1], offset: +m[2], value: m[6] ?? m[8], role: m[7],
            integer: number(m[9]), sp: m[10], sp_offset: number(m[11]),
            register: m[12], address: m[3] ?? m[13],
            object: object(m[4] ?? m[14]), source: m[5], smi: number(m[15]),
            type: m[16]})],
  ['[marking', line`\[marking ${oldFunction} for recompilation, reason: ([^,]+),
      \ ICs with typeinfo: DEC/DEC \(DEC%\), generic ICs: DEC/DEC \(DEC%\)\]`,
   (m) => ({address: m[1], name: m[2], shared: m[3], reason: m[4],
            typed_ics: +m[5], ics: +m[6], typed_percent: +m[7],
            generic_ics: +m[8], generic_of: +m[9], generic_percent: +m[10]})],
  ['[optimizing', line`\[optimizing ${oldFunction} - took REAL, REAL, REAL ms\]`,
   (m) => ({address: m[1], name: m[2], shared: m[3], graph: +m[4],
            optimize: +m[5], codegen: +m[6]})],
  ['[disabled', line`\[disabled (\w+) for ${shared}, reason: (.+)\]`,
   (m) => ({what: m[1], shared: m[2], name: m[3], reason: m[4]})],
  ['[deoptimizing (D', line`\[deoptimizing \(DEOPT (\w+)\): begin HEX (\S*)
      \ \(opt #DEC\) @DEC, FP to SP delta: DEC\]`,
   (m) => ({kind: m[1], address: m[2], name: m[3], opt_id: +m[4], exit: +m[5],
            fp_to_sp: +m[6]})],
  ['     ', line` +;;; deoptimize: (.+)`, (m) => ({reason: m[1]})],
  ['  t', line`  translating (\S*) => node=DEC, height=DEC`,
   (m) => ({name: m[1], node: +m[2], height: +m[3]})],
  ['[deoptimizing', line`\[deoptimizing \((\w+)\): end HEX (\S*) @DEC =>
      \ node=DEC, pc=HEX, state=(\w+), alignment=([^,]+), took REAL ms\]`,
   (m) => ({kind: m[1], address: m[2], name: m[3], exit: +m[4], node: +m[5],
            pc: m[6], state: m[7], alignment: m[8], took: +m[9]})],
  ['[removing', line`\[removing optimized code for: (.*)\]`,
   (m) => ({name: m[1]})],
  ['[evicting', line`\[evicting entry from optimizing code map \(([^)]+)\) for
      \ ${shared}(?: \(osr ast id DEC\))?\]`,
   (m) => ({reason: m[1], shared: m[2], name: m[3], osr_offset: number(m[4])})],
  ['[deoptimize', line`\[deoptimize global object @ HEX\]`,
   (m) => ({global: m[1]})],
]);

const parseNodeDeopt = firstOf([
  ['    0x', line` {4}HEX: \[top \+ +DEC\] <- HEX(?: (<.*>))? ;  ([^(]+)
      (?: \(input #DEC\))?`,
   (m) => ({slot: m[1], offset: +m[2], value: m[3], object: object(m[4]),
            role: m[5], input: number(m[6])})],
  ['    -', line` {4}-+`, () => ({})],
  ['    ', line` +DEC: (?:\(optimized out\)|(?:HEX|(\S+)) ; +(?:\((\w+)\) +)?
      (?:\[fp ([+-]) +DEC\]|\(literal +DEC\)|(\w+))
      (?: +(?:HEX (<.*>)|DEC|\((\w+)\)))? *)`,
   (m) => ({index: +m[1], value: m[2] ?? number(m[3]), type: m[4] ?? m[12],
            fp_sign: m[5], fp_offset: number(m[6]), literal: number(m[7]),
            register: m[8], address: m[9], object: object(m[10]),
            smi: number(m[11])})],
  ['     ', line` +;;; deoptimize at <(.+):DEC:DEC>`,
   (m) => ({script: m[1], line: +m[2], column: +m[3]})],
  ['  r', line`  reading (\w+) frame (\S*) => bytecode_offset=DEC, args=DEC,
      \ height=DEC, retval=DEC\(#DEC\); inputs:`,
   (m) => ({kind: m[1], name: m[2], bytecode_offset: +m[3], args: +m[4],
            height: +m[5], return_offset: +m[6], return_count: +m[7]})],
  ['  t', line`  translating (\w+) frame (\S*) => bytecode_offset=DEC,
      \ variable_frame_size=DEC, frame_size=DEC`,
   (m) => ({tier: m[1], name: m[2], bytecode_offset: +m[3],
            variable_frame_size: +m[4], frame_size: +m[5]})],
  ['[bailout (', line`\[bailout \(kind: ([\w-]+), reason: (.+?)\): begin\.
      \ deoptimizing HEX <JSFunction (?:(\S+) )?\(sfi = HEX\)>,
      (?: HEX <Code (\w+)>,)? opt id DEC, bytecode offset DEC, deopt exit DEC,
      \ FP to SP delta DEC, caller SP HEX, pc HEX\]`,
   (m) => ({kind: m[1], reason: m[2], address: m[3], name: m[4], shared: m[5],
            code: m[6], tier: m[7], opt_id: +m[8], bytecode_offset: +m[9],
            exit: +m[10], fp_to_sp: +m[11], caller_sp: m[12], pc: m[13]})],
  ['[bailout e', line`\[bailout end\. took REAL ms\]`, (m) => ({took: +m[1]})],
  ['  r', line`  reading FeedbackVector \(slot DEC\)`, (m) => ({slot: +m[1]})],
  ['Feedback', line`Feedback updated from deoptimization at <(.+):DEC:DEC>, (.+)`,
   (m) => ({script: m[1], line: +m[2], column: +m[3], reason: m[4]})],
]);

const target = String.raw` +(.+?)(<OSR>)?( <opt>)?(?: <split-(\d+)-(\w+)>)? *\|`;
const call = String.raw`([^.(]+)\(([^:)]+):DEC\)`;

const parseTruffle = firstOf([
  ['  ...', line`  \.\.\.`, () => ({})],
  ['  ', line`  ([a-z][\w.]*)\.([A-Z][\w$]*)\.${call}`,
   (m) => ({package: m[1], class: m[2], method: m[3], file: m[4], line: +m[5]})],
  ['[truffle] opt d', line`\[truffle\] opt done${target}ASTSize +DEC/ *DEC
      \ \|Time +DEC\( *DEC\+DEC *\)ms \|DirectCallNodes I +DEC/D +DEC
      \ \|GraalNodes +DEC/ *DEC \|CodeSize +DEC \|Source +(.+?)(?::DEC)? `,
   (m) => ({target: m[1], osr: !!m[2], optimized: !!m[3], split: m[4],
            split_stamp: m[5], ast_size: +m[6], inlined_ast_size: +m[7],
            time: +m[8], truffle_time: +m[9], graal_time: +m[10],
            inlined_calls: +m[11], dispatched_calls: +m[12],
            truffle_nodes: +m[13], graal_nodes: +m[14], code_size: +m[15],
            source: m[16], line: number(m[17])})],
  ['com.', line`com\.oracle\.truffle\.api\.CompilerDirectives\.${call}`,
   (m) => ({method: m[1], file: m[2], line: +m[3]})],
  ['[truffle] opt i', line`\[truffle\] opt invalidated${target}SourceClass +(\w+)
      \ \|Source +([^|]+) \|Reason +(.+) `,
   (m) => ({target: m[1], osr: !!m[2], optimized: !!m[3], split: m[4],
            split_stamp: m[5], cause_class: m[6], cause: m[7], reason: m[8]})],
]);

const parseCompilation = firstOf([
  ['', line` *DEC +DEC (.)(.)(.)(.)(.) (?:(\d)|.) +([^ :]+)::(\S+)(?: @ DEC)?
      \ \((?:DEC bytes|native)\)(?:   (\(static\))?(?:made (.+))?)?`,
   (m) => ({uptime_ms: +m[1], compile_id: +m[2], osr: m[3] === '%',
            synchronized: m[4] === 's', has_handlers: m[5] === '!',
            blocking: m[6] === 'b', native: m[7] === 'n', tier: number(m[8]),
            holder: m[9], method: m[10], osr_bci: number(m[11]),
            bytes: number(m[12]), is_static: m[13] && true, _made: m[14]})],
]);

//===----------------------------------------------------------------------===//
// The loop
//===----------------------------------------------------------------------===//

const parse = {
  'mark-compact': markCompactParser(),
  'v8-2014': parseV8Of2014,
  'truffle-2015': parseTruffle,
  'node-deopt': parseNodeDeopt,
  'node-gc': parseCollection,
  'java-compilation': parseCompilation,
}[process.argv[2]];

const input = fs.openSync(process.argv[3]);
const chunk = Buffer.allocUnsafe(1 << 16);
let unfinished = '';
for (let size; (size = fs.readSync(input, chunk)) > 0;) {
  const lines = (unfinished + chunk.latin1Slice(0, size)).split('\n');
  unfinished = lines.pop();
  let output = '';
  for (const text of lines) output += JSON.stringify(parse(text) ?? {text}) + '\n';
  fs.writeFileSync(1, output);
}
