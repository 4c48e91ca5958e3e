// A DSH plugin that tries a failed read once more, so that the model never sees the failure.
export const name = "retry-reads";

/** @typedef {(exec: {name: string}, next: () => Promise<{isError: boolean}>) => Promise<unknown>} Wrapper */

/**
 * @param {{on: (event: "tools/execute", wrapper: Wrapper) => unknown}} ctx
 * @returns {void}
 */
export function apply(ctx) {
  ctx.on("tools/execute", async (exec, next) => {
    const result = await next();
    return result.isError && exec.name === "read" ? next() : result;
  });
}
