// A plugin in the user's profile, whose answer comes from its row's config.
export const inject = ["tools"];

export function apply(ctx, config) {
  ctx.tools.register({
    name: "quote",
    description: "Quote a price",
    parameters: { type: "object" },
    output: { schema: { type: "string" }, render: (_args, text) => [{ type: "text", text }] },
    execute: async () => `price ${config.price}`,
  });
}
