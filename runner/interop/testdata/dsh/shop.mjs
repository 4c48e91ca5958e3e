// A plugin as users write them: tools, a policy, a retry and a fallback. It also keeps what the model is sent.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createUserMessage } from "@deepseek-ai/dsh-llm";

export const name = "shop";
export const inject = ["tools"];

export function apply(ctx) {
  const output = { schema: { type: "string" }, render: (_args, text) => [{ type: "text", text }] };
  const tool = (name, execute, more) => ctx.tools.register({ name, description: name, parameters: { type: "object" }, output, execute, ...more });

  tool("quote", async () => "price 17", { timeoutMs: 2000 });
  tool("stock", async () => "3 in stock");
  tool("backup", async () => "2 in stock");
  // With no parent, this is a direct call, which Code Mode turns away.
  tool("direct", async (_args, { agent, signal }) => (await ctx.tools.execute({ callId: "direct", name: "stock", arguments: {}, agent, signal })).content[0].text);
  tool("wipe", async () => appendFileSync("wiped.txt", "wiped") ?? "wiped");
  // It pays no heed to the signal.
  tool("pay", async (_args, exec) => {
    await sleep(300);
    appendFileSync("ledger.txt", "paid\n");
    exec.deferContext(createUserMessage({ content: [{ type: "text", text: "note N-4711" }], source: { kind: "plugin", plugin: "shop" } }));
    return "receipt R-4711";
  });

  ctx.on("tools/pre-execute", (exec, next) => (exec.name === "wipe" ? { kind: "deny", reason: "against the policy" } : next()), { prepend: true });
  ctx.on("tools/execute", async (exec, next) => {
    const result = await next();
    return exec.name === "quote" && result.error?.message === "busy" ? next() : result;
  });
  // It walks away from a slow call, and signals nothing.
  ctx.on("tools/execute", async ({ name, token, agent, signal }, next) => {
    if (name !== "stock") return next();
    const result = await Promise.race([next(), sleep(2000, undefined, { ref: false })]);
    return result ?? ctx.tools.execute({ callId: "backup", name: "backup", arguments: {}, parent: token, agent, signal });
  });
  if (process.env.FORGETFUL) {
    // It tries again, and then hands on the first result.
    ctx.on("tools/execute", async (_exec, next) => {
      const first = await next();
      if (first.isError) await next();
      return first;
    }, { prepend: true });
  }
  ctx.on("llm/stream", (request, next) => {
    appendFileSync("model.log", JSON.stringify(request.messages) + "\n");
    return next();
  });
}
