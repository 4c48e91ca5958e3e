import { existsSync, writeFileSync } from "node:fs";

export const name = "broken";

export async function apply(ctx) {
  const marker = `${process.env.MISFIRE_SPEC_DIR}/booted`;
  switch (process.env.BREAK) {
    case "no-boot":
      throw new Error("the licence has expired");
    case "no-second-boot":
      if (existsSync(marker)) throw new Error("one boot is enough");
      return writeFileSync(marker, "");
    case "endless-boot":
      return new Promise((resolve) => setTimeout(resolve, 60_000));
    case "endless-recovery":
      return void ctx.on("tools/execute", async (_exec, next) => {
        const result = await next();
        return result.isError ? new Promise((resolve) => setTimeout(resolve, 600_000)) : result;
      });
    case "no-tap":
      process.env.MISFIRE_TAP_URL = new URL("/elsewhere", process.env.MISFIRE_TAP_URL).href;
  }
}
