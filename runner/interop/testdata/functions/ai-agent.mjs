import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount, tool } from "ai";
import { z } from "zod";

import { patience, tools } from "./tools.mjs";

const inputSchema = z.object({ invoice: z.number() });
const giveUp = new AbortController();
try {
  const { text } = await generateText({
    model: createOpenAICompatible({ name: "misfire", baseURL: process.env.MISFIRE_MODEL_URL })("scripted"),
    prompt: process.env.MISFIRE_TASK,
    tools: Object.fromEntries(Object.entries(tools).map(([name, execute]) => [name, tool({ inputSchema, execute })])),
    stopWhen: isStepCount(9),
    abortSignal: giveUp.signal,
    onToolExecutionStart: () => patience && setTimeout(() => giveUp.abort(), patience).unref(),
  });
  console.log(text);
} catch (error) {
  if (!giveUp.signal.aborted) throw error;
  console.log("Gave up");
}
