import asyncio
import contextlib
import os

from misfire_tap import tool


def record(invoice):
    with open(os.environ["LEDGER"], "a") as ledger:
        ledger.write(f"paid {invoice}\n")
    return f"receipt {invoice}"


@tool
async def lookup(invoice):
    return invoice


@tool
async def pay(invoice):
    return record(await lookup(invoice))


@tool
async def slow(invoice):
    await asyncio.sleep(1)
    return record(invoice)


@tool
async def stubborn(invoice):
    work = asyncio.get_running_loop().run_in_executor(None, os.system, "sleep 1")
    while not work.done():
        with contextlib.suppress(asyncio.CancelledError):
            await asyncio.shield(work)
    return record(invoice)


async def main():
    patience = int(os.environ.get("PATIENCE_MS", 0)) / 1000 or None
    for _ in range(int(os.environ["ATTEMPTS"])):
        try:
            return await asyncio.wait_for(globals()[os.environ["TOOL"]](invoice=17), patience)
        except Exception as error:
            answer = f"Gave up: {error}"
    return answer


print(asyncio.run(main()))
