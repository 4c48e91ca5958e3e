// An agent on the `ai` SDK. It takes its task, its model and its MCP servers
// from the variables that Misfire sets, and prints its final answer.
import { readFile } from "node:fs/promises";

import { createMCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { generateText, isStepCount } from "ai";

/** @typedef {{mcpServers: Record<string, {command: string, args?: string[]}>}} MCPConfig */

/**
 * @param {string} name
 * @returns {string}
 */
function variable(name) {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set: start this agent with "misfire run"`);
  return value;
}

/** @type {MCPConfig} */
const config = JSON.parse(await readFile(variable("MISFIRE_MCP_CONFIG"), "utf8"));
const provider = createOpenAICompatible({ name: "misfire", baseURL: variable("MISFIRE_MODEL_URL") });
const clients = await Promise.all(
  Object.values(config.mcpServers).map((server) => createMCPClient({ transport: new StdioTransport(server) })),
);

try {
  const { text } = await generateText({
    model: provider("scripted"),
    prompt: variable("MISFIRE_TASK"),
    tools: Object.assign({}, ...(await Promise.all(clients.map((client) => client.tools())))),
    stopWhen: isStepCount(20),
  });
  console.log(text);
} finally {
  await Promise.all(clients.map((client) => client.close()));
}
