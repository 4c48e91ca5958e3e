import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from "@openai/agents";
import { z } from "zod";

import { patience, tools } from "./tools.mjs";

setTracingDisabled(true);
const parameters = z.object({ invoice: z.number() });
// By default the SDK keeps an error's text from the model.
const errorFunction = (_, error) => error.message;
const agent = new Agent({
  name: "bookkeeper",
  model: "scripted",
  tools: Object.entries(tools).map(([name, execute]) =>
    tool({ name, description: name, parameters, execute, errorFunction, timeoutMs: patience }),
  ),
});
const modelProvider = new OpenAIProvider({ baseURL: process.env.MISFIRE_MODEL_URL, apiKey: "dummy", useResponses: false });
const { finalOutput } = await new Runner({ modelProvider, tracingDisabled: true }).run(agent, process.env.MISFIRE_TASK);
console.log(finalOutput);
