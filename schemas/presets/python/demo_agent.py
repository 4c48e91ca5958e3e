"""A stand-in for your agent: it has one tool, and no model."""

from pathlib import Path

from misfire_tap import tool

ATTEMPTS = 3


@tool
def read_invoice(path: str) -> str:
    """Returns the text of an invoice."""
    return Path(path).read_text(encoding="utf-8")


def main() -> str:
    for _ in range(ATTEMPTS):
        try:
            return read_invoice("invoice.txt")
        except Exception as error:
            print(f"read_invoice failed: {error}")
    return "I could not read the invoice."


if __name__ == "__main__":
    print(main())
