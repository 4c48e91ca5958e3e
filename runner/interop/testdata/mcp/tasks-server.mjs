// A stdio server of the official SDK whose one tool answers with a task, as from 2026-07-28.
import { McpServer } from "@modelcontextprotocol/server";
import { InMemoryTaskStore, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";

const store = new InMemoryTaskStore();

serveStdio(() => {
  const tasks = new TasksExtension(store, { defaultPollIntervalMs: 10 });
  const server = new McpServer({ name: "tasks", version: "1" }, { extensions: [tasks] });
  server.registerTool("read", { outputSchema: z.object({ word: z.string() }) }, async (context) => {
    const task = await tasks.create(context);
    const result = { content: [{ type: "text", text: "Veracity" }], structuredContent: { word: "Veracity" } };
    setTimeout(() => store.handle(task.taskId).complete(result), 25);
    return task;
  });
  return server;
});
