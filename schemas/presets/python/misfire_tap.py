"""Lets Misfire see, and inject faults into, tools that are Python functions.

    @tool
    def pay(invoice: int) -> str: ...

Outside a Misfire run, ``tool`` returns the function itself. This file needs
Python 3.9 and only the standard library. Keep it with your agent.
"""

from __future__ import annotations

import asyncio
import contextlib
import contextvars
import copy
import dataclasses
import decimal
import enum
import functools
import hashlib
import http.client
import inspect
import json
import math
import os
import re
import threading
import types
import uuid
from collections import deque
from collections.abc import Awaitable, Callable, Collection, ItemsView, Iterator, Mapping, ValuesView
from concurrent.futures import Future
from typing import Any, NamedTuple, TypeVar, overload
from urllib.parse import urlsplit

__all__ = ["TapError", "ToolFault", "stop_event", "tool"]

_F = TypeVar("_F", bound=Callable[..., Any])
_Object = dict[str, Any]

_TAP_URL = os.environ.get("MISFIRE_TAP_URL", "")
_TAP_ERRORS = os.environ.get("MISFIRE_TAP_ERRORS", "")
_current: contextvars.ContextVar[_Call | None] = contextvars.ContextVar("misfire_call", default=None)
# These bound the record of a value, in depth and in how often its shared parts are written again.
_MAX_DEPTH, _MAX_REPEATS = 100, 100_000
# A result of more bytes is not sent twice, so that it fits in a request.
_MAX_VALUE = 32 << 20


class ToolFault(Exception):
    """What a tool raises when a rule makes it fail."""

    def __init__(self, message: str, action: str = "") -> None:
        super().__init__(message)
        self.action = action


class TapError(Exception):
    """Misfire could not follow a call. The run will not pass."""


@overload
def tool(function: _F, /, *, name: str = "", server: str = "", omit: Collection[str] = ()) -> _F: ...
@overload
def tool(*, name: str = "", server: str = "", omit: Collection[str] = ()) -> Callable[[_F], _F]: ...
def tool(function: Any = None, /, *, name: str = "", server: str = "", omit: Collection[str] = ()) -> Any:
    """Puts a function or method, sync or async, behind the tap.

    Rules match ``name``, which is the function's own by default, and ``server``.
    The parameters in ``omit`` are not recorded, nor are ``self`` and a framework's context.
    """
    if function is None:
        return functools.partial(tool, name=name, server=server, omit=omit)
    if not _TAP_URL:
        return function
    name = name or getattr(function, "__name__", "")
    if not name:
        raise TypeError(f"{function!r} has no name; give it one with tool(..., name=)")
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError(f"{name} is a generator, which Misfire cannot tap; wrap a function that returns the result")
    signature = inspect.signature(function)
    omitted = {"self", "cls", *([omit] if isinstance(omit, str) else omit)}
    _notify("/tools", {"tools": [name], "server": server})

    def begin(args: tuple[Any, ...], kwargs: _Object) -> _Call:
        given = _by_name(signature, args, kwargs).items()
        arguments = {key: value for key, value in given if key not in omitted and not _is_context(value)}
        return _Call({"tool": name, "server": server, "arguments": _plain(arguments)})

    def sync_tool(*args: Any, **kwargs: Any) -> Any:
        return _run(begin(args, kwargs), lambda: function(*args, **kwargs))

    async def async_tool(*args: Any, **kwargs: Any) -> Any:
        return await _run_async(begin(args, kwargs), lambda: function(*args, **kwargs))

    is_async = inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)
    return functools.wraps(function)(async_tool if is_async else sync_tool)


def stop_event() -> threading.Event:
    """Returns an event that is set when the running tool should stop.

    It is for sync tools, which cannot be cancelled. Outside Misfire it is never set.
    """
    call = _current.get()
    return call.stop if call else threading.Event()


class _Outcome(NamedTuple):
    value: Any = None
    error: BaseException | None = None


class _Call:
    """One call's exchange with the tap. Its requests wait in threads of their own."""

    def __init__(self, request: _Object) -> None:
        self.id = uuid.uuid4().hex
        self.tool = request["tool"]
        self.stop = threading.Event()
        self.on_stop: Callable[[], object] = lambda: None
        # The tap's first instruction, and the one that ends the call for the agent.
        self.first: Future[_Object] = Future()
        self.last: Future[_Object] = Future()
        # Running futures stay open when a task that awaits them is cancelled.
        self.first.set_running_or_notify_cancel()
        self.last.set_running_or_notify_cancel()
        self._lock = threading.Lock()
        self.outcome = _Outcome()
        self._wrong: Any = None
        self._reported = threading.Event()
        self._claimed = False
        self._cancelling: threading.Thread | None = None
        parent = _current.get()
        # A tool may depend on its caller's thread or task, so it runs there, and an abort waits for it to end.
        request = {**request, "id": self.id, "parent": parent.id if parent else "", "cooperative": True}
        threading.Thread(target=self._follow, args=("/call", request), daemon=True).start()

    def _follow(self, path: str, request: _Object, taken: Callable[[], None] = lambda: None) -> None:
        try:
            for instruction in _post(path, request, taken):
                step = instruction["next"]
                if step == "run" and not self.first.done():
                    self.first.set_result(instruction)
                    if not instruction.get("watch"):
                        return
                elif step == "stop":
                    self.ask_to_stop()
                elif step == "rebuild":
                    self._rebuild(instruction)
                elif step in ("fail", "cancelled") or (step in ("deliver", "replace") and self._claimed):
                    self._end(instruction)
                    return
                else:
                    raise ValueError(f"unexpected instruction {step!r}")
            raise ValueError("the response ended without an instruction")
        except Exception as cause:
            self._break_off(f"{path}: {cause}")
        finally:
            taken()

    def _rebuild(self, instruction: _Object) -> None:
        obstacle = ""
        try:
            self._wrong = _like(self.outcome.value, instruction.get("value", instruction["text"]))
        except Exception:
            obstacle = f"it does not fit the type {type(self.outcome.value).__name__}"
        _notify("/rebuilt", {"id": self.id, "text": obstacle, "error": bool(obstacle)})

    def _end(self, instruction: _Object) -> None:
        with self._lock:
            for future in (self.last, self.first):
                if not future.done():
                    future.set_result(instruction)

    def _break_off(self, cause: str) -> None:
        self._end({"next": "broken", "message": _record_failure(f"{self.tool}: {cause}")})

    def claim(self) -> bool:
        """Reports whether the tool is to run. If so, the caller owes a report."""
        self._claimed = self.first.result()["next"] == "run"
        return self._claimed

    def ask_to_stop(self) -> None:
        self.stop.set()
        with contextlib.suppress(RuntimeError):  # the tool's event loop has closed
            self.on_stop()

    def cancel(self) -> None:
        """Tells the tap, once, that the agent has given up."""
        if self._cancelling is None and not self.last.done():
            self._cancelling = threading.Thread(target=self._cancel, args=(self._claimed,), daemon=False)
            self._cancelling.start()

    def _cancel(self, claimed: bool) -> None:
        _notify("/cancel", {"id": self.id})
        if not claimed and self.first.result()["next"] == "run":
            _notify("/result", {"id": self.id, "unstarted": True})

    @contextlib.contextmanager
    def running(self) -> Iterator[Callable[[Any], None]]:
        """Makes the calls inside it nested. It keeps what the tool raises, and the value handed to it."""
        token = _current.set(self)
        try:
            yield self._returned
        except BaseException as error:
            self.outcome = _Outcome(error=error)
        finally:
            _current.reset(token)
        if isinstance(self.outcome.error, KeyboardInterrupt):
            self.cancel()

    def _returned(self, value: Any) -> None:
        self.outcome = _Outcome(value)
        if inspect.isawaitable(value) or inspect.isgenerator(value) or inspect.isasyncgen(value):
            self._break_off(f"it returned a {type(value).__name__}; wrap the function that does the work")

    def report(self) -> None:
        """Sends the tool's result, and waits until the tap has it."""
        if self._cancelling:
            self._cancelling.join()
        request = {"id": self.id, "rebuilds": True, **_result(self.outcome)}
        # The answer may never come, and the wait for it must not keep the program from ending.
        threading.Thread(target=self._follow, args=("/result", request, self._reported.set), daemon=True).start()
        self._reported.wait()

    def answer(self) -> Any:
        """Returns or raises what the agent is to get."""
        instruction = self.last.result()
        if instruction["next"] in ("deliver", "cancelled"):
            if self.outcome.error is not None:
                raise self.outcome.error
            return self.outcome.value
        if instruction["next"] == "replace":
            return self._wrong
        if instruction["next"] == "fail":
            raise ToolFault(instruction.get("message", ""), instruction.get("action", ""))
        raise TapError(instruction["message"])


def _run(call: _Call, invoke: Callable[[], Any]) -> Any:
    try:
        if call.claim():
            with call.running() as returned:
                returned(invoke())
            call.report()
        call.last.result()
    except BaseException:  # KeyboardInterrupt, or a timeout raised by a signal handler
        call.cancel()
        call.ask_to_stop()
        raise
    return call.answer()


async def _perform(call: _Call, invoke: Callable[[], Awaitable[Any]]) -> None:
    """Awaits the tool. An abort cancels the task only meanwhile, as asyncio.timeout does."""
    task: Any = asyncio.current_task()
    # Tasks count their cancellations since Python 3.11.
    earlier = getattr(task, "cancelling", int)()
    ended = aborted = False

    def abort() -> None:
        nonlocal aborted
        if not ended and not aborted:
            aborted = task.cancel()

    call.on_stop = functools.partial(asyncio.get_running_loop().call_soon_threadsafe, abort)
    if call.stop.is_set():
        call.on_stop()
    with call.running() as returned:
        returned(await invoke())
    ended = True
    only_aborted = aborted and getattr(task, "uncancel", int)() <= earlier
    try:
        if isinstance(call.outcome.error, asyncio.CancelledError) and not only_aborted:
            call.cancel()
            raise call.outcome.error
    finally:
        # The result is reported even if the event loop ends first.
        threading.Thread(target=call.report, daemon=False).start()


async def _run_async(call: _Call, invoke: Callable[[], Awaitable[Any]]) -> Any:
    try:
        await asyncio.wrap_future(call.first)
        if call.claim():
            await _perform(call, invoke)
        await asyncio.wrap_future(call.last)
    except asyncio.CancelledError:
        call.cancel()
        call.ask_to_stop()
        raise
    return call.answer()


def _post(path: str, request: _Object, taken: Callable[[], None] = lambda: None) -> Iterator[_Object]:
    """Yields the lines of a response. It uses no proxy, and waits as long as a fault lasts."""
    url = urlsplit(_TAP_URL + path)
    body = _encode(json.dumps(request, ensure_ascii=False))
    with contextlib.closing(http.client.HTTPConnection(url.netloc, timeout=None)) as connection:
        connection.request("POST", url.path, body, {"Content-Type": "application/json"})
        with connection.getresponse() as response:
            if response.status >= 300:
                raise ValueError(f"status {response.status}: {response.read().decode(errors='replace').strip()}")
            taken()
            for line in response:
                yield json.loads(line)


def _encode(text: str) -> bytes:
    return text.encode(errors="backslashreplace")  # which is JSON's escape for a lone surrogate


def _notify(path: str, request: _Object) -> None:
    try:
        list(_post(path, request))
    except Exception as cause:
        _record_failure(f"{path}: {cause}")


def _record_failure(cause: str) -> str:
    message = "Misfire could not follow a call: " + " ".join(cause.split())
    with contextlib.suppress(OSError), open(_TAP_ERRORS, "a", encoding="utf-8") as errors:
        errors.write(message + "\n")
    return message


def _by_name(signature: inspect.Signature, args: tuple[Any, ...], kwargs: _Object) -> _Object:
    try:
        bound = signature.bind(*args, **kwargs).arguments
    except TypeError:  # The function will say what is wrong.
        return {**dict(zip(signature.parameters, args)), **kwargs}
    named: _Object = {}
    for key, value in bound.items():
        named.update(value if signature.parameters[key].kind is inspect.Parameter.VAR_KEYWORD else {key: value})
    return named


def _is_context(value: object) -> bool:
    """A framework's context differs from call to call, and may hold keys."""
    return type(value).__name__.endswith(("Context", "ContextWrapper"))


def _result(outcome: _Outcome) -> _Object:
    if outcome.error is not None:
        return {"text": f"{type(outcome.error).__name__}: {_describe(outcome.error)}", "error": True}
    plain = _plain(outcome.value)
    text = _as_text(plain)
    return {"text": text} if text is plain or len(_encode(text)) > _MAX_VALUE else {"text": text, "value": plain}


def _like(real: Any, wrong: Any) -> Any:
    """Returns the JSON value wrong in the types of real, or raises. It leaves real as it is."""
    if _plain(real) == wrong:
        return real
    built = _convert(real, wrong)
    if _plain(built) != wrong:
        raise TypeError
    return built


def _convert(real: Any, wrong: Any) -> Any:
    kind: Any = type(real)
    if isinstance(real, (enum.Enum, str, int, float, decimal.Decimal)):
        return kind(wrong)
    if isinstance(real, dict):
        built = copy.copy(real)
        built.update({key: _like(item, wrong[_as_text(_plain(key))]) for key, item in real.items()})
        return built
    if isinstance(real, (list, tuple)):
        items = map(_like, real, wrong)
        return getattr(kind, "_make", kind)(items)  # a named tuple has _make
    fields = {name: _like(getattr(real, name), item) for name, item in wrong.items()}
    if hasattr(real, "model_copy"):  # pydantic
        return real.model_copy(update=fields)
    return dataclasses.replace(real, **fields)


def _as_text(plain: Any) -> str:
    return plain if isinstance(plain, str) else json.dumps(plain, ensure_ascii=False, sort_keys=True)


def _plain(root: Any) -> Any:
    """Returns JSON for any value, the same for equal values, in a time that grows with its size only."""
    seen: dict[int, Any] = {}  # It keeps them alive, so that no id is used again.
    # What is being written, and what had to be cut short, is not written again.
    closed: set[int] = set()
    cuts = repeats = 0

    def plain(value: Any, depth: int) -> Any:
        nonlocal cuts, repeats
        if isinstance(value, enum.Enum):
            value = value.value
        if value is None or isinstance(value, (str, int)) or (isinstance(value, float) and math.isfinite(value)):
            return value
        repeats += id(value) in seen
        if id(value) in closed or depth > _MAX_DEPTH or (id(value) in seen and repeats > _MAX_REPEATS):
            cuts += 1
            return "<omitted>"
        seen[id(value)], before = value, cuts
        closed.add(id(value))
        try:
            written = _parts(value, lambda part: plain(part, depth + 1), lambda: cuts > before)
        except Exception:
            written = f"<{type(value).__name__}>"
        if cuts == before:
            closed.remove(id(value))
        return written

    return plain(root, 0)


def _parts(value: Any, plain: Callable[[Any], Any], was_cut: Callable[[], bool]) -> Any:
    """Takes containers apart, since their own str would follow every path through a graph."""
    if isinstance(value, (bytes, bytearray, memoryview)):
        return f"<{memoryview(value).nbytes} bytes, SHA-256 {hashlib.sha256(value).hexdigest()}>"
    if isinstance(value, types.SimpleNamespace):
        value = vars(value)
    if isinstance(value, Mapping):
        return {_as_text(plain(key)): plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, deque, ItemsView, ValuesView)):
        return [plain(item) for item in value]
    if isinstance(value, (set, frozenset)):
        return sorted(map(plain, value), key=_as_text)
    if dataclasses.is_dataclass(value) or hasattr(value, "__attrs_attrs__"):
        fields = getattr(value, "__attrs_attrs__", None) or dataclasses.fields(value)
        return {field.name: plain(getattr(value, field.name)) for field in fields if field.repr}
    if hasattr(value, "model_dump"):  # pydantic, which would follow every path too
        plain(vars(value))
        return f"<{type(value).__name__}>" if was_cut() else plain(value.model_dump())
    return _describe(value)


def _describe(value: object) -> str:
    try:
        return re.sub(r" at 0x[0-9a-fA-F]+", "", str(value))
    except Exception:
        return f"<{type(value).__name__}>"
