// Gives a run file_checksum, unless its profile or patches bring a tool of that name.
import { checksumTool } from "./file-checksum/index.mjs";

/** @import { Config, Context } from "./file-checksum/index.mjs" */

export { inject } from "./file-checksum/index.mjs";
export const name = "misfire-default-checksum";

/**
 * @param {Context & {on: (event: string, listener: () => void) => unknown, tools: {get: (name: string) => unknown}}} ctx
 * @param {Config} [config]
 * @returns {void}
 */
export function apply(ctx, config) {
  const tool = checksumTool(ctx, config);
  // Only by then have the other plugins registered their tools.
  ctx.on("agent/created", () => {
    if (ctx.tools.get(tool.name) === undefined) ctx.tools.register(tool);
  });
}
