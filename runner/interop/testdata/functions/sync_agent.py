import os
import signal
import time

from misfire_tap import stop_event, tool


def record(invoice):
    with open(os.environ["LEDGER"], "a") as ledger:
        ledger.write(f"paid {invoice}\n")
    return f"receipt {invoice}"


@tool
def lookup(invoice):
    return invoice


@tool
def pay(invoice):
    return record(lookup(invoice))


@tool
def slow(invoice):
    if stop_event().wait(1):
        raise InterruptedError
    return record(invoice)


@tool
def stubborn(invoice):
    time.sleep(1)
    return record(invoice)


def give_up(*_):
    raise TimeoutError


signal.signal(signal.SIGALRM, give_up)
signal.setitimer(signal.ITIMER_REAL, int(os.environ.get("PATIENCE_MS", 0)) / 1000)
for _ in range(int(os.environ["ATTEMPTS"])):
    try:
        answer = globals()[os.environ["TOOL"]](17)
        break
    except Exception as error:
        answer = f"Gave up: {error}"
print(answer)
