// Lets Misfire see, and inject faults into, tools that are JavaScript functions.
//
//   const pay = tool("pay", async ({ invoice }) => ...);
//
// Outside a Misfire run, tool and toolSync return the function itself. This file
// needs Node.js 20.3 and no package. Keep it with your agent.
import { AsyncLocalStorage } from "node:async_hooks";
import { Buffer } from "node:buffer";
import { createHash, randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import http from "node:http";
import { inspect, types } from "node:util";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";

/**
 * @typedef {object} Options
 * @property {string} [server] What a rule's `server` is matched against.
 * @property {string[]} [parameters] Names for positional arguments. Those past the last name are not recorded.
 */
/** @typedef {{next: string, watch?: boolean, action?: string, message?: string, text?: string, value?: unknown}} Instruction */
/** @typedef {{value: unknown} | {error: unknown}} Outcome */
/** @typedef {{line: string} | {cause: string} | {ended: true}} Heard What a response gave next. */
/** @typedef {{id: string, signal?: AbortSignal}} Running */

const tapURL = process.env.MISFIRE_TAP_URL;
const tapErrors = process.env.MISFIRE_TAP_ERRORS;
/** @type {AsyncLocalStorage<Running>} */
const current = new AsyncLocalStorage();
// These bound the record of a value, in depth and in how often its shared parts are written again.
const [maxDepth, maxRepeats] = [100, 100_000];
// A result of more bytes is not sent twice, so that it fits in a request.
const maxValue = 32 << 20;

/** What a tool throws when a rule makes it fail. */
export class ToolFault extends Error {
  /** @param {string} [message] @param {string} [action] */
  constructor(message, action) {
    super(message);
    this.action = action;
  }
}

/** Misfire could not follow a call. The run will not pass. */
export class TapError extends Error {}

/**
 * Puts a function behind the tap. Under Misfire it always returns a promise, so await it.
 *
 * @template {(...args: any[]) => unknown} F
 * @param {string} name The tool's name in rules and checks.
 * @param {F} fn
 * @param {Options} [options]
 * @returns {F extends (...args: any[]) => Promise<unknown> ? F
 *   : (...args: Parameters<F>) => ReturnType<F> | Promise<Awaited<ReturnType<F>>>}
 */
export function tool(name, fn, options = {}) {
  return /** @type {any} */ (wrap(name, fn, options, run));
}

/**
 * Is like tool, for a function whose callers cannot await it. A delay blocks its thread.
 *
 * @template {(...args: any[]) => unknown} F
 * @param {string} name
 * @param {F} fn
 * @param {Options} [options]
 * @returns {F}
 */
export function toolSync(name, fn, options = {}) {
  return wrap(name, fn, options, runSync);
}

/**
 * Returns a signal that aborts when the running tool should stop. Outside Misfire there is none.
 *
 * @returns {AbortSignal | undefined}
 */
export function stopSignal() {
  return current.getStore()?.signal;
}

/**
 * @template {(...args: any[]) => unknown} F
 * @param {string} name
 * @param {F} fn
 * @param {Options} options
 * @param {typeof runSync} runner
 * @returns {F}
 */
function wrap(name, fn, { server = "", parameters }, runner) {
  if (!tapURL) return fn;
  if (typeof name !== "string" || !name || typeof fn !== "function") {
    throw new TypeError('Misfire needs a name and a function: tool("pay", pay)');
  }
  if (types.isGeneratorFunction(fn)) {
    throw new TypeError(`${name} is a generator, which Misfire cannot tap; wrap a function that returns the result`);
  }
  void notify("/tools", { tools: [name], server });
  // A proxy keeps the function's name, length, source text and properties.
  return new Proxy(fn, {
    apply(target, self, args) {
      const parent = current.getStore()?.id;
      const call = { id: randomUUID(), tool: name, server, parent, arguments: plain(byName(args, parameters)) };
      return runner(call, args, (given) => Reflect.apply(target, self, given));
    },
  });
}

/** @type {(...args: Parameters<typeof runSync>) => Promise<unknown>} */
async function run(call, args, invoke) {
  const { id } = call;
  const agentSignal = args.map(signalOf).find(Boolean);
  /** @type {Promise<void> | undefined} */
  let cancelling;
  const cancel = () => void (cancelling = notify("/cancel", { id }));
  agentSignal?.addEventListener("abort", cancel);
  try {
    // A call that was given up before it began is staged: it is recorded, and never told to run.
    const read = post("/call", { ...call, staged: agentSignal?.aborted });
    const first = expect(call, await read(), ["run", "continue", "fail", "cancelled"]);
    if (first.next === "fail") return answer(first);
    if (agentSignal?.aborted) {
      await (cancelling ?? notify("/cancel", { id }));
      if (first.next === "run") await notify("/result", { id, unstarted: true });
      throw agentSignal.reason;
    }
    if (first.next !== "run") throw failure(`${call.tool}: unexpected instruction ${first.next}`);

    const stop = new AbortController();
    const signal = agentSignal ? AbortSignal.any([agentSignal, stop.signal]) : stop.signal;
    /** @type {Outcome | undefined} */
    let outcome;
    const perform = async () => {
      try {
        outcome = { value: await current.run({ id, signal }, invoke, first.watch ? withSignal(args, signal) : args) };
      } catch (error) {
        outcome = { error };
      }
      await cancelling;
      const last = conclude(call, outcome, await post("/result", resultOf(id, outcome))());
      if (last.next !== "rebuild") return last;
      const { reply, wrong } = rebuild(id, outcome, last);
      return { ...expect(call, await post("/rebuilt", reply)(), endings), value: wrong };
    };
    const watch = async () => {
      for (;;) {
        const instruction = expect(call, await read(), ["stop", ...endings]);
        if (instruction.next !== "stop") return instruction.next === "fail" ? instruction : performing;
        stop.abort();
      }
    };
    const performing = perform();
    const last = await (first.watch ? Promise.race([performing, watch()]) : performing);
    if (last.next === "cancelled" && last.action) throw agentSignal?.reason;
    return answer(last, outcome);
  } finally {
    agentSignal?.removeEventListener("abort", cancel);
  }
}

/**
 * @param {{id: string, tool: string}} call The request for /call.
 * @param {unknown[]} args
 * @param {(args: unknown[]) => unknown} invoke
 * @returns {unknown}
 */
function runSync(call, args, invoke) {
  // Nothing can stop a function that holds the thread, so an abort takes effect when it ends.
  const first = expect(call, postSync("/call", { ...call, cooperative: true }), ["run", "fail"]);
  if (first.next === "fail") return answer(first);
  /** @type {Outcome} */
  let outcome;
  try {
    outcome = { value: current.run({ id: call.id }, invoke, args) };
  } catch (error) {
    outcome = { error };
  }
  const last = conclude(call, outcome, postSync("/result", resultOf(call.id, outcome)));
  if (last.next !== "rebuild") return answer(last, outcome);
  const { reply, wrong } = rebuild(call.id, outcome, last);
  return answer({ ...expect(call, postSync("/rebuilt", reply), endings), value: wrong }, outcome);
}

const endings = ["deliver", "replace", "fail", "cancelled"];

/**
 * Returns the instruction for a result, unless that is only the start of the tool's work.
 *
 * @param {{tool: string}} call @param {Outcome} outcome @param {Heard} heard
 * @returns {Instruction}
 */
function conclude(call, outcome, heard) {
  const value = "value" in outcome ? outcome.value : undefined;
  if (types.isPromise(value)) throw failure(`${call.tool} returned a promise; wrap it with tool, not toolSync`);
  if (types.isGeneratorObject(value)) throw failure(`${call.tool} returned a generator, which Misfire cannot tap`);
  return expect(call, heard, ["rebuild", ...endings]);
}

/**
 * Returns or throws what the agent is to get.
 *
 * @param {Instruction} instruction @param {Outcome} [outcome]
 * @returns {unknown}
 */
function answer(instruction, outcome) {
  if (instruction.next === "fail" || !outcome) throw new ToolFault(instruction.message, instruction.action);
  if (instruction.next === "replace") return instruction.value;
  if ("error" in outcome) throw outcome.error;
  return outcome.value;
}

/**
 * @param {{tool: string}} call @param {Heard} heard @param {string[]} allowed
 * @returns {Instruction}
 */
function expect(call, heard, allowed) {
  if ("cause" in heard) throw failure(`${call.tool}: ${heard.cause}`);
  if ("ended" in heard) throw failure(`${call.tool}: the response ended without an instruction`);
  try {
    const instruction = JSON.parse(heard.line);
    if (allowed.includes(instruction.next)) return instruction;
  } catch {
    // It is no instruction at all.
  }
  throw failure(`${call.tool}: unexpected instruction ${heard.line}`);
}

/** @param {string} cause @returns {TapError} */
function failure(cause) {
  const message = `Misfire could not follow a call: ${cause.trim().replace(/\s+/g, " ")}`;
  if (tapErrors) appendFileSync(tapErrors, `${message}\n`);
  return new TapError(message);
}

/**
 * Sends a request, with no proxy and no timeout. The worker of postSync runs a
 * copy of this function's text, so it may use nothing else of this file.
 *
 * @param {typeof http} client @param {string} url @param {string} body @param {(heard: Heard) => void} hear
 * @returns {void}
 */
function exchange(client, url, body, hear) {
  const request = client.request(url, { method: "POST", agent: new client.Agent() }, async (response) => {
    const refused = (response.statusCode ?? 0) >= 300;
    let rest = "";
    try {
      for await (const chunk of response.setEncoding("utf8")) {
        const lines = refused ? [chunk] : chunk.split("\n");
        lines[0] = rest + lines[0];
        rest = lines.pop() ?? "";
        for (const line of lines) hear({ line });
      }
      hear(refused ? { cause: `status ${response.statusCode}: ${rest}` } : { ended: true });
    } catch (error) {
      hear({ cause: String(error) });
    }
  });
  request.on("error", (error) => hear({ cause: String(error) })).end(body);
}

/**
 * @param {string} path @param {object} request
 * @returns {() => Promise<Heard>} Reads on in the response.
 */
function post(path, request) {
  /** @type {Heard[]} */
  const queue = [];
  let wake = () => {};
  try {
    exchange(http, tapURL + path, JSON.stringify(request), (heard) => {
      queue.push(heard);
      wake();
    });
  } catch (error) {
    queue.push({ cause: String(error) });
  }
  return async () => {
    if (!queue.length) await new Promise((resolve) => (wake = () => resolve(undefined)));
    return /** @type {Heard} */ (queue.shift());
  };
}

/** @param {string} path @param {object} request @returns {Promise<void>} */
async function notify(path, request) {
  const heard = await post(path, request)();
  if ("cause" in heard) failure(`${path}: ${heard.cause}`);
}

/** @type {Worker | undefined} */
let worker;

/**
 * Blocks until a worker thread has the first line of the response.
 *
 * @param {string} path @param {object} request
 * @returns {Heard}
 */
function postSync(path, request) {
  worker ??= new Worker(
    `require("node:worker_threads").parentPort.on("message", ({ url, body, port, ready }) => {
      const hear = (heard) => {
        port.postMessage(heard);
        Atomics.store(ready, 0, 1);
        Atomics.notify(ready, 0);
      };
      try {
        (${exchange})(require("node:http"), url, body, hear);
      } catch (error) {
        hear({ cause: String(error) });
      }
    });`,
    { eval: true, execArgv: [], env: {} },
  );
  worker.unref();
  const { port1, port2 } = new MessageChannel();
  const ready = new Int32Array(new SharedArrayBuffer(4));
  worker.postMessage({ url: tapURL + path, body: JSON.stringify(request), port: port2, ready }, [port2]);
  Atomics.wait(ready, 0, 0);
  const heard = receiveMessageOnPort(port1)?.message;
  port1.close();
  return heard;
}

/** Where frameworks put the agent's signal, in an argument after the tool's input. */
const signalKeys = ["abortSignal", "signal"];

/** @param {any} arg @returns {AbortSignal | undefined} */
function signalOf(arg) {
  const candidates = isRecord(arg) ? signalKeys.map((key) => arg[key]) : [arg];
  return candidates.find((candidate) => candidate instanceof AbortSignal);
}

/**
 * Returns the arguments with signal in the place of the agent's own. Other calls may share an object that
 * holds one, so that is neither changed nor copied: the tool gets a view, through which it reads and writes.
 *
 * @param {unknown[]} args @param {AbortSignal} signal
 * @returns {unknown[]}
 */
function withSignal(args, signal) {
  return args.map((arg, position) => {
    if (!isRecord(arg)) return arg instanceof AbortSignal ? signal : arg;
    const key = signalKeys.find(
      (name) => arg[name] instanceof AbortSignal || (position > 0 && name in arg && arg[name] === undefined),
    );
    if (!key) return arg;
    if (Object.isFrozen(arg)) return Object.freeze({ ...arg, [key]: signal });
    // A proxy may not differ from a read-only property.
    if (Object.getOwnPropertyDescriptor(arg, key)?.writable === false) return arg;
    const own = arg[key];
    return new Proxy(arg, { get: (_, name) => (name === key && arg[key] === own ? signal : Reflect.get(arg, name)) });
  });
}

/** @param {unknown} value @returns {value is Record<string, unknown>} */
function isRecord(value) {
  return typeof value === "object" && value !== null && [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/**
 * Frameworks pass the input as one object, and after it things that differ from call to call.
 *
 * @param {unknown[]} args @param {string[]} [parameters]
 * @returns {object}
 */
function byName(args, parameters) {
  if (parameters) return Object.fromEntries(parameters.map((name, position) => [name, args[position]]));
  if (isRecord(args[0])) return args[0];
  const end = args.findIndex(isContext);
  return args.length ? { args: end < 0 ? args : args.slice(0, end) } : {};
}

/** @param {any} arg @returns {boolean} Whether it is a framework's context, which may hold keys. */
function isContext(arg) {
  return isRecord(arg) ? "toolCallId" in arg : /Context$/.test(arg?.constructor?.name);
}

/** @param {string} id @param {Outcome} outcome @returns {object} */
function resultOf(id, outcome) {
  const failed = "error" in outcome;
  const result = plain(failed ? outcome.error : outcome.value);
  const text = typeof result === "string" ? result : (JSON.stringify(result) ?? "");
  const value = text === result || Buffer.byteLength(text) > maxValue ? undefined : result;
  return { id, error: failed, rebuilds: true, text, value };
}

/**
 * Returns a corrupted result, and the request that tells the tap whether there is one.
 *
 * @param {string} id @param {Outcome} outcome @param {Instruction} instruction
 * @returns {{reply: object, wrong?: unknown}}
 */
function rebuild(id, outcome, { text, value = text }) {
  try {
    return { reply: { id }, wrong: like("value" in outcome ? outcome.value : undefined, value) };
  } catch {
    return { reply: { id, error: true, text: "it does not fit the type of the real one" } };
  }
}

/**
 * Returns the JSON value wrong in the types of real, or throws. It leaves real as it is.
 *
 * @param {any} real @param {any} wrong
 * @returns {unknown}
 */
function like(real, wrong) {
  if (JSON.stringify(plain(real) ?? null) === JSON.stringify(wrong)) return real;
  if (Array.isArray(real)) return wrong.map((/** @type {unknown} */ item, /** @type {number} */ i) => like(real[i], item));
  if (isRecord(real) && isRecord(wrong)) {
    return Object.fromEntries(Object.entries(wrong).map(([key, item]) => [key, like(real[key], item)]));
  }
  if (typeof real !== "object" && typeof real === typeof wrong) return wrong;
  throw new TypeError("the types differ");
}

/**
 * Returns JSON for any value, the same for equal values, in a time that grows with its size only.
 *
 * @param {unknown} root
 * @returns {unknown}
 */
function plain(root) {
  const seen = new Set();
  // What is being written, and what had to be cut short, is not written again.
  const closed = new Set();
  let [cuts, repeats] = [0, 0];
  /** @type {(value: any, depth: number) => unknown} */
  const write = (value, depth) => {
    if (value === undefined || value === null || Number.isFinite(value)) return value;
    if (typeof value === "string" || typeof value === "boolean") return value;
    if (typeof value === "function" || value instanceof AbortSignal) return `<${value.name || value.constructor.name}>`;
    if (typeof value !== "object" || value instanceof RegExp) return String(value);
    if (closed.has(value) || depth > maxDepth || (seen.has(value) && ++repeats > maxRepeats)) {
      cuts++;
      return "<omitted>";
    }
    const before = cuts;
    seen.add(value);
    closed.add(value);
    const written = parts(value, (part) => write(part, depth + 1));
    if (cuts === before) closed.delete(value);
    return written;
  };
  return write(root, 0);
}

/** @param {any} value An object. @param {(part: unknown) => unknown} inner @returns {unknown} */
function parts(value, inner) {
  try {
    if (value instanceof Error) return String(value);
    if (types.isAnyArrayBuffer(value)) value = new DataView(value);
    if (types.isTypedArray(value) || types.isDataView(value)) {
      return `<${value.byteLength} bytes, SHA-256 ${createHash("sha256").update(value).digest("hex")}>`;
    }
    if (typeof value.toJSON === "function") return inner(value.toJSON());
    if (Array.isArray(value) || value instanceof Set || value instanceof Map) return [...value].map(inner);
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, inner(item)]));
  } catch {
    return inspect(value, { customInspect: false });
  }
}
