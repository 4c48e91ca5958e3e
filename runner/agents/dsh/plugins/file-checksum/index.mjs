// The file_checksum tool for DSH. It reads through ctx.fs only, so the profile's filesystem decides what it can reach.
import { createHash } from "node:crypto";

/** @typedef {{maxBytes?: number}} Config */
/** @typedef {{file_path: string, algorithm: string, expected: string}} Arguments */
/** @typedef {{path: string, algorithm: string, digest: string, bytes: number, verification?: string}} Checksum */
/** @typedef {{signal: AbortSignal, agent?: {session: {header: {cwd?: string}}}}} Execution */

/**
 * The parts of DSH that the tool uses.
 * @typedef {object} Context
 * @property {{register: (tool: object) => unknown}} tools
 * @property {(event: string, ...details: unknown[]) => void} emit
 * @property {object} fs
 * @property {(path: string, options: {cwd?: string, signal: AbortSignal}) => Promise<object>} fs.resolve
 * @property {(target: object, signal: AbortSignal) => Promise<{type: string, size?: number, version: unknown} | undefined>} fs.stat
 * @property {(target: object, signal: AbortSignal, maxBytes: number) => Promise<Uint8Array>} fs.readBytes
 */

export const name = "misfire-file-checksum";
export const inject = ["tools", "fs"];

const defaultMaxBytes = 64 << 20;
// ctx.fs holds a whole file in memory.
const highestMaxBytes = 256 << 20;
const hexDigits = new Map([["sha256", 64], ["sha512", 128]]);
const algorithms = [...hexDigits.keys()];

const parameters = {
  type: "object",
  properties: {
    file_path: { type: "string", description: "Relative to the working directory, or absolute." },
    algorithm: { type: "string", enum: algorithms, description: "The default is sha256." },
    expected: { type: "string", description: "A digest to compare with: hex, in either case." },
  },
  required: ["file_path"],
  additionalProperties: false,
};

const schema = {
  type: "object",
  properties: {
    path: { type: "string", description: "The path as it was given." },
    algorithm: { type: "string", enum: algorithms },
    digest: { type: "string", description: "Lower-case hex." },
    bytes: { type: "integer" },
    verification: { type: "string", enum: ["match", "mismatch"], description: "Present when a digest was expected." },
  },
  required: ["path", "algorithm", "digest", "bytes"],
  additionalProperties: false,
};

/**
 * @param {Context} ctx
 * @param {Config} [config]
 * @returns {void}
 */
export function apply(ctx, config) {
  ctx.tools.register(checksumTool(ctx, config));
}

/**
 * The tool claims no concurrency, so DSH runs no write beside it.
 * @param {Context} ctx
 * @param {Config} [config]
 * @returns {{name: string} & Record<string, unknown>}
 */
export function checksumTool(ctx, config) {
  const { maxBytes = defaultMaxBytes, ...unknown } = config ?? {};
  for (const key of Object.keys(unknown)) throw new Error(`file_checksum: unknown setting ${key}; there is only maxBytes`);
  if (!Number.isInteger(maxBytes) || maxBytes < 1 || maxBytes > highestMaxBytes) {
    throw new Error(`file_checksum: maxBytes must be a whole number from 1 to ${highestMaxBytes}`);
  }
  return {
    name: "file_checksum",
    description: "Compute the digest of a file and, if asked, compare it with an expected one. Returns none of the file's content.",
    parameters,
    output: { schema, render: (/** @type {unknown} */ _args, /** @type {Checksum} */ value) => [{ type: "text", text: JSON.stringify(value) }] },
    execute: (/** @type {unknown} */ args, /** @type {Execution} */ exec) => checksum(ctx, parse(args), exec, maxBytes),
  };
}

/**
 * @param {unknown} args
 * @returns {Arguments}
 */
function parse(args) {
  for (const [key, value] of Object.entries(args ?? {})) {
    if (!Object.hasOwn(parameters.properties, key)) throw new Error(`unknown argument ${JSON.stringify(key)}`);
    if (typeof value !== "string") throw new Error(`${key} must be a string`);
  }
  const { file_path, algorithm = "sha256", expected = "" } = /** @type {Partial<Arguments>} */ (args ?? {});
  if (!file_path) throw new Error("file_path is required");
  const digits = hexDigits.get(algorithm);
  if (digits === undefined) throw new Error(`unknown algorithm ${JSON.stringify(algorithm)}: use ${algorithms.join(" or ")}`);
  if (expected !== "" && !(expected.length === digits && /^[0-9a-f]+$/i.test(expected))) {
    throw new Error(`the expected digest must be ${digits} hex digits for ${algorithm}`);
  }
  return { file_path, algorithm, expected };
}

/**
 * @param {Context} ctx
 * @param {Arguments} args
 * @param {Execution} exec
 * @param {number} maxBytes
 * @returns {Promise<Checksum>}
 */
async function checksum(ctx, { file_path: path, algorithm, expected }, exec, maxBytes) {
  const { signal } = exec;
  const target = await ctx.fs.resolve(path, { cwd: exec.agent?.session.header.cwd, signal });
  const info = await ctx.fs.stat(target, signal);
  if (info === undefined) {
    ctx.emit("fs/observed", target, { kind: "absent" }, exec);
    throw new Error(`checksum ${path}: no such file or directory`);
  }
  if (info.type !== "file") throw new Error(`checksum ${path}: not a regular file`);
  if ((info.size ?? 0) > maxBytes) throw new Error(`checksum ${path}: larger than the limit of ${maxBytes} bytes`);

  const content = await ctx.fs.readBytes(target, signal, maxBytes);
  ctx.emit("fs/observed", target, { kind: "present", version: info.version }, exec);
  const digest = createHash(algorithm).update(content).digest("hex");
  return { path, algorithm, digest, bytes: content.length, ...(expected && { verification: expected.toLowerCase() === digest ? "match" : "mismatch" }) };
}
