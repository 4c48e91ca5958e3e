import { writeFileSync } from "node:fs";

export const name = "providers";
export const inject = ["llm"];

export function apply(ctx) {
  ctx.on("agent/created", () => writeFileSync("providers.txt", ctx.llm.listProviders().map(({ id }) => id).join()));
}
