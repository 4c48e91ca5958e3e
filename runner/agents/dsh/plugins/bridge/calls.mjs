// Takes DSH's tool calls through the tap. Each run of a tool's body is one call,
// so a plugin that retries makes a further one.
import { randomUUID } from "node:crypto";
import { ask, complain } from "./tap.mjs";

/** @import { Decision, Execution, Result } from "./types.mjs" */
/** @import { Instruction } from "./tap.mjs" */

/**
 * What the tap knows of one of DSH's executions.
 * @typedef {object} Progress
 * @property {string} id Its latest call.
 * @property {boolean} staged Whether that call still waits to be executed.
 * @property {AbortSignal} signal Its caller's signal, which a wrapper may hide.
 * @property {string[]} successes The calls whose success its wrappers have been given.
 * @property {boolean} settled Whether DSH has answered it.
 */

/**
 * Runs the tool. `returned` is its result if it came to its end, even one that DSH dropped for an abort.
 * @typedef {() => Promise<{result: Result, returned?: Result}>} Body
 */

export class Calls {
  /** @type {Map<symbol, Progress>} */
  #executions = new Map();

  /**
   * Reports that DSH does not wait for. Later ones do, which keeps the trace in order.
   * @type {Promise<unknown>}
   */
  reported = Promise.resolve();

  /**
   * The pre stage, ahead of DSH's policies.
   * @param {Execution} exec
   * @param {() => Promise<Decision>} next
   * @returns {Promise<Decision>}
   */
  async admit(exec, next) {
    const progress = this.#progress(exec);
    await this.reported;
    const instruction = await ask("call", this.#describe(exec, progress.id, true));
    progress.staged = instruction.next === "continue";
    return progress.staged ? next() : { kind: "deny", reason: instruction.message };
  }

  /**
   * The execute and post stages, inside all of DSH's wrappers.
   * @param {Execution} exec
   * @param {(value: unknown) => Result} resultOf Throws if the tool could not have returned the value.
   * @param {Body} body
   * @returns {Promise<Result>}
   */
  async dispatch(exec, resultOf, body) {
    const progress = this.#progress(exec);
    const { staged } = progress;
    const id = staged ? progress.id : randomUUID();
    Object.assign(progress, { id, staged: false });

    /** @type {Promise<Instruction> | undefined} */
    let cancelling;
    const cancel = () => void (this.reported = Promise.all([this.reported, (cancelling ??= ask("cancel", { id }))]));
    const signal = AbortSignal.any([progress.signal, exec.signal]);
    const stop = new AbortController();
    signal.addEventListener("abort", cancel);
    try {
      if (signal.aborted) cancel();
      await this.reported;
      const order = await ask(staged ? "execute" : "call", staged ? { id } : this.#describe(exec, id, false), () => stop.abort());
      if (order.next !== "run") return failure(order);

      const { result, returned, contexts } = await confined(exec, order.watch ? AbortSignal.any([signal, stop.signal]) : signal, body);
      await cancelling;
      const verdict = await ask("result", { id, ...outcome(returned ?? result), error: failed(exec, returned ?? result), value: result.value, rebuilds: true });
      if (verdict.next === "fail") return failure(verdict);
      if (verdict.next !== "cancelled" && !result.isError) progress.successes.push(id);
      if (verdict.next === "cancelled" && verdict.action) return failure({ next: "fail", action: "abort", message: "tool call aborted" });
      if (verdict.next === "rebuild") {
        const { wrong, obstacle } = rebuild(exec, result, () => resultOf(verdict.value));
        const last = await ask("rebuilt", { id, error: !wrong, text: obstacle });
        if (last.next === "fail") return failure(last);
        if (last.next === "replace" && wrong) return wrong;
      }
      if (!progress.settled) for (const context of contexts) exec.deferContext(context);
      return result;
    } finally {
      signal.removeEventListener("abort", cancel);
      // A wrapper has walked away from this call without a signal, so it ran on for nobody.
      if (progress.settled) this.#discard(progress);
    }
  }

  /**
   * Ends what is left of an execution that DSH has answered.
   * @param {Execution} exec
   * @param {Result} result
   * @returns {void}
   */
  settle(exec, result) {
    const progress = this.#executions.get(exec.token);
    this.#executions.delete(exec.token);
    if (progress === undefined) {
      // DSH turns some calls away ahead of its policies, such as a direct one in Code Mode.
      const call = this.#describe(exec, randomUUID(), true);
      this.reported = this.reported.then(async () => {
        const { next } = await ask("call", call);
        return next === "continue" ? ask("result", { id: call.id, ...outcome(result) }) : complain(`DSH answered a call to ${exec.name} ahead of its fault`);
      });
      return;
    }
    if (progress.staged) this.reported = this.reported.then(() => ask("result", { id: progress.id, ...outcome(result) }));
    progress.settled = true;
    if (result.isError) this.#discard(progress);
    progress.successes = [];
  }

  /**
   * @param {Progress} progress
   * @returns {void}
   */
  #discard(progress) {
    for (const id of progress.successes.splice(0)) this.reported = this.reported.then(() => ask("discarded", { id }));
  }

  /**
   * @param {Execution} exec
   * @returns {Progress}
   */
  #progress(exec) {
    const progress = this.#executions.get(exec.token) ?? { id: randomUUID(), staged: false, signal: exec.signal, successes: [], settled: false };
    this.#executions.set(exec.token, progress);
    return progress;
  }

  /**
   * @param {Execution} exec
   * @param {string} id
   * @param {boolean} staged
   * @returns {{id: string} & Record<string, unknown>}
   */
  #describe(exec, id, staged) {
    const parent = exec.parent && this.#executions.get(exec.parent)?.id;
    return { id, tool: exec.name, arguments: exec.arguments, parent, staged, cooperative: true };
  }
}

/**
 * Runs a body under another signal, and holds back what it tells the model beside its result.
 * @param {Execution} exec
 * @param {AbortSignal} signal
 * @param {Body} body
 * @returns {Promise<{result: Result, returned?: Result, contexts: unknown[]}>}
 */
async function confined(exec, signal, body) {
  /** @type {unknown[]} */
  const contexts = [];
  const original = { signal: exec.signal, deferContext: exec.deferContext };
  // DSH freezes an execution that it has answered. Reflect.set takes that quietly.
  Reflect.set(exec, "signal", signal);
  Reflect.set(exec, "deferContext", contexts.push.bind(contexts));
  try {
    return { ...(await body()), contexts };
  } catch (error) {
    return { result: failure({ next: "fail", message: String(error) }), contexts };
  } finally {
    Reflect.set(exec, "signal", original.signal);
    Reflect.set(exec, "deferContext", original.deferContext);
  }
}

/**
 * @param {Execution} exec
 * @param {Result} real
 * @param {() => Result} build
 * @returns {{wrong?: Result, obstacle?: string}}
 */
function rebuild(exec, real, build) {
  try {
    const wrong = build();
    const hidden = !exec.parent && outcome(wrong).text === outcome(real).text;
    return hidden ? { obstacle: "the tool would have shown the model the same text" } : { wrong };
  } catch {
    return { obstacle: "it does not fit the tool's output schema" };
  }
}

/**
 * @param {Result} result
 * @returns {{text: string, error: boolean}}
 */
function outcome(result) {
  return { text: result.content.map((block) => block.text ?? `[${block.type}]`).join("\n"), error: result.isError };
}

/**
 * DSH's shell tools call a command a success however it ended.
 * @param {Execution} exec
 * @param {Result} result
 * @returns {boolean}
 */
function failed(exec, result) {
  const { exitCode = 0 } = /** @type {{exitCode?: number | null}} */ (result.value ?? {});
  return result.isError || (["bash", "pwsh"].includes(exec.name) && exitCode !== 0);
}

/**
 * Shapes an instruction as DSH shapes its own errors.
 * @param {Instruction} instruction
 * @returns {Result}
 */
function failure({ next, action, message = "tool call aborted before dispatch" }) {
  const code = next === "cancelled" ? "ABORTED_BEFORE_DISPATCH" : action === "abort" && "ABORTED";
  return { isError: true, content: [{ type: "text", text: `Error: ${message}` }], error: { message, ...(code && { info: { name: "AbortError", code } }) } };
}
