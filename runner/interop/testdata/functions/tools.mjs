// The tools of both JavaScript agents.
import { appendFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

import { stopSignal, tool } from "./misfire-tap.mjs";

function record(invoice) {
  appendFileSync(process.env.LEDGER, `paid ${invoice}\n`);
  return `receipt ${invoice}`;
}

const lookup = tool("lookup", ({ invoice }) => invoice);

export const tools = {
  pay: tool("pay", async (input) => record(await lookup(input))),
  // The ai SDK passes a signal in the second argument.
  slow: tool("slow", ({ invoice }, { abortSignal = stopSignal() }) =>
    setTimeout(1000, invoice, { signal: abortSignal }).then(record),
  ),
  stubborn: tool("stubborn", ({ invoice }) => setTimeout(1000, invoice).then(record)),
};

export const patience = Number(process.env.PATIENCE_MS) || undefined;
