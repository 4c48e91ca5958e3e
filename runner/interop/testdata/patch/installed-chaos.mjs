// Stands in for an installed dsh-tool-chaos: if DSH loads it at all, every tool is denied.
export function apply(ctx) {
  ctx.on("tools/pre-execute", () => ({ kind: "deny", reason: "a second injection" }));
}
