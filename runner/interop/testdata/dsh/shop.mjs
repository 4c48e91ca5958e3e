// A plugin as users write them: tools, a retry and a policy. It also keeps what the model is sent.
import { appendFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createUserMessage } from "@deepseek-ai/dsh-llm";

export const name = "shop";
export const inject = ["tools"];

export function apply(ctx) {
  const output = { schema: { type: "string" }, render: (_args, text) => [{ type: "text", text }] };
  const tool = (name, execute, more) => ctx.tools.register({ name, description: name, parameters: { type: "object" }, output, execute, ...more });

  tool("quote", async () => "price 17", { timeoutMs: 2000 });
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
  ctx.on("llm/stream", (request, next) => {
    appendFileSync("model.log", JSON.stringify(request.messages) + "\n");
    return next();
  });
}
