"""A browser has no processes, so there a bot runs in this one, with a clock built into its code.

Each loop and function begins by looking at the clock. Once the time is up, every look raises, so a
bot that catches the error meets it again outside its `try`. One long call of a built-in function,
such as `sum(range(10**15))`, has no such place and cannot be stopped.
"""

import ast
import builtins
import io
import os
import random
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from types import CodeType
from typing import NoReturn

from cardlab.bots.tournament.script import Reply, Request, Script

_LOOK = "__look_at_the_clock__"
_MOST_CALLS = 300  # inside one another
_sleep = time.sleep


class OutOfTime(BaseException):
    """This passes through `except Exception`."""


class Nowhere(io.StringIO):
    def write(self, text: str) -> int:
        return len(text)


class Within:
    def __init__(self, code: str) -> None:
        self._script = Script(code, _with_clock, **{_LOOK: self._look})
        self._deadline = 0.0

    def wait_until_ready(self) -> None:
        """There is nothing to start."""

    def ask(self, request: Request, seconds: float) -> Reply:
        """Return the reply, or raise `TimeoutError`."""
        self._deadline = time.monotonic() + seconds
        with quietly(), _replaced(time, "sleep", self._nap), _replaced(os, "_exit", sys.exit):
            reply = _with_a_short_stack(self._script, request)
        if time.monotonic() > self._deadline:
            raise TimeoutError
        return reply

    def close(self) -> None:
        """There is nothing to end."""

    def _look(self) -> bool:
        # A bot that retries in its `except` chains up errors, and freeing a long chain of them
        # overflows the browser's stack, which ends its Python.
        if handled := sys.exception():
            handled.__context__ = None
        if time.monotonic() > self._deadline:
            raise OutOfTime
        return True

    def _nap(self, seconds: float) -> None:
        _sleep(min(seconds, max(0, self._deadline - time.monotonic()) + 0.02))
        self._look()


def _with_a_short_stack(script: Script, request: Request) -> Reply:
    """Freeing the frames of an endless recursion can overflow a browser's stack too."""
    usual, depth = sys.getrecursionlimit(), len([*traceback.walk_stack(sys._getframe())])
    sys.setrecursionlimit(min(usual, depth + _MOST_CALLS))
    try:
        return script.answer(request)
    finally:
        sys.setrecursionlimit(usual)


@contextmanager
def quietly() -> Iterator[None]:
    """Let a learner's code neither print, nor wait for input, nor use up our random numbers."""
    with ExitStack() as stack:
        stack.callback(random.setstate, random.getstate())
        stack.enter_context(_replaced(sys, "stdout", Nowhere()))
        stack.enter_context(_replaced(sys, "stderr", Nowhere()))
        stack.enter_context(_replaced(builtins, "input", _no_input))
        yield


@contextmanager
def _replaced(module: object, name: str, value: object) -> Iterator[None]:
    before = getattr(module, name)
    setattr(module, name, value)
    try:
        yield
    finally:
        setattr(module, name, before)


def _no_input(_prompt: object = "") -> NoReturn:
    raise EOFError("EOF when reading a line")


def _with_clock(code: str, file_name: str, _mode: str) -> CodeType:
    def look() -> ast.Call:
        return ast.Call(ast.Name(_LOOK, ast.Load()), [], [])

    tree = ast.parse(code, file_name)
    for node in ast.walk(tree):
        match node:
            case ast.While() | ast.For() | ast.AsyncFor():
                node.body.insert(0, ast.Expr(look()))
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                node.body.insert(0, ast.Expr(look()))
            case ast.Lambda():
                node.body = ast.BoolOp(ast.And(), [look(), node.body])
            case ast.comprehension():
                node.ifs.insert(0, look())
    return compile(ast.fix_missing_locations(tree), file_name, "exec")
