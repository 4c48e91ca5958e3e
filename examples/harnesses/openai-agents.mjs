// The tool loop of `@openai/agents` on the Responses API, with no error handling of its own.
import { Agent, MCPServerStdio, OpenAIProvider, Runner } from "@openai/agents";

import { baseURL, servers, task, toolTimeout } from "./setting.mjs";

const mcpServers = servers.map((server) => new MCPServerStdio({ ...server, timeout: toolTimeout }));
await Promise.all(mcpServers.map((server) => server.connect()));
try {
  const runner = new Runner({ modelProvider: new OpenAIProvider({ baseURL, apiKey: "unused" }), tracingDisabled: true });
  const { finalOutput } = await runner.run(new Agent({ name: "clerk", model: "scripted", mcpServers }), task);
  console.log(finalOutput);
} finally {
  await Promise.all(mcpServers.map((server) => server.close()));
}
