// Drives an official TypeScript client, "v1" or "v2", with one command a line.
import { createInterface } from "node:readline";

const answers = {
  "sampling/createMessage": { role: "assistant", model: "scripted", content: { type: "text", text: "sampled" } },
  "elicitation/create": { action: "accept", content: { name: "elicited" } },
  "roots/list": { roots: [{ uri: "file:///books" }] },
};
const info = { name: "typescript", version: "1" };
const capabilities = { sampling: {}, elicitation: {}, roots: {} };

function transportFor(sdk, { type, url, command, args }) {
  if (!type) return new sdk.StdioClientTransport({ command, args, env: process.env });
  return new (type === "sse" ? sdk.SSEClientTransport : sdk.StreamableHTTPClientTransport)(new URL(url));
}

async function load(...modules) {
  return Object.assign({}, ...(await Promise.all(modules.map((name) => import(`@modelcontextprotocol/${name}`)))));
}

async function v1(entry, revision) {
  const sdk = await load("sdk/client/index.js", "sdk/client/stdio.js", "sdk/client/sse.js", "sdk/client/streamableHttp.js", "sdk/types.js");
  const client = new sdk.Client(info, { capabilities });
  for (const schema of [sdk.CreateMessageRequestSchema, sdk.ElicitRequestSchema, sdk.ListRootsRequestSchema]) {
    client.setRequestHandler(schema, ({ method }) => answers[method]);
  }
  // It has no option for the revision that it offers, and no getter for the one that it gets.
  let negotiated;
  const request = client.request.bind(client);
  client.request = async (message, ...rest) => {
    if (message.method !== "initialize") return request(message, ...rest);
    const result = await request({ ...message, params: { ...message.params, protocolVersion: revision } }, ...rest);
    negotiated = result.protocolVersion;
    return result;
  };
  await client.connect(transportFor(sdk, entry));
  async function call({ asTask, ...params }, options) {
    if (!asTask) return client.callTool(params, undefined, options);
    for await (const message of client.experimental.tasks.callToolStream(params, undefined, { ...options, task: {} })) {
      if (message.type === "error") throw message.error;
      if (message.type === "result") return message.result;
    }
  }
  return { client, negotiated, call };
}

async function v2(entry, revision) {
  const sdk = await load("client", "client/stdio", "client/ext/tasks");
  const offer = revision >= "2026" ? { versionNegotiation: { mode: { pin: revision } } } : { supportedProtocolVersions: [revision] };
  const tasks = new sdk.TasksClientExtension();
  const client = new sdk.Client(info, { capabilities, extensions: revision >= "2026" ? [tasks] : [], ...offer });
  for (const [method, answer] of Object.entries(answers)) client.setRequestHandler(method, () => answer);
  await client.connect(transportFor(sdk, entry));
  async function call({ asTask, ...params }, options) {
    if (!asTask) return client.callTool(params, options);
    const outcome = await tasks.callTool(params, options);
    return (outcome.kind === "task" ? await tasks.waitFor(outcome.task.taskId, options) : outcome).result;
  }
  return { client, negotiated: client.getNegotiatedProtocolVersion(), call };
}

const sessions = new Map();
const say = (message) => process.stdout.write(JSON.stringify(message) + "\n");

const commands = {
  async connect({ session, entry, revision }) {
    const opened = await { v1, v2 }[process.argv[2]](entry, revision);
    sessions.set(session, opened);
    await opened.client.listTools();
    return opened.negotiated;
  },
  call({ session, tool, progress }) {
    const opened = sessions.get(session);
    opened.caller = new AbortController();
    const onprogress = progress ? () => say({ session, progressed: true }) : undefined;
    return opened.call(tool, { signal: opened.caller.signal, onprogress });
  },
  close: ({ session }) => sessions.get(session).client.close(),
};

createInterface({ input: process.stdin })
  .on("close", () => process.exit())
  .on("line", async (line) => {
    const command = JSON.parse(line);
    const { session } = command;
    if (command.do === "cancel") return sessions.get(session).caller.abort("the caller gave up");
    try {
      say({ session, result: await commands[command.do](command) });
    } catch (error) {
      const text = `${error.message} ${error.code ?? ""} ${error.status ?? ""}`;
      say({ session, error: text, cancelled: text.includes("the caller gave up") });
    }
  });
