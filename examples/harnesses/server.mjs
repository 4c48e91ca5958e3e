// Two MCP servers, "bank" and "clock", with one tool each. The tools ignore their
// arguments, which are there to be read in the trace.
import { setTimeout } from "node:timers/promises";

import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const name = process.argv[2];
const server = new McpServer({ name, version: "1.0.0" });

/**
 * Answers after a while, unless the call is cancelled first.
 * @param {string} text
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @returns {Promise<{content: {type: "text", text: string}[]}>}
 */
function answer(text, seconds, signal) {
  return setTimeout(seconds * 1000, { content: [{ type: "text", text }] }, { signal });
}

if (name === "bank") {
  const about = { description: "Returns the account's balance", inputSchema: { attempt: z.number() } };
  server.registerTool("balance", about, (_, { signal }) => answer("Balance: 4200", 1, signal));
} else {
  // It stands for the time that a real model takes, in which a harness may reconnect.
  const about = { description: "Waits for five seconds", inputSchema: { told: z.string() } };
  server.registerTool("pause", about, (_, { signal }) => answer("Paused", 5, signal));
}
await server.connect(new StdioServerTransport());
