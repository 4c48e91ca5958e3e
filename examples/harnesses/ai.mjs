// The tool loop of the `ai` SDK, with no error handling of its own.
import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount } from "ai";

import { baseURL, servers, task, toolTimeout } from "./setting.mjs";

const clients = await Promise.all(servers.map((server) => createMCPClient({ transport: new StdioTransport(server) })));
try {
  const { text } = await generateText({
    model: createOpenAICompatible({ name: "misfire", baseURL })("scripted"),
    prompt: task,
    tools: Object.assign({}, ...(await Promise.all(clients.map((client) => client.tools())))),
    stopWhen: isStepCount(10),
    timeout: { toolMs: toolTimeout },
  });
  console.log(text);
} finally {
  await Promise.all(clients.map((client) => client.close()));
}
