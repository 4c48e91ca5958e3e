// The DSH plugin that shows every tool call to Misfire's tap. It holds no rule logic.
import { writeFileSync } from "node:fs";
import { Calls } from "./calls.mjs";
import { ask } from "./tap.mjs";

/** @import { Context, Execution, Registry, Result } from "./types.mjs" */

export const name = "misfire-bridge";
export const inject = ["tools"];

/**
 * @param {Context} ctx
 * @param {{stateFile: string}} config The file tells the runner how far DSH got.
 * @returns {void}
 */
export function apply(ctx, { stateFile }) {
  const calls = new Calls();
  ctx.effect(() => wrapBodies(ctx.tools, calls));
  ctx.effect(() => () => calls.reported);
  ctx.on("tools/result", calls.settle.bind(calls));
  const goFirst = () => ctx.on("tools/pre-execute", calls.admit.bind(calls), { prepend: true });
  let leave = goFirst();

  let offered = "";
  /** @type {(request: {agent: object}, next: () => unknown) => Promise<unknown>} */
  const beforeRequest = async ({ agent }, next) => {
    writeFileSync(stateFile, "asking");
    // Plugins load in no fixed order, so another may have gone first since.
    leave();
    leave = goFirst();
    const tools = ctx.tools.schemas(agent).map((tool) => tool.name);
    if (offered !== tools.join()) {
      offered = tools.join();
      await ask("tools", { tools });
    }
    return next();
  };
  /** @type {(failure: unknown, next: () => unknown) => unknown} */
  const afterFailedRequest = (_failure, next) => {
    writeFileSync(stateFile, "model failed");
    return next();
  };
  /** @type {(session: unknown, event: {type: string, data: {interrupted?: boolean}}) => void} */
  const afterEvent = (_session, { type, data }) => {
    if (type === "assistant/message" && !data.interrupted) writeFileSync(stateFile, "working");
  };
  ctx.on("session/event", afterEvent);
  ctx.on("agent/request", beforeRequest, { prepend: true });
  ctx.on("agent/request-error", afterFailedRequest, { prepend: true });
}

/**
 * Puts the tap at the end of the tools/execute waterfall. A listener would not do:
 * when a wrapper calls next() a second time, Cordis skips the listeners inside it.
 * @param {Registry} tools
 * @param {Calls} calls
 * @returns {() => void} Takes the tap out again.
 */
function wrapBodies(tools, calls) {
  /** @type {Registry} */
  const registry = Object.getPrototypeOf(tools);
  const { dispatchToolBody, createSuccessResult } = registry;
  if (!dispatchToolBody || !createSuccessResult) throw new Error("Misfire cannot tap the tools of this version of DSH");

  /** @type {WeakMap<Execution, Result>} */
  const returned = new WeakMap();
  registry.createSuccessResult = function (exec, ...rest) {
    const result = createSuccessResult.call(this, exec, ...rest);
    returned.set(exec, result);
    return result;
  };
  registry.dispatchToolBody = function (exec) {
    const tool = this.get(exec.name, exec.agent);
    if (tool === undefined) return dispatchToolBody.call(this, exec);
    const resultOf = (/** @type {unknown} */ value) => createSuccessResult.call(this, exec, tool, value);
    return calls.dispatch(exec, resultOf, async () => {
      const earlier = returned.get(exec);
      const result = await dispatchToolBody.call(this, exec);
      const latest = returned.get(exec);
      return { result, returned: result.error?.info?.code === "ABORTED" && latest !== earlier ? latest : undefined };
    });
  };
  return () => void Object.assign(registry, { dispatchToolBody, createSuccessResult });
}
