// A client of Misfire's tap API. It knows nothing of DSH.
import { appendFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";

/** @typedef {{next?: string, watch?: boolean, action?: string, message?: string, value?: unknown}} Instruction */

/** What may come first in answer to each request. */
const expected = {
  tools: [undefined],
  discarded: [undefined],
  call: ["continue", "run", "fail", "cancelled"],
  execute: ["run", "fail", "cancelled"],
  result: ["deliver", "rebuild", "fail", "cancelled"],
  rebuilt: ["deliver", "replace"],
  cancel: ["cancelled", "deliver", "replace", "fail"],
};

// An agent of our own knows no proxy and no timeout. fetch would give up after five minutes.
const agent = new Agent({ keepAlive: true });

/**
 * Tells the runner that the trace is not the whole truth, so that the run cannot pass.
 * @param {unknown} cause
 * @returns {Instruction} The instruction that fails the call.
 */
export function complain(cause) {
  try {
    appendFileSync(process.env.MISFIRE_TAP_ERRORS ?? "", `${cause}\n`);
  } catch (error) {
    // No other way is left to keep an unseen call from passing.
    console.error(`Error: Misfire's tap failed (${cause}), and that could not be recorded: ${error}`);
    process.exit(1);
  }
  return { next: "fail", message: "the tool could not be reached" };
}

/**
 * Sends a request and gives its first instruction. It never rejects.
 * @param {keyof typeof expected} path
 * @param {object} body
 * @param {() => void} [onStop] Called if a later instruction is `stop`.
 * @returns {Promise<Instruction>}
 */
export function ask(path, body, onStop) {
  return new Promise((resolve) => {
    follow(path, body, resolve, onStop).catch((error) => resolve(complain(`/${path}: ${error.message}`)));
  });
}

/**
 * @param {keyof typeof expected} path
 * @param {object} body
 * @param {(first: Instruction) => void} onFirst
 * @param {() => void} [onStop]
 * @returns {Promise<void>}
 */
async function follow(path, body, onFirst, onStop) {
  /** @type {import("node:http").IncomingMessage} */
  const response = await new Promise((resolve, reject) => {
    request(`${process.env.MISFIRE_TAP_URL}/${path}`, { method: "POST", agent }, resolve).on("error", reject).end(JSON.stringify(body));
  });
  if (response.statusCode !== 200) {
    response.resume();
    throw new Error(`status ${response.statusCode}`);
  }
  /** @type {(string | undefined)[]} */
  let allowed = expected[path];
  for await (const line of createInterface({ input: response })) {
    /** @type {Instruction} */
    const instruction = JSON.parse(line);
    if (!allowed.includes(instruction.next)) throw new Error(`unexpected instruction ${line}`);
    onFirst(instruction);
    if (instruction.next === "stop") onStop?.();
    const goesOn = instruction.watch || instruction.next === "stop" || instruction.next === "rebuild";
    allowed = goesOn ? ["stop", "replace", ...expected.result] : [];
  }
  if (allowed.length > 0) throw new Error("the response ended early");
}
