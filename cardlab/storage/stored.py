"""JSON is parsed here, as Python's reader takes more than can be used or written again."""

import json
import re

from cardlab.cards import quoted
from cardlab.game.checks import MOST_DIGITS
from cardlab.language import N_, _, say
from cardlab.storage.typed import tidy

_HALF_A_LETTER = re.compile("[\ud800-\udfff]")  # JSON can spell these, and UTF-8 cannot
_ESCAPED_HALF = re.compile(r"\\u[dD][89a-fA-F]")


def read_json(text: str) -> object:
    """Parse JSON, or raise a `ValueError` that says why not. Half a letter is read as U+FFFD.

    >>> read_json('{"Ana": 7, "Ana": 8}')
    Traceback (most recent call last):
    ValueError: “Ana” is there twice.
    """
    try:
        stored = _parsed(text)
        if _ESCAPED_HALF.search(text) or (not text.isascii() and _HALF_A_LETTER.search(text)):
            return _parsed(_HALF_A_LETTER.sub("\ufffd", json.dumps(stored, ensure_ascii=False)))
        return stored
    except json.JSONDecodeError as error:
        problem = N_("Line {line} is not valid JSON ({cause}).")
        raise ValueError(say(problem, line=error.lineno, cause=error.msg)) from None
    except RecursionError:
        raise ValueError(_("Its brackets lie too deep inside one another.")) from None


def _parsed(text: str) -> object:
    return json.loads(text, object_pairs_hook=_once_each, parse_int=_whole_number)


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(say(N_("{key} is there twice."), key=quoted(tidy(key))))
        found[key] = value
    return found


def _whole_number(text: str) -> int:
    if len(text) > MOST_DIGITS:
        raise ValueError(say(N_("The number {text} is too large."), text=quoted(text)))
    return int(text)
