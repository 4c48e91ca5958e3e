import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { inspect } from "node:util";

import { stopSignal, TapError, tool, ToolFault, toolSync } from "./misfire-tap.mjs";

if (process.argv[2] === "unfinished") {
  assert.throws(toolSync("lazy", async () => {}), TapError);
  process.exit();
}

if (process.argv[2] === "walks-away") {
  let answers = 0;
  const calls = ["hung", "dropped"].map((name) => tool(name, () => {})().then(() => answers++));
  await Promise.race([Promise.all(calls), new Promise((resolve) => setTimeout(resolve, 2000))]);
  console.log(answers, "answers");
  process.exit();
}

if (process.argv[2] === "large") {
  await tool("first", () => {})().catch(async () => {
    for (const large of [Buffer.alloc(40 << 20, 200), ["x".repeat(70 << 20)]]) {
      assert.ok((await tool("large", () => large)()) === large);
    }
  });
  console.log("whole");
  process.exit();
}

const outside = `import { tool, toolSync } from "./misfire-tap.mjs";
  process.exit(tool("n", isNaN) === isNaN && toolSync("n", isNaN) === isNaN ? 0 : 1)`;
execFileSync(process.execPath, ["--input-type=module", "-e", outside], { env: {}, cwd: import.meta.dirname });

function odd(a, b) {
  return this.open && b;
}
const lab = {
  open: true,
  positional: toolSync("odd", odd, { server: "lab", parameters: ["a", "b"] }),
  named: tool("odd", ({ b }) => b, { server: "lab" }),
};
assert.deepEqual([lab.positional.name, lab.positional.length], ["odd", 2]);
const b = [NaN];
b.push(b, odd);
assert.equal(lab.positional(1, b, "context"), b);
assert.equal(await lab.named({ b, a: 1 }, { toolCallId: "context" }), b);
assert.throws(() => tool("stream", async function* () {}), /generator/);

const actions = [];
const fails = () => Promise.reject(new Error("SECRET"));
for (const secret of [toolSync("secret", () => "SECRET"), tool("secret", fails)]) {
  try {
    console.log(await secret());
  } catch (error) {
    console.log(inspect(error, { showHidden: true, depth: null }));
    if (error instanceof ToolFault) actions.push(error.action);
  }
}
console.log(...actions);

try {
  toolSync("spin", () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000))();
} catch (fault) {
  console.log("spin:", fault.action);
}

console.log("opaque:", ...(await tool("typed", () => new Set([42]))()));
const real = { total: 42, lines: ["42"], due: new Date(0) };
const bill = toolSync("typed", () => real)();
assert.deepEqual([bill.due, real.total], [new Date(0), 42]);
console.log("typed:", bill.total, bill.lines[0]);

const inner = toolSync("inner", (n) => n);
const crowd = tool("crowd", async (n) => inner(await n));
const numbers = [...Array(40).keys()];
assert.deepEqual(await Promise.all(numbers.map((n) => crowd(n))), numbers);

assert.equal(await tool("quick", () => b)(), b);
assert.equal(toolSync("quick", () => b)(), b);
const { signal } = new AbortController();
const state = { signal, stale: true };
await tool("quick", (_, given) => {
  given.receipt = { ...given }.signal === stopSignal() || given === state;
  delete given.stale;
})({}, state);
assert.deepEqual([Object.keys(state), state.receipt, state.signal === signal], [["signal", "receipt"], true, true]);
for (const fixed of [Object.freeze({ signal }), Object.defineProperty({}, "signal", { value: signal })]) {
  assert.equal(await tool("quick", (_, given) => given.signal.aborted)({}, fixed), false);
}

const graph = tool("graph", ({ value }) => value);
for (const length of [12, 300]) {
  const team = Array.from({ length }, () => ({}));
  for (const user of team) user.friends = [...team];
  assert.ok((await graph({ value: team[0] })) === team[0]);
}
let doubled = [1];
for (let level = 0; level < 60; level++) {
  doubled = [doubled, doubled];
  if (level % 59 === 0) assert.ok((await graph({ value: doubled })) === doubled);
}

await tool("framed", () => {})(1, new (class RunContext {})(), { toolCall: {} });

const tooLate = tool("too_late", () => assert.fail("it ran"));
await assert.rejects(tooLate({}, { signal: AbortSignal.abort() }), { name: "AbortError" });

const giveUp = new AbortController();
const givenUp = tool("given_up", () => {
  giveUp.abort();
  stopSignal().throwIfAborted();
});
await assert.rejects(givenUp(giveUp.signal), { name: "AbortError" });
