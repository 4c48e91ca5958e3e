import asyncio
import contextlib
import contextvars
import dataclasses
import inspect
import os
import sqlite3
import subprocess
import sys
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from types import SimpleNamespace

from misfire_tap import TapError, ToolFault, tool

if sys.argv[1:] == ["unfinished"]:
    with contextlib.suppress(TapError):
        tool(lambda: (n for n in [1]), name="lazy")()
    sys.exit()

if sys.argv[1:] == ["walks-away"]:
    loop = asyncio.new_event_loop()
    calls = [loop.create_task(tool(asyncio.sleep, name=name)(0)) for name in ("hung", "dropped")]
    print(len(loop.run_until_complete(asyncio.wait(calls, timeout=2))[0]), "answers")
    sys.exit()

if sys.argv[1:] == ["large"]:
    try:
        tool(lambda: None, name="first")()
    except ToolFault:
        for large in (b"\xc8" * (40 << 20), ["x" * (70 << 20)]):
            assert tool(lambda value: value, name="large", omit="value")(large) is large
    print("whole")
    sys.exit()

outside = "from misfire_tap import tool; assert tool(len) is len and tool(name='n')(len) is len"
subprocess.run([sys.executable, "-c", outside], env={}, cwd=os.path.dirname(__file__), check=True)


class Lab:
    @tool(server="lab", omit=["context"])
    def odd(self, a: int, context=None, **rest) -> object:
        """Takes anything."""
        return rest["b"]


assert (Lab.odd.__name__, Lab.odd.__doc__) == ("odd", "Takes anything.")
assert str(inspect.signature(Lab().odd)) == "(a: int, context=None, **rest) -> object"
b = [float("nan")]
b += [b, object()]
assert Lab().odd(1, "context", b=b) is b
assert Lab().odd(b=b, a=1) is b

tool(lambda ctx, *args: None, name="framed")(type("RunContextWrapper", (), {})(), 1)

try:
    tool(lambda: (yield))
    sys.exit("a generator was accepted")
except TypeError as error:
    assert "generator" in str(error)


@tool
def secret(fails):
    if fails:
        raise ValueError("secret".upper())
    return "secret".upper()


actions = []
for fails in (False, True):
    try:
        print(secret(fails))
    except ToolFault as fault:
        assert fault.__context__ is None
        actions.append(fault.action)
        frames = traceback.walk_tb(fault.__traceback__.tb_next)
        print(*traceback.StackSummary.extract(frames, capture_locals=True).format())
    except ValueError as error:
        print(error)
print(*actions)

try:
    tool(lambda: time.sleep(1), name="spin")()
except ToolFault as fault:
    print("spin:", fault.action)


@dataclasses.dataclass(frozen=True)
class Bill:
    total: Decimal
    lines: tuple


print("opaque:", *tool(lambda: {42}, name="typed")())
real = Bill(Decimal(42), ({7: 42.0},))
bill = tool(lambda: real, name="typed")()
assert (type(bill), type(bill.total), type(bill.lines), real.lines) == (Bill, Decimal, tuple, ({7: 42},))
print("typed:", bill.total, int(bill.lines[0][7]))


@dataclasses.dataclass
class User:
    friends: list


graph = tool(lambda value: value, name="graph")
for kind, size in ((User, 12), (SimpleNamespace, 12), (User, 300)):
    team = [kind(friends=[]) for _ in range(size)]
    for user in team:
        user.friends += team
    assert graph(team[0]) is team[0]
doubled = [1]
for level in range(60):
    doubled = [doubled, doubled]
    if level in (0, 59):
        assert graph(doubled) is doubled

inner = tool(lambda n: n, name="inner")
with ThreadPoolExecutor(20) as pool:
    assert list(pool.map(tool(lambda n: inner(n), name="crowd"), range(20))) == list(range(20))


@tool
async def crowd(n):
    return await asyncio.to_thread(inner, n)


@tool
async def given_up(started):
    started.set()
    await asyncio.sleep(60)


last_task = contextvars.ContextVar("last_task")


@tool
async def quick(value):
    last_task.set(asyncio.current_task())
    return value


async def main():
    assert await quick(b) is b
    assert last_task.get() is asyncio.current_task()
    assert tool(lambda: b, name="quick")() is b
    database = sqlite3.connect(":memory:")
    tool(lambda: database.execute("select 1"), name="quick")()
    assert inspect.iscoroutinefunction(crowd)
    assert await asyncio.gather(*map(crowd, range(20))) == list(range(20))
    started = asyncio.Event()
    task = asyncio.create_task(given_up(started))
    await started.wait()
    task.cancel()
    await asyncio.wait([task])
    assert task.cancelled()

    # An abort cancels the tool, and nothing that its caller does afterwards.
    with contextlib.suppress(ToolFault):
        await tool(asyncio.sleep, name="spin")(1)
    await asyncio.sleep(0.01)


asyncio.run(main())
