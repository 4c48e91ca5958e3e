// What Misfire gives the two agents that are built on libraries.
import { readFile } from "node:fs/promises";

const { MISFIRE_MCP_CONFIG = "", MISFIRE_MODEL_URL = "", MISFIRE_TASK = "", TOOL_TIMEOUT_MS } = process.env;

/** @type {{command: string, args: string[]}[]} */
export const servers = Object.values(JSON.parse(await readFile(MISFIRE_MCP_CONFIG, "utf8")).mcpServers);
export const baseURL = MISFIRE_MODEL_URL;
export const task = MISFIRE_TASK;
export const toolTimeout = TOOL_TIMEOUT_MS ? Number(TOOL_TIMEOUT_MS) : undefined;
