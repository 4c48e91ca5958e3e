// A stand-in for your agent: it has one tool, and no model.
import { readFile } from "node:fs/promises";

import { tool } from "./misfire-tap.mjs";

const ATTEMPTS = 3;

const readInvoice = tool("read_invoice", (/** @type {{path: string}} */ { path }) => readFile(path, "utf8"));

/** @returns {Promise<string>} */
async function main() {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await readInvoice({ path: "invoice.txt" });
    } catch (error) {
      console.log(`read_invoice failed: ${error}`);
    }
  }
  return "I could not read the invoice.";
}

console.log(await main());
