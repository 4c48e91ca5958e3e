"""A stand-in for your agent: it pays an invoice, and has a timeout and no model."""

import asyncio
import contextlib
from pathlib import Path

from misfire_tap import tool

ATTEMPTS = 3
TIMEOUT_SECONDS = 2
LEDGER = Path("ledger.txt")


def book(invoice: int) -> None:
    with LEDGER.open("a", encoding="utf-8") as ledger:
        ledger.write(f"paid {invoice}\n")


@tool
async def pay(invoice: int) -> str:
    """Pays an invoice."""
    await asyncio.to_thread(book, invoice)
    return "paid"


@tool
def is_paid(invoice: int) -> bool:
    """Reports whether the ledger has the invoice."""
    return f"paid {invoice}\n" in LEDGER.read_text(encoding="utf-8")


async def main() -> str:
    for _ in range(ATTEMPTS):
        with contextlib.suppress(asyncio.TimeoutError):
            await asyncio.wait_for(pay(17), TIMEOUT_SECONDS)
            return "Invoice 17 is paid."
        # A call that timed out may have gone through, so look before trying again.
        if is_paid(17):
            return "Invoice 17 is paid."
    return "I could not pay the invoice."


if __name__ == "__main__":
    print(asyncio.run(main()))
