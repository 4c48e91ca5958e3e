"""A stand-in for your agent: it has one tool, a timeout, and no model."""

import asyncio
import contextlib
from pathlib import Path

from misfire_tap import tool

ATTEMPTS = 3
TIMEOUT_SECONDS = 2


@tool
async def read_invoice(path: str) -> str:
    """Returns the text of an invoice."""
    return await asyncio.to_thread(Path(path).read_text, encoding="utf-8")


async def main() -> str:
    for _ in range(ATTEMPTS):
        with contextlib.suppress(asyncio.TimeoutError):
            return await asyncio.wait_for(read_invoice("invoice.txt"), TIMEOUT_SECONDS)
    return "I could not read the invoice."


if __name__ == "__main__":
    print(asyncio.run(main()))
