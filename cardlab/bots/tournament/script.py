"""A learner's code is run here, and whatever goes wrong in it becomes a plain reply."""

import linecache
import random
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

CLASS_NAME = "MyBot"
FILE_NAME = "<bot>"
_LONGEST = 200  # of any text in a reply

# It has a "move", an "error" with its "line", the name of what the code "lacks", or nothing.
Reply: TypeAlias = dict[str, str]


class Request(NamedTuple):
    view: object  # None asks for the code to be loaded
    seed: int = 0
    is_new_round: bool = False


class Script:
    """A script is the text of a bot. Each round is played by a new object of its class."""

    def __init__(self, code: str, build: Callable[..., Any] = compile, **names: object) -> None:
        self._code, self._build = code, build
        self._names: dict[str, Any] = {"__name__": "__main__", **names}  # as in a notebook
        self._bot: Any = None

    def answer(self, request: Request) -> Reply:
        random.seed(request.seed)
        try:
            if request.view is None:
                return self._load()
            if request.is_new_round:
                self._bot = self._names[CLASS_NAME]()
            move = self._bot.choose(request.view)
            return {} if move is None else {"move": str(move)[:_LONGEST]}
        except BaseException as error:  # sys.exit too
            return blame(error, self._code.split("\n"))

    def _load(self) -> Reply:
        exec(self._build(self._code, FILE_NAME, "exec"), self._names)
        if not callable(getattr(self._names.get(CLASS_NAME), "choose", None)):
            return {"lacks": CLASS_NAME}
        return {}


def blame(error: BaseException, script: Sequence[str] = ()) -> Reply:
    """Return the last line of a traceback, and the learner's own line in which it arose."""
    places: list[tuple[str, int]] = [
        (frame.f_code.co_filename, number)
        for frame, number in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__") == "__main__"
    ]
    text = ""
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        text, places = error.msg, [(FILE_NAME, error.lineno or 0)]
    with suppress(BaseException):  # its class may be the learner's too
        text = text or str(error)
    file, number = places[-1] if places else ("", 0)
    lines = script if file == FILE_NAME else linecache.getlines(file)
    line = lines[number - 1] if 0 < (number or 0) <= len(lines) else ""
    summary = f"{type(error).__name__}: {text}" if text else type(error).__name__
    return {"error": summary[:_LONGEST], "line": line.strip()[:_LONGEST]}
